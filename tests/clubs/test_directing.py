"""No member's game escapes the leader."""

import pytest

from tests.support.clubs import enrol, place_in
from tests.support.server import ok, refused


def begun(site, members, table_size, countdown=0):
    leader = site.player()
    code = ok(leader.post("/api/classes", {"game": "set", "table_size": table_size}))["code"]
    enrolled = enrol(site, code, members)
    ok(leader.post(f"/api/classes/{code}/start", {"countdown": countdown}))
    leader.base = f"/api/classes/{code}"
    return leader, code, [place_in(code, member) for member in enrolled]


def test_a_latecomer_is_paused_with_the_club_and_a_new_round_is_not(site):
    leader, code, _ = begun(site, 2, 2)
    assert ok(leader.post("/pause"))["paused"]
    ok(leader.request("PUT", "", {"game": "set", "table_size": 1}))
    (late,) = enrol(site, code, 1)
    ok(leader.post("/start"))
    assert place_in(code, late).table()["paused"]
    ok(leader.post("/resume"))
    assert not place_in(code, late).table()["paused"]

    for order in ("/pause", "/end", "/start"):
        ok(leader.post(order))
    assert not place_in(code, late).table()["paused"]


def test_a_countdown_can_be_paused_and_ended_but_no_member_can_stop_it(site):
    leader, _, (ann, _) = begun(site, 2, 2, countdown=30)
    refused(ann.post("/hold"), 403)
    refused(ann.request("DELETE", f"/seats/{ann.table()['you']}"), 409)
    assert ann.table()["starts_at"]
    assert ann.table()["view"] is None
    assert [table["paused"] for table in ok(leader.post("/pause"))["tables"]] == [True]
    assert [table["status"] for table in ok(leader.post("/end"))["tables"]] == ["finished"]


@pytest.mark.parametrize("countdown", [0, 30])
def test_a_removed_member_loses_their_seat(site, countdown):
    leader, _, (ann, ben, _) = begun(site, 3, 3, countdown)
    ok(leader.request("DELETE", f"/pupils/{ann.id}"))
    assert "removed" in refused(ann.get(), 403)
    table = ben.table()
    assert (table["status"], sum(seat["left"] for seat in table["seats"])) == ("playing", 1)


def test_a_puzzle_ends_when_its_member_leaves_the_club(site):
    leader, _, (ann, _) = begun(site, 2, 1)
    ok(ann.player.request("DELETE", f"{leader.base}/pupils/{ann.id}"))
    assert leader.at(ann.code).table()["status"] == "finished"


def test_a_host_at_the_big_screen_is_host_of_the_rematch(server):
    laptop, ann, _ = server.table(people=3, start=False)
    ok(laptop.request("DELETE", "/seats/0"))
    with laptop.live(query="?watch=true"):
        ok(laptop.post("/start"))
        ok(laptop.post("/end"))
        assert ann.at(ok(ann.post("/rematch"))["rematch"]).table()["host"] == laptop.id
