"""A player is told what a game counts for, before and after."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.records.test_dailies import attempt
from tests.support.server import ok, refused
from tests.support.sets import a_set, play_out, solve_puzzle


def counts(place):
    return ok(place.get("/counts"))


def test_a_rated_game_says_its_costs_and_then_each_change(server):
    ann, ben = server.table(mode="easy")
    assert counts(ann)["ending"] == counts(ben)["leaving"] == "never_played"
    ok(ann.move("claim", cards=a_set(ann.view()["board"])))
    assert counts(ann)["ending"] == counts(ben)["leaving"] == "you_rank_last"
    cat = server.player().at(ann.code)
    ok(cat.post("/seats"))
    play_out(ben)
    won, lost = counts(ben)["rating"], counts(ann)["rating"]
    assert won["after"] > won["before"] == 1000 == lost["before"] > lost["after"]
    assert counts(cat)["rating"] == {"why_not": "latecomer", "before": None, "after": None}


def test_a_pause_costs_a_daily_its_rank_only_where_a_clock_is_judged(server):
    timed, scored = (attempt(server.player(), "2023-05-01", game) for game in ("set", "quiddler"))
    assert (counts(timed)["pause_costs_record"], counts(scored)["pause_costs_record"]) == (
        True,
        False,
    )
    assert counts(scored)["hint_costs_record"]
    ok(timed.post("/pause"))
    ok(timed.post("/resume"))
    assert not counts(timed)["hint_costs_record"]
    solve_puzzle(timed)
    assert (counts(timed)["record"]["why_not"], counts(timed)["daily"]) == ("paused", None)


def test_everyone_has_a_rank_and_equal_scores_share_it(server):
    places = [attempt(server.player(), "2024-01-04", "quiddler") for _ in range(12)]
    for index, place in enumerate(places):
        ok(place.move("spell", columns=[5, 1, 2, 7] if index < 11 else [2, 3]))
        ok(place.move("finish"))
    standing = ok(places[-1].player.get("/api/daily/quiddler/2024-01-04/standing"))
    assert [each["rank"] for each in standing["leaders"]] == [1] * 10
    assert (standing["own"]["rank"], standing["own"]["of"]) == (12, 12)
    assert [counts(place)["daily"]["rank"] for place in places[-2:]] == [1, 12]


@pytest.mark.both_databases
def test_a_daily_that_is_given_up_is_nowhere_and_its_replay_says_so(server):
    ann = attempt(server.player(), "2023-05-02")
    ok(ann.post("/end"))
    assert counts(ann)["record"]["why_not"] == "given_up"
    (made,) = ok(ann.player.get("/api/daily/set/2023-05-02/standing"))["attempts"]
    assert (made["finished"], made["solved"]) == (True, False)
    again = ann.player.at(ok(ann.post("/rematch"))["rematch"])
    solve_puzzle(again)
    assert counts(again)["record"]["why_not"] == "repeated_daily"


@pytest.mark.parametrize("bots", [[], [1]])
def test_a_restart_is_not_a_game_played(server, bots):
    (ann,) = server.table(people=1, bots=bots)
    ok(ann.move("claim", cards=a_set(ann.view()["board"])))
    ok(ann.post("/end"))
    profile = ok(ann.player.get("/api/me/profile"))
    assert (profile["played"], profile["games"], profile["bests"]) == (0, [], [])


@pytest.mark.parametrize(("bots", "measure"), [([], "seconds"), ([2], "points")])
def test_a_friends_deal_has_the_same_bots_and_a_mark_to_beat(server, bots, measure):
    (ann,) = server.table(people=1, bots=bots, mode="easy")
    play_out(ann)
    ben = server.player()
    mark = counts(ben.at(ann.code))["to_beat"]
    copy = ok(ben.at(ann.code).post("/same-deal"))
    assert [seat["bot"] for seat in copy["seats"]] == [None, *bots]
    ben = ben.at(copy["code"])
    ok(ben.post("/start"))
    play_out(ben)
    deal = counts(ben)["deal"]
    assert (deal["name"], deal["measure"], deal["figure"]) == (ann.name, measure, mark["figure"])
    assert deal["yours"] > 0


@pytest.mark.both_databases
def test_opening_twice_at_once_makes_one_table(server):
    (ann,) = server.table(people=1, mode="easy")
    play_out(ann)
    for path, body in [
        ("/api/tables", {"game": "set", "id": "a"}),
        (f"{ann.base}/same-deal", {"id": "b"}),
        ("/api/daily/set/2023-05-03/attempt", None),
    ]:
        with ThreadPoolExecutor() as pool:
            answers = pool.map(ann.player.post, [path] * 4, [body] * 4)
        assert len({ok(answer)["code"] for answer in answers}) == 1
    own = [each["code"] for each in ok(ann.player.get("/api/me/tables"))]
    assert len(own) == 3
    assert ok(server.player().post("/api/tables", {"game": "set", "id": "a"}))["code"] not in own


@pytest.mark.both_databases
def test_a_classs_deal_stays_closed_until_all_have_finished(server):
    leader, ann, ben = (server.player() for _ in range(3))
    plan = {"game": "quiddler", "options": {"solitaire": True}, "table_size": 1}
    room = "/api/classes/" + ok(leader.post("/api/classes", plan))["code"]
    for member in (ann, ben):
        ok(member.post(f"{room}/pupils"))
    ok(leader.post(f"{room}/start"))
    ann, ben = (each.at(ok(each.get("/api/me/tables"))[0]["code"]) for each in (ann, ben))
    assert ok(ann.move("finish"))["view"]["columns"][0][:-1] == [None] * 5
    anns = ben.player.at(ann.code)
    for answer in (ann.get("/review"), ann.post("/same-deal"), anns.get(), anns.get("/review")):
        assert "still playing" in refused(answer, 403)
    ok(leader.at(ann.code).get("/review"))
    ok(ben.move("finish"))
    ok(anns.get("/review"))


def test_a_hinted_run_is_no_mark_and_a_score_is_not_compared_with_a_time(server):
    (ann,) = server.table(people=1, mode="easy")
    ok(ann.move("hint"))
    play_out(ann)
    assert counts(ann)["to_beat"] is None

    ben, _ = server.table(mode="easy")
    play_out(ben)
    alone = ann.at(ok(ann.at(ben.code).post("/same-deal"))["code"])
    ok(alone.post("/start"))
    play_out(alone)
    deal = counts(alone)["deal"]
    assert (deal["measure"], deal["seats"], deal["yours"]) == ("points", 2, None)
