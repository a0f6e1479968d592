"""Node, and the packages that boardgame.io's side and the generator need."""

import subprocess
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parent / "boardgameio"


@cache
def node():
    """The real program. `node` on the PATH may be a launcher, whose pid would measure nothing."""
    return subprocess.check_output(["node", "--print", "process.execPath"], text=True).strip()


def install_node_packages():
    installed = PACKAGE / "node_modules" / ".package-lock.json"
    locked = PACKAGE / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < locked.stat().st_mtime:
        subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=PACKAGE, check=True)
