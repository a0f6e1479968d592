"""What needs no browser, of a device as a host."""

import asyncio
import json
import subprocess
import sys

import pytest

from tercet.hosts.device.host import DeviceHost
from tercet.hosts.device.store import DeviceStore
from tercet.hosts.site import contents
from tercet.hosts.site.folder import NotOurFolder, write_site
from tercet.workers import Workers
from tests.support.sets import a_set
from tests.support.stored_devices import SOLO, STORED, unpacked

# FastAPI does without the first, and the others have stand-ins.
DISPENSABLE = ("pydantic.v1", "regex.", "markupsafe._speedups")
IMPORTS = """
import pathlib, pkgutil, sys
from tercet.db.database import migrate_to, sqlite_engine
from tercet.hosts.device import host, routes, store
for router in routes.ROUTERS:
    pkgutil.resolve_name(router)
migrate_to("head", sqlite_engine(pathlib.Path(sys.argv[1])))
print(*(name for name, module in sys.modules.items() if getattr(module, "__file__", None)))
"""


async def nothing(*_):
    pass


@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.name)
def test_what_any_release_stored_is_opened_and_played_on(stored, tmp_path):
    async def ask(method, url, body=None):
        sent = json.dumps(body).encode() if body else b""
        answer = await host.answer(method, f"/api{url}", "application/json", sent)
        assert answer.status == 200, answer.body
        return json.loads(answer.body)

    async def play():
        await host.start()
        games = (await ask("GET", "/me/profile"))["games"]
        assert {game["game"] for game in games} == {"set", "quiddler"}
        for game in games:
            await ask("GET", f"/tables/{game['code']}/review")
        board = (await ask("GET", f"/tables/{SOLO}"))["view"]["board"]
        move = {"id": "next", "move": {"type": "claim", "cards": a_set(board)}}
        assert (await ask("POST", f"/tables/{SOLO}/moves", move))["view"]["scores"] == [2]
        await host.close()

    store = DeviceStore(unpacked(stored, tmp_path), nothing)
    store.migrate()
    host = DeviceHost(store, Workers(), nothing)
    asyncio.run(play())


def test_no_module_that_a_device_imports_is_trimmed_from_its_packages(tmp_path):
    command = [sys.executable, "-c", IMPORTS, tmp_path / "new.db"]
    imported = set(subprocess.check_output(command, text=True).split())
    paths = (path for pack in contents.packages().values() for path in pack)
    packed = {path.partition(".")[0].removesuffix("/__init__").replace("/", ".") for path in paths}
    missing = {name for name in imported - packed if name.partition(".")[0] in packed}
    assert [name for name in missing if not name.startswith(DISPENSABLE)] == []


def test_a_site_is_not_written_among_other_files(tmp_path):
    (letter := tmp_path / "letter.txt").touch()
    with pytest.raises(NotOurFolder):
        write_site(tmp_path)
    assert list(tmp_path.iterdir()) == [letter]
