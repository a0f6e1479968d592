"""Splits, ghosts, usual times and sittings, on a real server."""

from itertools import pairwise
from statistics import mean, median

import pytest

from tests.support.clubs import Club
from tests.support.finished import timed_game
from tests.support.server import ok, refused
from tests.support.sets import a_set, no_set, play_out, solve_puzzle

NOTHING = {"best": None, "ghost": None}


def run_of(finished):
    """From the review, which is made from the stored events."""
    takes = [step["taken"] for step in ok(finished.get("/review"))["steps"] if step["taken"]]
    seconds = round(finished.view()["clock"]["elapsed"], 3)
    return {"splits": [take["time"] for take in takes], "seconds": seconds}


def played(player, **options):
    place = timed_game(player, **options)
    play_out(place)
    return place


def on_the_deal_of(finished, player):
    place = player.at(ok(player.at(finished.code).post("/same-deal"))["code"])
    if place.table()["status"] == "waiting":
        ok(place.post("/start"))
    return place


def test_the_run_to_race_is_your_own_best_of_the_category(server):
    ann = server.player()
    assert ok(timed_game(ann).get("/pace")) == NOTHING
    runs = [run_of(played(ann)) for _ in range(3)]
    best = min(runs, key=lambda run: run["seconds"])
    assert ok(timed_game(ann).get("/pace")) == {"best": best, "ghost": None}
    assert ok(timed_game(ann, mode="classic").get("/pace")) == NOTHING
    assert ok(timed_game(server.player("Ben")).get("/pace")) == NOTHING


def test_a_ghost_is_the_stored_run_with_no_cards_and_outlives_its_players_name(server):
    ann = timed_game(server.player("Ann"), mistake="point")
    ok(ann.move("claim", cards=no_set(ann.view()["board"])))
    ok(ann.post("/pause"))
    ok(ann.post("/resume"))
    play_out(ann)
    run = run_of(ann)
    ben = on_the_deal_of(ann, server.player("Ben"))
    assert ok(ben.get("/pace")) == {"best": None, "ghost": run | {"name": "Ann"}}

    assert ann.player.request("DELETE", "/api/me").is_success
    ghost = ok(ben.get("/pace"))["ghost"]
    assert ghost.pop("name") != "Ann"
    assert ghost == run


def test_only_a_whole_run_alone_makes_a_ghost(server):
    given_up = timed_game(server.player())
    ok(given_up.move("claim", cards=a_set(given_up.view()["board"])))
    ok(given_up.post("/end"))
    with_a_rival, _ = server.table(mode="easy")
    play_out(with_a_rival)
    for original in (given_up, with_a_rival):
        assert ok(on_the_deal_of(original, server.player("Ben")).get("/pace")) == NOTHING


def test_a_run_under_way_is_nobodys_ghost_even_on_the_same_deal(server):
    ann, ben = (timed_game(server.player(), seed="shared") for _ in range(2))
    ok(ann.move("claim", cards=a_set(ann.view()["board"])))
    assert ok(ben.get("/pace")) == ok(ben.player.at(ann.code).get("/pace")) == NOTHING
    for path in ("/usual", "/sitting"):
        assert refused(ann.get(path), 409) == "This game is not over yet."


@pytest.mark.both_databases
def test_a_spectator_learns_neither_the_players_times_nor_the_ghosts(server):
    ann, ben = server.player(), server.player("Ben")
    played(ben)
    racing = on_the_deal_of(played(ann), played(ann).player)
    assert all(ok(racing.get("/pace")).values())
    watching = ben.at(racing.code)
    assert ok(watching.get("/pace")) == NOTHING
    play_out(racing)
    assert ok(racing.get("/usual"))["games"] == ok(racing.get("/sitting"))["games"] == 2
    assert ok(watching.get("/usual")) is ok(watching.get("/sitting")) is None


def test_a_daily_gives_nothing_to_someone_who_is_still_playing_it(server):
    ann, ben = (timed_game(server.player(), mode="classic", daily="2025-03-02") for _ in range(2))
    solve_puzzle(ann)
    assert ok(ben.get("/pace")) == NOTHING
    for path in ("/pace", "/usual", "/sitting"):
        assert "Finish your own" in refused(ben.player.at(ann.code).get(path), 403)
    assert "Finish your own" in refused(ben.player.at(ann.code).post("/same-deal"), 403)
    solve_puzzle(ben)
    assert ok(on_the_deal_of(ann, ben.player).get("/pace"))["ghost"] == run_of(ann) | {
        "name": "Ann"
    }


def test_a_member_gets_no_ghost_of_a_deal_that_the_round_still_plays(server):
    club = Club(server, "Ann Ben", table_size=1, options={"six_sets": True})
    club.start()
    ann, ben = club.place("Ann"), club.place("Ben")
    solve_puzzle(ann)
    assert ok(ben.get("/pace")) == NOTHING
    # Only the teacher can copy the deal now, and here gives Ben the copy's one seat.
    leader = club.leader.at(ok(club.leader.at(ann.code).post("/same-deal"))["code"])
    ok(leader.request("DELETE", "/seats/0"))
    copy = ben.player.at(leader.code)
    ok(copy.post("/seats", {}))
    ok(copy.post("/start") if copy.table()["host"] == ben.id else leader.post("/start"))
    assert ok(copy.get("/pace")) == NOTHING
    solve_puzzle(ben)
    assert ok(copy.get("/pace"))["ghost"] == run_of(ann) | {"name": "Ann"}


def test_your_usual_and_your_sitting_come_from_the_games_that_count(server):
    ann = server.player()
    games = [played(ann) for _ in range(4)]
    played(ann, seed="chosen")
    given_up = timed_game(ann)
    ok(given_up.post("/end"))
    assert ok(given_up.get("/sitting"))["games"] == 4
    games.append(played(ann))

    runs = [run_of(game) for game in games]
    times = [b - a for run in runs[:-1] for a, b in pairwise([0, *run["splits"]])]
    assert ok(games[-1].get("/usual")) == {"seconds": round(median(times), 3), "games": 4}
    best, *middle, _ = sorted(run["seconds"] for run in runs)
    assert ok(games[-1].get("/sitting")) == {
        "games": 5,
        "not_counted": 1,
        "best": best,
        "average_of_5": round(mean(middle), 3),
        "average_of_12": None,
    }
    assert ok(games[0].get("/usual")) is None
    assert ok(games[1].get("/sitting"))["games"] == 2
