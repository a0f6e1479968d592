"""Tercet works when installed outside the checkout, on a machine with no Node."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.support.long_run import LONG_RUN
from tests.support.server import Server

ROOT = Path(__file__).parents[1]
PINS = ROOT / "constraints.txt"


@pytest.fixture
def bare_environment(tmp_path):
    tools = tmp_path / "tools"
    tools.mkdir()
    for tool in ("git", "sh", "uname", "sed", "basename"):  # Git's own scripts need the others.
        (tools / tool).symlink_to(shutil.which(tool))
    kept = {k: v for k, v in os.environ.items() if k not in ("VIRTUAL_ENV", "PYTHONPATH")}
    return kept | {"PATH": str(tools)}


@pytest.fixture
def repository(tmp_path):
    """The work tree as it is now, committed in a repository of its own."""
    copy = tmp_path / "repository"
    git = ["git", "--git-dir", copy, "--work-tree", ROOT]
    git += ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    subprocess.run(["git", "init", "--quiet", "--bare", copy], check=True)
    subprocess.run([*git, "add", "--all"], check=True)
    subprocess.run([*git, "commit", "--quiet", "--message", "Copy"], check=True)
    return copy


@pytest.fixture
def uv(tmp_path, bare_environment):
    def run(*arguments):
        command = [find_uv_bin(), "--quiet", *arguments]
        subprocess.run(command, check=True, env=bare_environment, cwd=tmp_path)

    return run


def test_the_source_archive_holds_all_that_a_clone_does(tmp_path, uv, repository):
    """So a wheel can be built from it, as `uv build` does."""
    subprocess.run(["git", "clone", "--quiet", repository, tmp_path / "clone"], check=True)
    uv("build", "--sdist", "clone", "--out-dir", "dist", "--python", sys.executable, "-b", PINS)
    (archive,) = tmp_path.glob("dist/*.tar.gz")
    with tarfile.open(archive) as opened:
        packed = {name.partition("/")[2] for name in opened.getnames()}
    tracked = subprocess.check_output(["git", "ls-files"], cwd=tmp_path / "clone", text=True)
    assert packed == {*tracked.splitlines(), "PKG-INFO"}


@pytest.mark.parametrize("source", ["as built", *(["wheel", "git"] if LONG_RUN else [])])
def test_an_installed_copy_serves_the_game(tmp_path, bare_environment, uv, repository, source):
    """`bin/test` has built the page and the lexicon without Node. A long run builds them again."""
    package = f"git+file://{repository}"
    if source == "wheel":
        subprocess.run(["git", "clone", "--quiet", repository, tmp_path / "clone"], check=True)
        uv("build", "clone", "--out-dir", "dist", "--python", sys.executable, "-b", PINS)
    elif source == "as built":
        bare_environment["HATCH_BUILD_NO_HOOKS"] = "true"
        uv("build", "--wheel", ROOT, "--out-dir", "dist", "--python", sys.executable, "-b", PINS)
    if source != "git":
        (package,) = tmp_path.glob("dist/*.whl")
    uv("venv", "--python", sys.executable)
    uv("pip", "install", "-c", PINS, "-b", PINS, package)

    command = [tmp_path / ".venv/bin/tercet", "serve"]
    with Server(tmp_path / "db", command=command, env=bare_environment, cwd=tmp_path) as server:
        ann, _ = server.table()
        assert len(ann.view()["board"]) >= 12
        assets = re.findall(r'"\.(/assets/[^"]+)"', server.http.get(f"/t/{ann.code}").text)
        assert assets
        assert all(server.http.get(asset).status_code == 200 for asset in assets)
        player = server.table(game="quiddler")[1]
        assert player.get("/look-up?text=pawn").json()["definition"]
        licences = server.http.get("/licences.txt").text
        for notice in ("svelte", "The Fraunces Project Authors", "SIL OPEN FONT LICENSE"):
            assert notice in licences
