"""One code for a whole class."""

import pytest

from tests.support.clubs import enrol, place_in
from tests.support.server import ok, refused
from tests.support.sets import play_out


def new_class(server, pupils, game="set", table_size=4, **options):
    teacher, lesson = server.player(), {"game": game, "options": options, "table_size": table_size}
    code = ok(teacher.post("/api/classes", lesson))["code"]
    return teacher, code, enrol(server, code, pupils)


@pytest.mark.parametrize(
    ("pupils", "size", "seated"), [(9, 4, [3, 3, 3]), (5, 2, [2, 3]), (1, 4, [2]), (3, 8, [3])]
)
def test_pupils_are_split_evenly_and_nobody_sits_alone(server, pupils, size, seated):
    teacher, code, _ = new_class(server, pupils, "quiddler", size)
    tables = ok(teacher.post(f"/api/classes/{code}/start"))["tables"]
    assert sorted(len(table["names"]) for table in tables) == seated
    assert {table["status"] for table in tables} == {"playing"}


def test_a_class_takes_two_hundred(server):
    teacher, code, pupils = new_class(server, 2)
    ok(teacher.post(f"/api/classes/{code}/members", {"names": [f"No. {n}" for n in range(198)]}))
    late = server.player()
    assert late.post(f"/api/classes/{code}/pupils").status_code == 202
    admit = ("PATCH", f"/api/classes/{code}/members/{late.id}", {"status": "playing"})
    assert "full" in refused(teacher.request(*admit), 409)
    ok(pupils[0].post(f"/api/classes/{code.lower()}/pupils"))
    refused(pupils[1].request("DELETE", f"/api/classes/{code}/pupils/{pupils[0].id}"), 403)
    ok(teacher.request("DELETE", f"/api/classes/{code}/pupils/{pupils[0].id}"))
    ok(teacher.request(*admit))


def test_the_teacher_alone_starts_pauses_watches_and_ends_them_all(server):
    teacher, code, pupils = new_class(server, 4, table_size=2, mode="easy")
    path = f"/api/classes/{code}"
    refused(pupils[0].post(f"{path}/start"), 403)
    ok(teacher.post(f"{path}/start"))
    places = [place_in(code, pupil) for pupil in pupils]
    assert not any(place.table()["paused"] for place in places)
    assert ok(pupils[0].get(path))["tables"] == []
    assert ok(teacher.get("/api/me/tables")) == []

    refused(places[0].post("/pause"), 403)
    ok(teacher.post(f"{path}/pause"))
    assert all(place.table()["paused"] for place in places)
    ok(teacher.post(f"{path}/resume"))
    scores = play_out(places[0])["result"]["scores"]
    seen = {table["code"]: table for table in ok(teacher.get(path))["tables"]}
    assert seen[places[0].code]["scores"] == scores
    assert "leader" in refused(places[0].post("/rematch"), 403)
    refused(places[0].post("/chat", {"text": "hi"}), 403)

    assert {t["status"] for t in ok(teacher.post(f"{path}/end"))["tables"]} == {"finished"}
    ok(teacher.request("PUT", path, {"game": "quiddler", "table_size": 4}))
    ok(teacher.post(f"{path}/start"))
    assert place_in(code, pupils[0]).table()["game"] == "quiddler"


@pytest.mark.parametrize(("game", "option"), [("set", "six_sets"), ("quiddler", "solitaire")])
def test_everyone_gets_the_same_puzzle_even_a_latecomer(server, game, option):
    teacher, code, pupils = new_class(server, 2, game, 1, **{option: True})
    ok(teacher.post(f"/api/classes/{code}/start"))
    first = place_in(code, pupils[0]).code
    pupils += enrol(server, code, 1)
    assert len(ok(teacher.post(f"/api/classes/{code}/start"))["tables"]) == 3
    assert place_in(code, pupils[0]).code == first
    views = [place_in(code, pupil).view() for pupil in pupils]
    assert len({str(view.get("board") or view["columns"]) for view in views}) == 1


def test_a_table_size_that_the_game_cannot_have_is_refused(server):
    lesson = {"game": "quiddler", "table_size": 1}
    assert "2 to 8" in refused(server.player().post("/api/classes", lesson), 422)
