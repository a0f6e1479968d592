"""`offline.json`: all that a browser must keep of one release to work offline.

The page and the engine's list are inside it, so a browser changes release in a single step.
"""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tercet.hosts.site.engine import write_engine
from tercet.http.page import HEADERS, SCREENS, STATIC

_NEVER_KEPT = ("index.html", "service-worker.js")


class Copy(NamedTuple):
    release: str
    engine: dict[str, bytes]
    """By name."""


def copy_for_a_server() -> Copy:
    with TemporaryDirectory() as scratch:
        write_engine(folder := Path(scratch) / "device")
        page = (STATIC / "index.html").read_text(encoding="utf-8")
        release = _release(folder, page, SCREENS, HEADERS, {})
        return Copy(release, {file.name: file.read_bytes() for file in folder.iterdir()})


def release_of_a_site(folder: Path) -> str:
    page = (folder / "index.html").read_text(encoding="utf-8")
    own = {name: folder / name for name in ("manifest.json", "licences.txt")}
    return _release(folder / "device", page, ["index.html"], {}, own)


def _release(
    engine_folder: Path,
    page: str,
    screens: Sequence[str],
    headers: Mapping[str, str],
    others: Mapping[str, Path],
) -> str:
    engine = json.loads((engine_folder / "engine.json").read_bytes())
    built = (file for file in STATIC.rglob("*") if file.is_file() and file.name not in _NEVER_KEPT)
    files = {file.relative_to(STATIC).as_posix(): file for file in built} | dict(others)
    sizes = {path: file.stat().st_size for path, file in sorted(files.items())}
    sizes |= {f"device/{each['path']}": each["bytes"] for each in engine["files"].values()}
    release = {
        "page": page,
        "headers": headers,
        "screens": ["", *screens],
        "engine": engine,
        "files": sizes,
    }
    version = sha256(json.dumps(release).encode()).hexdigest()[:12]
    return json.dumps({"version": version} | release)
