import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.finished import pass_held_times
from tests.support.in_process import InProcess
from tests.support.server import ok, refused
from tests.support.sets import solve_puzzle

GAMES, DAILIES = "/api/me/offline/games", "/api/me/offline/dailies"
TODAY, YESTERDAY, DAY = "2027-01-15", "2027-01-14", 86400
LONG_AGO = 1_700_000_000.0


@pytest.fixture
def site(db):
    with InProcess(db) as running:
        yield running


def profile(player):
    return ok(player.get("/api/me/profile"))


def standing(player):
    return ok(player.get(f"/api/daily/set/{TODAY}/standing"))


def solve_online(player):
    code = ok(player.post(f"/api/daily/set/{TODAY}/attempt"))["code"]
    solve_puzzle(player.at(code))
    pass_held_times(player.server)
    return code


def test_a_game_reaches_its_players_history_and_nothing_that_others_see(site, device):
    ann, ben = site.player(), site.player("Ben")
    alone = ok(ann.post(GAMES, device.play(mode="easy")))["code"]
    ok(ann.post(GAMES, device.play("quiddler", rounds=1, rival=1.0)))
    own = profile(ann)
    assert own["played"] == 2
    assert [(game["why_no_record"], game["others"]) for game in own["games"]] == [
        ("offline", ["Snail"]),
        ("offline", []),
    ]
    assert own["bests"] == own["ratings"] == ok(ann.get("/api/me/download"))["ladders"] == []
    for since in ("", f"&since={site.clock() - DAY}"):
        assert ok(ben.get(f"/api/leaderboards/set?mode=easy{since}"))["solo"] == []
    assert ok(ann.at(alone).get("/review"))["steps"]
    assert ok(ann.at(alone).get("/counts"))["to_beat"] is None
    for answer in (ben.at(alone).get(), ben.at(alone).post("/same-deal")):
        assert "its player's alone" in refused(answer, 403)


def test_its_slow_boards_come_back_as_practice(site, device):
    device.run(device.deal("set", goal=6))
    device.run(device.room.wait(40, device.player))
    game = device.finish()
    ann = site.player()
    ok(ann.post(GAMES, game))
    assert ok(ann.get("/api/me/practice/set"))["due"] == 1


@pytest.mark.both_databases
def test_it_arrives_once_through_a_cut_connection_and_repeated_uploads(server, new_device):
    ann, game = server.player(), new_device(LONG_AGO).play(goal=3)
    body = json.dumps(game).encode()
    head = (
        f"POST {GAMES} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {ann.token}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    ).encode()
    with socket.create_connection(("127.0.0.1", server.port)) as cut_while_sending:
        cut_while_sending.sendall(head + body[:-10])
    assert profile(ann)["played"] == 0
    with socket.create_connection(("127.0.0.1", server.port)) as cut_before_the_answer:
        cut_before_the_answer.sendall(head + body)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: ok(ann.post(GAMES, game)), range(4)))
    assert len({answer["code"] for answer in answers}) == 1
    assert ok(ann.post(GAMES, game))["new"] is False
    assert (profile(ann)["played"], len(profile(ann)["games"])) == (1, 1)


def test_a_refused_game_names_its_cause_and_holds_up_no_other(site, device):
    ann, game = site.player(), device.play(goal=3)
    events = game["events"]
    in_the_deck = events[3] | {"cards": events[1]["deck"][-3:]}
    illegal = ann.post(GAMES, game | {"events": [*events[:3], in_the_deck, *events[4:]]})
    assert "is not on the board" in refused(illegal, 409)
    assert illegal.json()["facts"] == {"event": 3, "cause": "card_gone"}
    for change, status, cause in [
        ({"events": events * 500}, 413, "512 kB"),
        ({"events": [{}] * 5001}, 413, "5000"),
        ({"version": 2, "more": 1}, 422, "later release"),
        ({"seats": [{"own": True}] * 2}, 422, "One seat"),
        ({"events": [event | {"at": site.clock() + 2 * DAY} for event in events]}, 422, "clock"),
    ]:
        assert cause in refused(ann.post(GAMES, game | change), status)
    assert "Another player" in refused(ann.post(f"{GAMES}?played_by=ben", game), 403)
    assert profile(ann)["played"] == 0
    assert ok(ann.post(f"{GAMES}?played_by={ann.id}", game))["new"]


def test_dailies_join_the_streak_and_no_list(site, new_device):
    ann, device = site.player(), new_device(site.clock() - DAY)
    ok(ann.post(GAMES, device.play(daily=YESTERDAY)))
    device.room.sleep(DAY)
    code = ok(ann.post(GAMES, device.play(daily=TODAY)))["code"]
    today = standing(ann)
    assert (today["streak"], today["leaders"], today["why_no_rank"]) == (2, [], "offline")
    assert ok(ann.post(f"/api/daily/set/{TODAY}/attempt"))["code"] == code


def test_a_daily_given_up_offline_is_the_first_attempt(site, device):
    ann = site.player()
    ok(ann.post(GAMES, device.give_up(daily=TODAY)))
    ok(ann.post(GAMES, device.play(daily=TODAY)))
    assert (standing(ann)["streak"], standing(ann)["why_no_rank"]) == (0, "given_up")


def test_a_listed_time_stays_when_the_daily_is_played_again_offline(site, device):
    ann = site.player()
    code = solve_online(ann)
    ok(ann.post(GAMES, device.play(daily=TODAY)))
    assert [each["code"] for each in standing(ann)["attempts"]] == [code]
    assert standing(ann)["own"]["rank"] == 1


@pytest.mark.both_databases
@pytest.mark.parametrize("told", ["of_its_start", "of_its_start_later", "of_the_game_later"])
def test_a_daily_seen_offline_is_no_rehearsal_for_a_listed_time(site, device, told):
    ann, game = site.player(), device.play(daily=TODAY)
    begun = {"game": "set", "day": TODAY, "at": game["created_at"]}
    site.wait(600)
    if told == "of_its_start":
        assert ann.post(DAILIES, begun).status_code == 204
    code = solve_online(ann)
    if told != "of_its_start":
        assert standing(ann)["own"]["rank"] == 1
        later = ann.post(GAMES, game) if told == "of_the_game_later" else ann.post(DAILIES, begun)
        assert later.is_success
    today = standing(ann)
    assert (today["leaders"], today["why_no_rank"]) == ([], "repeated_daily")
    assert (today["streak"], today["attempts"][0]["code"]) == (1, code)
    assert profile(ann)["bests"] == []


def test_a_school_takes_only_its_own_rules_and_no_typed_name(db, device):
    rules = {"rounds": 1, "family": True, "asking": False}
    with InProcess(db, school=True) as school:
        ann = school.player()
        unchecked = device.play("quiddler", rounds=1, bots=[1])
        assert "school" in refused(ann.post(GAMES, unchecked), 403)
        ok(ann.post(GAMES, device.play("quiddler", guests=["Typed"], **rules)))
        (game,) = profile(ann)["games"]
        assert len(game["others"]) == 1
        assert "Typed" not in ann.at(game["code"]).get().text


def test_a_server_has_none_of_a_devices_routes(site):
    ann = site.player()
    for answer in (ann.get("/api/me/outbox"), ann.get("/api/me/file"), ann.post("/api/me/file")):
        assert answer.status_code == 404
