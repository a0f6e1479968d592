"""The route that reads a photo, its limits and its worker, and `Board.from_photo`."""

import asyncio
import subprocess
import sys
from http.client import HTTPConnection
from io import BytesIO
from pathlib import Path

import pytest
from starlette.requests import Request

from tercet import Board
from tercet.games.engine.model import Model
from tercet.games.engine.offers.tools import MOST_BYTES, PhotoTool
from tercet.refusals import TooFast
from tercet.tools.photo_queue import MOST_BYTES_HELD, MOST_WAITING, PhotoQueue
from tests.support.nginx import STRIPPING_PATH, nginx
from tests.support.photos import (
    BOARD,
    ITS_SET,
    PATIENCE_SECONDS,
    doubtful_photo,
    half_covered_photo,
    photo_of,
    process_and_niceness,
)
from tests.support.server import Server, free_port, ok, refused

ROUTE = "/api/tools/set/photo"


def send(site, file, under=""):
    return site.http.post(under + ROUTE, content=file, timeout=PATIENCE_SECONDS)


def test_the_route_gives_the_cards_where_they_lie_and_the_sets(server):
    found = ok(send(server, photo_of(*BOARD)))
    assert (found["cards"], found["sets"], found["doubtful"]) == (BOARD, [ITS_SET], [])
    assert found["unread"] == []
    lefts = [min(x for x, _ in found["corners"][card]) for card in BOARD[:4]]
    assert 0 < lefts[0] < lefts[1] < lefts[2] < lefts[3] < 1
    assert ok(send(server, photo_of()))["cards"] == []


def test_a_bad_file_is_refused_with_its_cause(server):
    assert "not a JPEG" in refused(send(server, b"hello"), 422)
    assert "cut short" in refused(send(server, photo_of(*BOARD)[:9000]), 422)
    in_chunks = iter([bytes(MOST_BYTES), b"0"])
    assert "20 MB" in refused(send(server, in_chunks), 413)


def test_a_declared_length_over_the_limit_is_refused_before_the_body_is_sent(server):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=20)
    connection.request("POST", ROUTE, headers={"Content-Length": str(MOST_BYTES + 1)})
    assert connection.getresponse().status == 413
    connection.close()


def test_a_large_photo_passes_nginx_under_a_path_and_has_its_own_rate(tmp_path):
    port = free_port()
    flags = (
        "--no-invite-only",
        "--public-url",
        f"http://127.0.0.1:{port}/games",
        "--limit=photos_per_minute=1",
    )
    with (
        Server(tmp_path / "db", *flags) as server,
        nginx(tmp_path, [server], port=port, changes=STRIPPING_PATH) as front,
    ):
        padded = photo_of(*BOARD) + bytes(3_000_000)
        assert ok(send(front, padded, "/games"))["cards"] == BOARD
        assert "1 photos a minute" in refused(front.http.post(f"/games{ROUTE}"), 429)
        ok(front.http.post("/games/api/tools/set/solve", json={"cards": BOARD}))


def test_an_invite_only_server_reads_only_its_players_photos(tmp_path):
    with Server(tmp_path / "db", "--invite-only") as server:
        assert "invite-only" in refused(send(server, photo_of(*BOARD)), 401)


def test_the_server_and_the_library_start_without_the_picture_libraries():
    program = (
        "import sys, tercet.cli; from tercet import Board; from tercet.hosts.app import api;"
        "api().openapi(); print({'cv2', 'PIL', 'pillow_heif'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def upload(file):
    messages = [{"type": "http.request", "body": file}]

    async def receive():
        return messages.pop(0) if messages else await asyncio.Future()

    return Request({"type": "http", "headers": []}, receive)


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("size", "room"), [(1, MOST_WAITING), (MOST_BYTES, MOST_BYTES_HELD // MOST_BYTES)]
)
async def test_the_queue_is_bounded_in_photos_and_in_bytes(size, room):
    queue, tool = PhotoQueue(idle_seconds=0.1), PhotoTool(Model, len)
    uploads = [queue.answer(tool, upload(bytes(size))) for _ in range(room + 1)]
    *read, turned_away = await asyncio.gather(*uploads, return_exceptions=True)
    assert (read, type(turned_away)) == ([size] * room, TooFast)
    assert await queue.answer(tool, upload(bytes(size))) == size


@pytest.mark.anyio
async def test_the_worker_has_the_lowest_priority_and_exits_when_idle():
    queue, tool = PhotoQueue(idle_seconds=0), PhotoTool(Model, process_and_niceness)
    pid, niceness = await queue.answer(tool, upload(b""))
    assert niceness == 19
    async with asyncio.timeout(PATIENCE_SECONDS):
        while Path(f"/proc/{pid}").exists():  # noqa: ASYNC110, ASYNC240
            await asyncio.sleep(0.05)
    assert await queue.answer(tool, upload(b"")) != (pid, niceness)


def test_a_board_from_a_path_bytes_or_a_file(tmp_path):
    (path := tmp_path / "table.jpg").write_bytes(photo := photo_of(*BOARD))
    for source in (path, str(path), photo, BytesIO(photo)):
        assert Board.from_photo(source) == Board(BOARD)
    with pytest.raises(ValueError, match="not a JPEG"):
        Board.from_photo(b"1rfo")


def test_a_board_warns_of_a_doubtful_or_unread_card():
    with pytest.warns(UserWarning, match="misread: 2gfd"):
        Board.from_photo(doubtful_photo())
    with pytest.warns(UserWarning, match="unread: 1"):
        Board.from_photo(half_covered_photo())
