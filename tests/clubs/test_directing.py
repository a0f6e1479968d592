"""No pupil's game escapes the teacher."""

import pytest

from tests.support.clubs import enrol, place_in
from tests.support.server import ok, refused


def begun(server, pupils, table_size, countdown=0):
    teacher = server.player()
    code = ok(teacher.post("/api/classes", {"game": "set", "table_size": table_size}))["code"]
    enrolled = enrol(server, code, pupils)
    ok(teacher.post(f"/api/classes/{code}/start", {"countdown": countdown}))
    teacher.base = f"/api/classes/{code}"
    return teacher, code, [place_in(code, pupil) for pupil in enrolled]


def test_a_latecomer_is_paused_with_the_class_and_a_new_round_is_not(server):
    teacher, code, _ = begun(server, 2, 2)
    assert ok(teacher.post("/pause"))["paused"]
    ok(teacher.request("PUT", "", {"game": "set", "table_size": 1}))
    (late,) = enrol(server, code, 1)
    ok(teacher.post("/start"))
    assert place_in(code, late).table()["paused"]
    ok(teacher.post("/resume"))
    assert not place_in(code, late).table()["paused"]

    for order in ("/pause", "/end", "/start"):
        ok(teacher.post(order))
    assert not place_in(code, late).table()["paused"]


def test_a_countdown_can_be_paused_and_ended_but_no_pupil_can_stop_it(server):
    teacher, _, (ann, _) = begun(server, 2, 2, countdown=30)
    refused(ann.post("/hold"), 403)
    refused(ann.request("DELETE", f"/seats/{ann.table()['you']}"), 409)
    assert ann.table()["starts_at"]
    assert ann.table()["view"] is None
    assert [table["paused"] for table in ok(teacher.post("/pause"))["tables"]] == [True]
    assert [table["status"] for table in ok(teacher.post("/end"))["tables"]] == ["finished"]


@pytest.mark.parametrize("countdown", [0, 30])
def test_a_removed_pupil_loses_their_seat(server, countdown):
    teacher, _, (ann, ben, _) = begun(server, 3, 3, countdown)
    ok(teacher.request("DELETE", f"/pupils/{ann.id}"))
    assert "removed" in refused(ann.get(), 403)
    table = ben.table()
    assert (table["status"], sum(seat["left"] for seat in table["seats"])) == ("playing", 1)


def test_a_puzzle_ends_when_its_pupil_leaves_the_class(server):
    teacher, _, (ann, _) = begun(server, 2, 1)
    ok(ann.player.request("DELETE", f"{teacher.base}/pupils/{ann.id}"))
    assert teacher.at(ann.code).table()["status"] == "finished"


def test_a_host_at_the_big_screen_is_host_of_the_rematch(server):
    laptop, ann, _ = server.table(people=3, start=False)
    ok(laptop.request("DELETE", "/seats/0"))
    with laptop.live(query="?watch=true"):
        ok(laptop.post("/start"))
        ok(laptop.post("/end"))
        assert ann.at(ok(ann.post("/rematch"))["rematch"]).table()["host"] == laptop.id
