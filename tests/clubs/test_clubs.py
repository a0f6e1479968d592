"""One code for a whole club."""

import pytest

from tests.support.clubs import enrol, place_in
from tests.support.server import ok, refused
from tests.support.sets import play_out


def new_club(site, members, game="set", table_size=4, **options):
    leader, plan = site.player(), {"game": game, "options": options, "table_size": table_size}
    code = ok(leader.post("/api/classes", plan))["code"]
    return leader, code, enrol(site, code, members)


@pytest.mark.parametrize(
    ("members", "size", "seated"), [(9, 4, [3, 3, 3]), (5, 2, [2, 3]), (1, 4, [2]), (3, 8, [3])]
)
def test_members_are_split_evenly_and_nobody_sits_alone(site, members, size, seated):
    leader, code, _ = new_club(site, members, "quiddler", size)
    tables = ok(leader.post(f"/api/classes/{code}/start"))["tables"]
    assert sorted(len(table["names"]) for table in tables) == seated
    assert {table["status"] for table in tables} == {"playing"}


def test_a_club_takes_two_hundred(site):
    leader, code, members = new_club(site, 2)
    ok(leader.post(f"/api/classes/{code}/members", {"names": [f"No. {n}" for n in range(198)]}))
    late = site.player()
    assert late.post(f"/api/classes/{code}/pupils").status_code == 202
    admit = ("PATCH", f"/api/classes/{code}/members/{late.id}", {"status": "playing"})
    assert "full" in refused(leader.request(*admit), 409)
    ok(members[0].post(f"/api/classes/{code.lower()}/pupils"))
    refused(members[1].request("DELETE", f"/api/classes/{code}/pupils/{members[0].id}"), 403)
    ok(leader.request("DELETE", f"/api/classes/{code}/pupils/{members[0].id}"))
    ok(leader.request(*admit))


def test_the_leader_alone_starts_pauses_watches_and_ends_them_all(site):
    leader, code, members = new_club(site, 4, table_size=2, mode="easy")
    path = f"/api/classes/{code}"
    refused(members[0].post(f"{path}/start"), 403)
    ok(leader.post(f"{path}/start"))
    places = [place_in(code, member) for member in members]
    assert not any(place.table()["paused"] for place in places)
    assert ok(members[0].get(path))["tables"] == []
    assert ok(leader.get("/api/me/tables")) == []

    refused(places[0].post("/pause"), 403)
    ok(leader.post(f"{path}/pause"))
    assert all(place.table()["paused"] for place in places)
    ok(leader.post(f"{path}/resume"))
    scores = play_out(places[0])["result"]["scores"]
    seen = {table["code"]: table for table in ok(leader.get(path))["tables"]}
    assert seen[places[0].code]["scores"] == scores
    assert "leader" in refused(places[0].post("/rematch"), 403)
    refused(places[0].post("/chat", {"text": "hi"}), 403)

    assert {t["status"] for t in ok(leader.post(f"{path}/end"))["tables"]} == {"finished"}
    ok(leader.request("PUT", path, {"game": "quiddler", "table_size": 4}))
    ok(leader.post(f"{path}/start"))
    assert place_in(code, members[0]).table()["game"] == "quiddler"


@pytest.mark.parametrize(("game", "option"), [("set", "six_sets"), ("quiddler", "solitaire")])
def test_everyone_gets_the_same_puzzle_even_a_latecomer(site, game, option):
    leader, code, members = new_club(site, 2, game, 1, **{option: True})
    ok(leader.post(f"/api/classes/{code}/start"))
    first = place_in(code, members[0]).code
    members += enrol(site, code, 1)
    assert len(ok(leader.post(f"/api/classes/{code}/start"))["tables"]) == 3
    assert place_in(code, members[0]).code == first
    views = [place_in(code, member).view() for member in members]
    assert len({str(view.get("board") or view["columns"]) for view in views}) == 1


def test_a_table_size_that_the_game_cannot_have_is_refused(site):
    plan = {"game": "quiddler", "table_size": 1}
    assert "2 to 8" in refused(site.player().post("/api/classes", plan), 422)
