"""Compiles sources ahead, so that a device need not at every start."""

import marshal
import subprocess
import sys
from importlib.util import MAGIC_NUMBER

DEVICES_PYTHON = (3, 14)
COMPILES_AHEAD = sys.version_info[:2] == DEVICES_PYTHON
"""Only the device's own version of Python can."""

# Alembic looks for its scripts' sources, and AnyIO reads its own to import its parts lazily.
_READ_AS_SOURCE = ("tercet/db/migrations/", "anyio/__init__.py", "anyio/abc/__init__.py")


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    if not COMPILES_AHEAD:
        return files
    # Tracebacks' column numbers are a quarter of the download. Only a new process can drop them.
    command = [sys.executable, "-I", "-W", "ignore", "-X", "no_debug_ranges", __file__]
    done = subprocess.run(command, input=marshal.dumps(files), stdout=subprocess.PIPE, check=True)
    return dict(marshal.loads(done.stdout))


def _compiled_file(path: str, content: bytes) -> tuple[str, bytes]:
    if not path.endswith(".py") or path.startswith(_READ_AS_SOURCE):
        return path, content
    # Others' docstrings are a third of their size. Ours keep their assertions.
    optimize = 0 if path.startswith("tercet/") else 2
    code = compile(content, path, "exec", dont_inherit=True, optimize=optimize)
    return f"{path}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


if __name__ == "__main__":
    given = marshal.loads(sys.stdin.buffer.read())
    sys.stdout.buffer.write(marshal.dumps([_compiled_file(*file) for file in given.items()]))
