from tercet.db.database import open_database
from tercet.records import practice
from tests.support.clubs import Club
from tests.support.practice import stuck_on_boards, with_missed_hands, with_slow_boards
from tests.support.server import ok, refused
from tests.support.sets import a_set, no_set, play_out, solve_puzzle

NOTHING = {"due": 0, "later": 0, "next_in": None, "retired": 0}


def standing(player, game="set"):
    return ok(player.get(f"/api/me/practice/{game}"))


def a_round(player, game="set"):
    return ok(player.get(f"/api/me/practice/{game}/round"))


def try_first(player, round, answer, seconds=1, game="set"):
    body = {"id": round["questions"][0]["id"], "seed": round["seed"], "seconds": seconds}
    return player.post(f"/api/me/practice/{game}/tries", body | {"answer": answer})


def claim(round, choose=a_set):
    return {"type": "claim", "cards": choose(round["questions"][0]["question"]["board"])}


def test_a_slow_board_is_practised_once_in_two_tabs_and_is_no_record(server):
    ann = with_slow_boards(server)
    profile = ok(ann.get("/api/me/profile"))
    one, other = a_round(ann), a_round(ann)
    assert one["questions"][0]["id"] == other["questions"][0]["id"]
    assert one["questions"][0]["question"] != other["questions"][0]["question"]
    assert "Not a set" in refused(try_first(ann, one, claim(one, no_set)), 409)
    assert standing(ann) == NOTHING | {"due": 2}

    outcome = ok(try_first(ann, one, claim(one)))
    assert (outcome["verdict"], round(outcome["back_in"] / 3600)) == ("quick", 20)
    assert claim(one)["cards"] in [each["cards"] for each in outcome["solution"]["sets"]]
    assert ok(try_first(ann, other, None))["verdict"] == "not_due"
    assert (standing(ann)["due"], standing(ann)["later"]) == (1, 1)
    assert ok(ann.get("/api/me/profile")) == profile
    refused(try_first(server.player("Ben"), one, None), 404)


def test_practice_outlives_a_restart_is_downloaded_and_goes_with_the_profile(own_server):
    ann = with_slow_boards(own_server)
    round = a_round(ann)
    own_server.crash_and_restart()
    assert ok(try_first(ann, round, claim(round), seconds=60))["verdict"] == "slow"
    assert len(ok(ann.get("/api/me/download"))["practice"]["set"]["exercises"]) == 2
    assert ann.request("DELETE", "/api/me").is_success
    engine = open_database(str(own_server.db))
    with engine.connect() as connection:
        assert practice.schedules_of(connection, ann.id) == {}
    engine.dispose()


def test_a_missed_hand_is_shown_with_its_meanings(server):
    ann = with_missed_hands(server)
    round = a_round(ann, "quiddler")
    assert set(round["questions"][0]["question"]) == {"hand", "dictionary", "family"}
    refused(try_first(ann, round, {"type": "claim"}, game="quiddler"), 422)
    outcome = ok(try_first(ann, round, None, game="quiddler"))
    assert outcome["verdict"] == "shown"
    assert all(entry["senses"] for entry in outcome["solution"]["meanings"])


def test_nothing_comes_from_a_daily_or_from_a_game_that_is_still_on(server):
    (daily,) = server.table(people=1, daily="2024-02-01")
    ok(daily.move("hint"))
    solve_puzzle(daily)
    running = daily.player.at(ok(daily.player.post("/api/tables", {"game": "set"}))["code"])
    ok(running.post("/start"))
    for _ in range(6):
        ok(running.move("claim", cards=a_set(ok(running.move("hint"))["view"]["board"])))
    assert (standing(daily.player), a_round(daily.player)["questions"]) == (NOTHING, [])
    refused(daily.player.get("/api/me/practice/chess"), 404)


def test_a_deal_that_a_round_still_plays_waits_until_all_have_finished(server):
    club = Club(server, "Ann Ben", table_size=1)
    club.start()
    ann, ben = club.place("Ann"), club.place("Ben")
    assert ann.view()["board"] == ben.view()["board"]
    stuck_on_boards(ann, 2)
    assert standing(ann.player) == NOTHING
    play_out(ben)
    assert standing(ann.player)["due"] > 0
