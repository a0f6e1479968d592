"""Which files a device gets, and in which pack. `hatch_build.py` has fetched them to `RUNTIME`."""

from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from zipfile import ZipFile

import markupsafe

import tercet

Files = dict[str, bytes]

TERCET = Path(tercet.__file__).parent
RUNTIME = TERCET / "hosts/device/runtime"

_UNUSED_IN_THE_STANDARD_LIBRARY = """
    _pydatetime.py _pydecimal.py _pyio.py _pyrepl/* bdb.py dbm/* doctest.py ftplib.py imaplib.py
    mailbox.py optparse.py pdb.py pickletools.py poplib.py pydoc.py tarfile.py unittest/* xml/*
    xmlrpc/* encodings/cp[0-35-9]* encodings/iso* encodings/mac* encodings/koi*
"""
_UNUSED_IN_PACKAGES = """
    *.pyi *.pxd *.pyx *.typed *.h *.a *.md *.dist-info/[A-DF-Z]* *.dist-info/*/*
    */tests/* */testing/*
    numpy/_core/_*_tests.* numpy/_core/_simd.* numpy/_pyinstaller/* numpy/f2py/* numpy/fft/*
    numpy/linalg/lapack_lite.* numpy/polynomial/* numpy/random/* alembic/templates/*
    pydantic/mypy.py pydantic/v1/* sqlalchemy/ext/*/* sqlalchemy/ext/[!_c]* sqlalchemy/orm/*
"""
_UNUSED_IN_TERCET = """
    */__pycache__/* tercet/cli/* tercet/games/setgame/photos/[!_]* tercet/hosts/device/runtime/*
    tercet/hosts/server/* tercet/hosts/site/* tercet/http/static/* tercet/library/*
"""
# A file goes in the first of these packs that names it, or else in "core".
_PACKS = {
    "words": "numpy* tercet/games/lexicon/data/*",
    "migrations": """
        alembic* mako* markupsafe* tercet/db/migrations/*
        sqlalchemy/dialects/[mop]*/* sqlalchemy/ext/*
    """,
}


def standard_library() -> Files:
    return _without(_UNUSED_IN_THE_STANDARD_LIBRARY, _unzipped(RUNTIME / "python_stdlib.zip"))


def packages() -> dict[str, Files]:
    """By pack, what goes in site-packages."""
    packs: dict[str, Files] = {"core": {}, **{name: {} for name in _PACKS}}
    for path, content in (_without(_UNUSED_IN_PACKAGES, _wheels()) | _tercet()).items():
        name = next((name for name, named in _PACKS.items() if _is_among(path, named)), "core")
        packs[name][path] = content
    return packs


def licences() -> Iterator[tuple[str, str]]:
    """The name and text of each that comes with a wheel."""
    for path, content in _wheels().items():
        if _is_among(path, "*.dist-info/LICEN* *.dist-info/licenses/*"):
            yield path.replace(".dist-info/licenses", ""), content.decode(errors="replace")


def _wheels() -> Files:
    wheels = sorted(RUNTIME.glob("*.whl"))
    files = {path: content for wheel in wheels for path, content in _unzipped(wheel).items()}
    # Alembic needs it. It has no wheel for the browser, but works without its compiled part.
    sources = sorted(Path(markupsafe.__file__).parent.glob("*.py"))
    return files | {f"markupsafe/{source.name}": source.read_bytes() for source in sources}


def _tercet() -> Files:
    found = {file.relative_to(TERCET.parent).as_posix(): file for file in sorted(TERCET.rglob("*"))}
    used = (path for path in found if not _is_among(path, _UNUSED_IN_TERCET))
    files = {path: found[path].read_bytes() for path in used if found[path].is_file()}
    # A device asks only which languages there are. Its page does the wording.
    files |= {path: b"" for path in files if path.endswith(".po")}
    return files | {"regex.py": files["tercet/hosts/device/regex.py"]}


def _unzipped(archive: Path) -> Files:
    with ZipFile(archive) as opened:
        return {each.filename: opened.read(each) for each in opened.infolist() if not each.is_dir()}


def _without(patterns: str, files: Files) -> Files:
    return {path: content for path, content in files.items() if not _is_among(path, patterns)}


def _is_among(path: str, patterns: str) -> bool:
    return any(fnmatch(path, pattern) for pattern in patterns.split())
