import pytest
from websockets.exceptions import InvalidStatus

from tests.support.finished import pass_held_times
from tests.support.server import ok, refused
from tests.support.sets import is_set, no_set, solve_puzzle, triples


def attempt(player, day, game="set"):
    return player.at(ok(player.post(f"/api/daily/{game}/{day}/attempt"))["code"])


def leaders(player, day):
    return [each["player"] for each in ok(player.get(f"/api/daily/set/{day}/standing"))["leaders"]]


def test_cards_stay_and_a_set_counts_once(server):
    ann = attempt(server.player(), "2024-01-01")
    board = ok(server.http.get("/api/daily/set/2024-01-01"))["board"]
    first = next(filter(is_set, triples(board)))
    assert ok(ann.move("claim", cards=first))["view"]["board"] == board
    assert "already" in refused(ann.move("claim", cards=first[::-1]), 409)
    view = ok(ann.move("claim", cards=no_set(board)))["view"]
    assert (view["found"], view["mistakes"]) == ([list(first)], 1)
    assert attempt(ann.player, "2024-01-01").code == ann.code


def test_only_a_first_unaided_attempt_counts(server):
    ann, ben, cat = (server.player() for _ in range(3))
    assert solve_puzzle(attempt(ann, "2024-01-02"))["result"] == {"scores": [6], "winners": [0]}
    gave_up = attempt(ben, "2024-01-02")
    ok(gave_up.post("/end"))
    solve_puzzle(ben.at(ok(gave_up.post("/rematch"))["rematch"]))
    hinted = attempt(cat, "2024-01-02")
    ok(hinted.move("hint"))
    solve_puzzle(hinted)
    pass_held_times(server)
    assert leaders(ann, "2024-01-02") == [ann.id]


@pytest.mark.both_databases
def test_anothers_attempt_opens_only_to_those_who_have_finished_theirs(server):
    ann, ben = attempt(server.player(), "2024-01-03"), server.player()
    solve_puzzle(ann)
    own, anns = attempt(ben, "2024-01-03"), ben.at(ann.code)
    for answer in (anns.get(), anns.get("/review"), server.http.get(ann.base)):
        assert "Finish your own" in refused(answer, 403)
    with pytest.raises(InvalidStatus), anns.live():
        pass
    solve_puzzle(own)
    assert [len(step["sets"]) for step in ok(anns.get("/review"))["steps"]] == [6, 5, 4, 3, 2, 1]


def test_quiddlers_daily_depends_on_the_date_alone(server):
    columns = ok(server.http.get("/api/daily/quiddler/2024-01-04"))["columns"]
    assert " ".join(map("/".join, columns)) == "g/p n/e o/a t/s s/e e/b r/x t/r"
    for dictionary in ("full", "everyday"):
        (ann,) = server.table(1, game="quiddler", daily="2024-01-04", dictionary=dictionary)
        assert ann.view()["columns"] == columns
    assert "stay in their columns" in refused(ann.move("shift", source=0, target=1), 409)


@pytest.mark.parametrize("day", ["2023-02-29", "2024-1-5", "today", "0000-01-01"])
def test_a_day_that_is_none_is_named(server, day):
    assert day in refused(server.http.get(f"/api/daily/set/{day}"), 422)


def test_a_puzzle_takes_no_other_rules(server):
    body = {"game": "set", "options": {"daily": "2024-01-01", "mode": "easy"}}
    assert "mode and daily" in refused(server.player().post("/api/tables", body), 422)
