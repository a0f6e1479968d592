"""Reviews and the same deal, on a real server."""

import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.finished import play_quiddler
from tests.support.long_run import LONG_RUN
from tests.support.server import Server, ok, refused
from tests.support.sets import play_out

SECRET = "a secret seed"


@pytest.mark.parametrize("game", ["set", "quiddler"])
def test_nothing_is_given_away_until_the_game_is_over(server, game):
    ann, ben = server.table(game=game, start=False)
    stranger = server.player().at(ann.code)
    for next_step in ("/start", "/pause", "/end"):
        for asker in (ann, ben, stranger):
            for response in (asker.get("/review"), asker.post("/same-deal")):
                assert refused(response, 409) == "This game is not over yet."
                assert response.json()["facts"] == {}
        ok(ann.post(next_step))
    assert ok(stranger.get("/review")) == ok(ann.get("/review"))


def test_a_review_agrees_with_the_result_and_never_holds_the_seed(server):
    (solo,) = server.table(people=1, seed=SECRET)
    pair = server.table(game="quiddler", rounds=2, seed=SECRET)
    set_result, quiddler_result = play_out(solo)["result"], play_quiddler(pair)["result"]
    assert ok(solo.get("/review"))["steps"][-1]["scores"] == set_result["scores"]
    assert ok(pair[0].get("/review"))["scores"][-1] == quiddler_result["scores"]
    assert SECRET not in solo.get("/review").text + pair[0].get("/review").text


@pytest.mark.parametrize(
    ("options", "cards"),
    [({"mode": "easy"}, "board"), ({"game": "quiddler", "solitaire": True}, "columns")],
)
def test_a_friend_is_dealt_the_same_cards_without_seeing_the_seed(server, options, cards):
    (ann,) = server.table(people=1, seed=SECRET, **options)
    original = ann.table()
    ok(ann.post("/end"))
    assert "token" in refused(server.http.post(f"{ann.base}/same-deal"), 401)
    friend = server.player("Ben")
    response = friend.at(ann.code).post("/same-deal")
    table = ok(response)
    assert SECRET not in response.text
    assert (table["status"], table["chosen_deal"], table["host"]) == ("waiting", True, friend.id)
    assert table["options"] == original["options"]
    assert ok(friend.at(table["code"]).post("/start"))["view"][cards] == original["view"][cards]


def semaphores_of(process):
    """Their inodes, on Linux."""
    maps = Path(f"/proc/{process.pid}/maps")
    lines = maps.read_text().splitlines() if sys.platform == "linux" else []
    return {int(line.split()[4]) for line in lines if "/dev/shm/sem." in line}


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT, *[signal.SIGTERM] * LONG_RUN])
@pytest.mark.long
def test_the_worker_goes_quietly_with_the_server(tmp_path, ending):
    server = Server(tmp_path / "tercet.db", stderr=subprocess.PIPE)
    try:
        (ann,) = server.table(people=1)
        ok(ann.post("/end"))
        ok(ann.get("/review"))
        semaphores = semaphores_of(server.process)
    finally:
        server.http.close()
        server.process.send_signal(ending)
    # The worker shares these pipes, so they close only once it has gone too.
    log = server.process.communicate(timeout=20)[1]
    assert [line for line in log.splitlines() if " INFO " not in line] == []
    assert semaphores or sys.platform != "linux"
    for path in Path("/dev/shm").glob("sem.mp-*"):
        with suppress(FileNotFoundError):  # Another test's, which has just ended.
            assert path.stat().st_ino not in semaphores
