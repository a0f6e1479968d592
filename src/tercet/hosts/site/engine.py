"""Packs Python, the packages and Tercet into the few files that a device fetches."""

import gzip
import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from tercet.db.database import opened
from tercet.hosts.site import compiler, contents
from tercet.hosts.site.contents import RUNTIME, Files

_FOR_SET = ("python", "core")
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def write_engine(folder: Path) -> None:
    """A file is named for what went into it, so one that is there already is left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    revision, empty_database = _empty_database()
    packages = contents.packages()
    python = {name: (RUNTIME / name).read_bytes() for name in _PYODIDE}
    python["pyodide-lock.json"] = _lock_with_no_packages()
    library = contents.standard_library()
    paths: dict[str, Path] = {}
    paths["python"] = _write(
        folder,
        f"python-{_digest(python | library)}.bin",
        lambda: _packed(python | {"python_stdlib.zip": _zipped(compiler.compiled(library))}),
    )
    # Left out of the name, since its bytes vary with SQLite's version. The revision stands for it.
    extra = {"core": {"empty.db": empty_database}}
    for name, files in packages.items():
        named_for = files | {"revision": revision.encode()} if name in extra else files
        pack = partial(_compiled_and_packed, files | extra.get(name, {}))
        paths[name] = _write(folder, f"{name}-{_digest(named_for)}.bin", pack)
    listed = {
        name: {"path": path.name, "bytes": path.stat().st_size, "for_set": name in _FOR_SET}
        for name, path in paths.items()
    }
    version = _digest({path.name: b"" for path in paths.values()})
    engine = {"version": version, "revision": revision, "files": listed}
    (folder / "engine.json").write_text(json.dumps(engine, indent=1), encoding="utf-8")


def _write(folder: Path, name: str, make: Callable[[], bytes]) -> Path:
    if not (path := folder / name).exists():
        draft = path.with_suffix(".draft")
        draft.write_bytes(make())
        draft.replace(path)
    return path


def _digest(files: Files) -> str:
    makers = Path(__file__).read_bytes() + Path(compiler.__file__).read_bytes()
    digest = sha256(makers + bytes([compiler.COMPILES_AHEAD]))
    for path, content in files.items():
        digest.update(f"{path} {len(content)}".encode() + content)
    return digest.hexdigest()[:12]


def _empty_database() -> tuple[str, bytes]:
    """With its revision. A new device would otherwise fetch Alembic, and run every migration."""
    with TemporaryDirectory() as scratch:
        with opened(str(file := Path(scratch) / "empty.db")):
            pass
        with closing(sqlite3.connect(file)) as database:
            ((revision,),) = database.execute("SELECT version_num FROM alembic_version")
            database.execute("VACUUM")
        return revision, file.read_bytes()


def _lock_with_no_packages() -> bytes:
    lock = json.loads((RUNTIME / "pyodide-lock.json").read_bytes())
    return json.dumps(lock | {"packages": {}}).encode()


def _zipped(files: Files) -> bytes:
    """Not compressed: the browser unpacks a whole pack far faster than Python would each file."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for path, content in files.items():
            archive.writestr(ZipInfo(path), content)
    return buffer.getvalue()


def _compiled_and_packed(files: Files) -> bytes:
    return _packed(compiler.compiled(files))


def _packed(files: Files) -> bytes:
    """A line of JSON with each file's size, then the files. A static host may compress nothing."""
    sizes = json.dumps([(path, len(content)) for path, content in files.items()])
    return gzip.compress(b"".join([sizes.encode(), b"\n", *files.values()]), 6, mtime=0)
