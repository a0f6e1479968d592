"""The site: the built page, marked as having no server, and the engine beside it."""

import json
import shutil
from pathlib import Path

from tercet.hosts.site import contents
from tercet.hosts.site.engine import write_engine
from tercet.hosts.site.offline import release_of_a_site
from tercet.http.page import MANIFEST, STATIC

# A browser that blocks site data refuses even a look at localStorage, and the page would be blank.
MARK = """<meta name="tercet-host" content="device" />
    <script>
      try {
        localStorage.length;
      } catch {
        const kept = new Map();
        const getItem = (key) => kept.get(key) ?? null;
        const value = { getItem, setItem: kept.set.bind(kept), removeItem: kept.delete.bind(kept) };
        Object.defineProperty(window, 'localStorage', { value });
      }
    </script>
    """

_PYTHON = """
## Pyodide (MPL-2.0) and Python (PSF-2.0)

Pyodide's source and licence are at https://github.com/pyodide/pyodide, and Python's at
https://docs.python.org/3/license.html.
"""


class NotOurFolder(Exception):
    """The message is one line for whoever asked."""


def write_site(folder: Path) -> None:
    """Over an earlier site, its scripts stay, for the pages that are still open."""
    _require_ours(folder)
    write_engine(folder / "device")
    shutil.copytree(STATIC, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("index.html"))
    with (folder / "licences.txt").open("a", encoding="utf-8") as licences:
        licences.write(_PYTHON)
        licences.writelines(f"\n## {name}\n\n{text}" for name, text in contents.licences())
    manifest = MANIFEST | {"id": "./", "scope": "./", "start_url": "./"}
    (folder / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    page = (STATIC / "index.html").read_text(encoding="utf-8")
    (folder / "index.html").write_text(page.replace("<title>", MARK + "<title>"), encoding="utf-8")
    (folder / "offline.json").write_text(release_of_a_site(folder), encoding="utf-8")


def _require_ours(folder: Path) -> None:
    """A repository's own files, such as .git and CNAME, may be there."""
    others = [entry for entry in folder.glob("[!.]*") if entry.name != "CNAME"]
    if others and not any(folder.glob("device/python-*.bin")):
        raise NotOurFolder(f"{folder} holds other files. Give a new or empty folder.")
