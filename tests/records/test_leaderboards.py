"""The lists of a period, with the caller's own place."""

from time import time

from tests.support.finished import pass_held_times
from tests.support.server import Player, ok, refused
from tests.support.sets import play_out


def board(player, since=None):
    period = "" if since is None else f"&since={since}"
    return ok(player.get(f"/api/leaderboards/set?mode=easy{period}"))


def test_a_period_holds_the_games_that_ended_in_it(server):
    (early,) = server.table(people=1, mode="easy")
    play_out(early)
    ann, ben = server.table(mode="easy")
    (cat,) = server.table(people=1, mode="easy")
    midnight = time()
    play_out(ben)
    play_out(cat)
    pass_held_times(server)

    today = board(ann.player, midnight)
    assert [each["player"] for each in today["solo"]] == [cat.id]
    winner, loser = today["ratings"]
    assert (winner["player"], loser["player"]) == (ben.id, ann.id)
    assert today["own_rating"] == {"line": loser, "of": 2, "above": [winner]}
    assert (today["own_solo"], today["why_no_solo"]) == (None, None)
    assert board(early.player, midnight)["own_solo"] is None
    assert board(early.player)["own_solo"]["line"]["player"] == early.id
    assert board(ann.player, time())["ratings"] == []


def test_someone_with_no_place_is_told_why_their_game_did_not_count(server):
    (ann,) = server.table(people=1, mode="easy")
    ok(ann.move("hint"))
    play_out(ann)
    assert (board(ann.player)["own_solo"], board(ann.player)["why_no_solo"]) == (None, "hint")
    assert board(ann.player, time())["why_no_solo"] is None


def test_a_daily_says_why_an_attempt_has_no_rank(server):
    ann = server.player()
    for day in ("2022-02-01", "2022-02-02"):
        place = ann.at(ok(ann.post(f"/api/daily/set/{day}/attempt", {}))["code"])
    path = "/api/daily/set/2022-02-02/standing"
    assert ok(ann.get(path))["why_no_rank"] is None
    ok(place.post("/end"))
    assert ok(ann.get(path))["why_no_rank"] == "given_up"
    assert len(ok(ann.get(path))["attempts"]) == 2
    assert [each["day"] for each in ok(ann.get(f"{path}?latest=1"))["attempts"]] == ["2022-02-02"]


def test_the_lists_need_no_valid_token(server):
    assert board(Player(server, None, None, "unknown"))["own_solo"] is None


def test_a_period_is_at_most_eight_days(server):
    for since in (time() - 9 * 24 * 3600, "nan", "inf", "monday"):
        refused(server.http.get(f"/api/leaderboards/set?since={since}"), 422)
