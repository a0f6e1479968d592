"""Challenges between people who have played."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from tercet.cli import app
from tests.support.server import Server, frame, ok
from tests.support.sets import play_out


def rivals_at(server):
    places = server.table(mode="easy")
    play_out(places[0])
    return [place.player for place in places]


@pytest.fixture
def rivals(server):
    return rivals_at(server)


def challenge(player, rival, game="quiddler", pace="days"):
    return player.post("/api/challenges", {"rival": rival.id, "game": game, "pace": pace})


def answer(player, made, how):
    return player.post(f"/api/challenges/{made['id']}/{how}")


def shown(player):
    return ok(player.get("/api/me/home"))["challenges"]


def tables(player):
    return [table["code"] for table in ok(player.get("/api/me/tables"))]


def test_nobody_is_seated_until_they_accept_and_then_a_game_over_days_is_dealt(rivals):
    ann, ben = rivals
    assert shown(ann)["rivals"] == [ben.id]
    with ben.news() as socket:
        made = ok(challenge(ann, ben))
        assert frame(socket, "home")["why"] == "challenged"
    assert ok(challenge(ann, ben)) == made
    assert shown(ben)["received"] == [made]
    assert tables(ann) == tables(ben) == []
    assert answer(ann, made, "accept").json()["code"] == "challenge_gone"
    with ThreadPoolExecutor() as taps:
        (code,) = set(taps.map(lambda _: ok(answer(ben, made, "accept"))["code"], range(3)))
    assert [(t["code"], t["status"]) for t in ok(ann.get("/api/me/tables"))] == [(code, "playing")]
    assert ann.at(code).table()["options"]["pace"] == "days"
    assert [each["answer"] for each in shown(ann)["sent"]] == ["accepted"]


def test_a_live_challenge_calls_its_challenger_to_a_waiting_room(rivals):
    ann, ben = rivals
    made = ok(challenge(ann, ben, "set", "live"))
    with ann.news() as socket:
        code = ok(answer(ben, made, "accept"))["code"]
        assert frame(socket, "home")["code"] == code
    table = ann.at(code).table()
    assert (table["status"], table["host"], len(table["seats"])) == ("waiting", ann.id, 2)


def test_two_who_challenge_each_other_at_once_get_one_game(rivals):
    ann, ben = rivals
    with ThreadPoolExecutor() as both:
        list(both.map(lambda pair: ok(challenge(*pair)), [(ann, ben), (ben, ann)]))
    assert len(tables(ann)) == 1
    assert tables(ann) == tables(ben)
    assert shown(ann)["received"] == shown(ben)["received"] == []


@pytest.mark.both_databases
def test_a_declined_or_withdrawn_challenge_cannot_be_accepted(rivals):
    ann, ben = rivals
    declined = ok(challenge(ann, ben))
    answer(ben, declined, "decline")
    assert [each["answer"] for each in shown(ann)["sent"]] == ["declined"]
    assert answer(ben, declined, "accept").json()["code"] == "challenge_gone"
    withdrawn = ok(challenge(ann, ben))
    ann.request("DELETE", f"/api/challenges/{withdrawn['id']}")
    assert answer(ben, withdrawn, "accept").json()["code"] == "challenge_gone"
    assert tables(ann) == tables(ben) == shown(ann)["sent"] == []


@pytest.mark.parametrize("everyone", [False, True])
def test_refusing_declines_what_is_open_and_can_be_undone(rivals, everyone):
    ann, ben = rivals
    whom = "everyone" if everyone else ann.id
    ok(challenge(ann, ben))
    ben.request("PUT", f"/api/me/refused/{whom}")
    assert (shown(ben)["received"], ok(ben.get("/api/me/download"))["refused_challengers"]) == (
        [],
        [whom],
    )
    assert challenge(ann, ben).json()["code"] == "challenges_refused"
    ben.request("DELETE", f"/api/me/refused/{whom}")
    made = ok(challenge(ann, ben))
    assert shown(ben)["received"] == [made]


def test_only_a_rival_can_be_challenged_and_only_to_a_game_that_exists(server, rivals):
    ann, ben = rivals
    refusals = [
        challenge(ann, server.player()),
        challenge(ann, ann),
        challenge(ann, ben, "chess"),
        challenge(ann, ben, "set", "days"),
    ]
    codes = [each.json()["code"] for each in refusals]
    assert codes == ["not_played", "not_played", "unknown_game", "not_over_days"]


@pytest.mark.parametrize("banned", [False, True])
def test_a_deleted_or_banned_player_takes_their_challenges_with_them(server, rivals, banned):
    ann, ben = rivals
    made = ok(challenge(ann, ben))
    if banned:
        assert CliRunner().invoke(app, ["ban", ann.id, "--db", str(server.db)]).exit_code == 0
    else:
        ann.request("DELETE", "/api/me")
    assert shown(ben)["received"] == shown(ben)["rivals"] == []
    assert answer(ben, made, "accept").json()["code"] == "challenge_gone"
    assert challenge(ben, ann).status_code == 403


def test_challenges_are_limited(tmp_path):
    with Server(tmp_path / "db", "--limit=challenges_per_hour=1") as server:
        ann, ben = rivals_at(server)
        ok(challenge(ann, ben))
        assert challenge(ann, ben, "set", "live").json()["code"] == "too_many_challenges"
