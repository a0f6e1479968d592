"""Only unaided games between people are rated."""

import pytest

from tests.support.finished import pass_held_times
from tests.support.server import ok, refused
from tests.support.sets import play_out


def ratings(place):
    return {(r["game"], r["mode"]): r for r in ok(place.player.get("/api/me/profile"))["ratings"]}


def test_the_winner_rises_above_the_loser_in_that_mode_alone(server):
    ann, ben = server.table(mode="easy")
    play_out(ben)
    won, lost = ratings(ben), ratings(ann)
    assert list(won) == list(lost) == [("set", "easy")]
    assert won["set", "easy"]["rating"] > 1000 > lost["set", "easy"]["rating"]

    for place in (ann, ben):
        again = place.player.at(ok(place.post("/rematch"))["rematch"])
    ok(ben.player.at(again.code).get())
    ok(ann.player.at(again.code).post("/start"))
    play_out(again)
    assert ratings(ben)["set", "easy"]["games"] == 2
    assert ratings(ben)["set", "easy"]["rating"] > won["set", "easy"]["rating"]

    board = ok(server.http.get("/api/leaderboards/set?mode=easy"))["ratings"]
    assert ben.id in [each["player"] for each in board]
    assert [each["rating"] for each in board] == sorted((e["rating"] for e in board), reverse=True)
    ben.player.request("DELETE", "/api/me")
    assert ben.id not in server.http.get("/api/leaderboards/set?mode=easy").text


@pytest.mark.parametrize("aid", ["bot", "chosen deal", "hints", "guest"])
def test_a_game_that_is_dealt_with_an_aid_is_not_rated(server, aid):
    seed = "chosen" if aid == "chosen deal" else None
    ann, ben = server.table(bots=[1] * (aid == "bot"), mode="easy", seed=seed, start=False)
    if aid == "hints":
        ok(ann.request("PUT", "/seats/1/hints", {"allowed": True}))
    elif aid == "guest":
        ok(ben.post("/seats", {"guest": "Cat"}))
    assert not ann.table()["rated"]
    ok(ann.post("/start"))
    assert play_out(ann)["status"] == "finished"
    assert ratings(ann) == ratings(ben) == {}


def test_best_solo_times_are_listed_without_their_tables(server):
    (ann,) = server.table(people=1, mode="shuffle")
    play_out(ann)
    pass_held_times(server)
    answer = server.http.get("/api/leaderboards/set?mode=shuffle")
    (best,) = [each for each in ok(answer)["solo"] if each["player"] == ann.id]
    assert best["figure"] == pytest.approx(ann.view()["clock"]["elapsed"], abs=0.001)
    assert ann.code not in answer.text
    assert ok(answer)["solo_category"] == "Shuffle, alone"
    assert ok(answer)["category_key"] == "shuffle/1-seat"
    assert "mode" in refused(server.http.get("/api/leaderboards/quiddler?mode=ultra"), 404)
