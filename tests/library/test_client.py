import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import tercet
from tercet.client import join
from tests.support.server import frame, ok

EXAMPLES = Path(__file__).parents[2] / "examples"


def hurried(bot):
    def same(view, rng):
        return bot(view, rng)

    same.thinking_time = lambda view, move, rng: 0.02
    return same


def example(game):
    return hurried(runpy.run_path(EXAMPLES / f"{game}_bot.py")["bot"])


def link(place):
    return f"{place.server.url}/t/{place.code.lower()}"


@pytest.mark.parametrize(
    ("game", "options"),
    [("set", {"call": True, "auto_deal": False, "long_game": True}), ("quiddler", {})],
)
def test_an_example_plays_a_whole_game_through_a_restart(own_server, game, options):
    (host,) = own_server.table(people=1, game=game, start=False, **options)
    ours, theirs = join(link(host), token=host.token), join(link(host), "Robin")
    with ThreadPoolExecutor(2) as pool:
        results = [
            pool.submit(ours.play, hurried(tercet.bot(game, 4)), patience=30),
            pool.submit(theirs.play, example(game), patience=30),
        ]
        with host.live({}) as watching:
            ok(host.post("/start"))
            frame(watching, "table", lambda seen: seen["table"]["seq"] > 12)
        own_server.crash_and_restart()
    table = host.table()
    assert [seat["name"] for seat in table["seats"]] == ["Player 0", "Robin"]
    assert [each.result() for each in results] == [tercet.Result(**table["result"])] * 2
    assert not table["view"]["ended_early"]


def test_an_example_runs_as_a_script(server):
    (host,) = server.table(people=1)
    command = [sys.executable, EXAMPLES / "set_bot.py", link(host)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot, host.live() as live:
        frame(live, "table", lambda seen: seen["table"]["view"]["log"])
        ok(host.post("/end"))
        assert "winners=(1,)" in bot.communicate(timeout=20)[0]


def test_what_goes_wrong_is_explained(server):
    (host,) = server.table(people=1)
    with pytest.raises(tercet.Malformed, match="not a table's link"):
        join(host.code)
    with pytest.raises(tercet.IllegalMove, match="no table with the code"):
        join(f"{server.url}/t/nosuch")
    with pytest.raises(tercet.IllegalMove, match="no calling"):
        join(link(host)).play(hurried(lambda view, rng: {"type": "call"}))
