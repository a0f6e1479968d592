import pytest

from tests.support.in_process import InProcess
from tests.support.server import ok, refused
from tests.support.sets import a_set


def names(table):
    return [seat["name"] for seat in table["seats"]]


def test_the_host_adds_and_removes_bots(server):
    ann, ben = server.table(bots=[4, 4], start=False)
    assert names(ann.table())[2:] == ["Fox", "Fox 2"]
    refused(ben.post("/seats", {"bot": 1}), 403)
    refused(ben.request("DELETE", "/seats/2"), 403)
    refused(ben.post("/start"), 403)
    assert names(ok(ann.request("DELETE", "/seats/2")))[2:] == ["Fox 2"]


def test_sitting_twice_takes_one_seat_and_a_table_fills_up(server):
    ann, _ = server.table(bots=[1] * 6, start=False)
    assert len(ok(ann.post("/seats", {}))["seats"]) == 8
    assert "full" in refused(server.player().at(ann.code).post("/seats", {}), 409)


def test_a_latecomer_joins_at_zero_or_takes_over_a_bot(server):
    (ann,) = server.table(people=1, bots=[1])
    ben, cat = (server.player(name).at(ann.code) for name in ("Ben", "Cat"))
    refused(ben.post("/seats/0/take-over"), 403)
    assert ok(ben.post("/seats/1/take-over"))["you"] == 1
    table = ok(cat.post("/seats", {}))
    assert (names(table), table["view"]["scores"]) == (["Player 0", "Ben", "Cat"], [0, 0, 0])
    assert [seat["bot"] for seat in table["seats"]] == [None] * 3


def test_leaving_passes_the_host_on_and_the_last_to_leave_ends_the_game(server):
    ann, ben = server.table(bots=[1])
    refused(ben.request("DELETE", "/seats/0"), 403)
    table = ok(ann.request("DELETE", "/seats/0"))
    assert (table["you"], table["host"], table["seats"][0]["left"]) == (None, ben.id, True)
    refused(ann.move("no_set"), 403)
    assert ok(ben.request("DELETE", "/seats/1"))["status"] == "finished"


def test_a_lost_seat_is_reclaimed_with_the_hosts_approval(server):
    ann, ben = server.table()
    ok(ben.move("claim", cards=a_set(ben.view()["board"])))
    again = server.player("New phone").at(ann.code)
    answer = f"/reclaims/{again.id}"
    ok(again.post("/seats/1/reclaim"))
    refused(again.post(answer, {"approve": True}), 403)
    assert ok(ann.post(answer, {"approve": False}))["reclaims"] == []
    assert again.table()["you"] is None
    ok(again.post("/seats/1/reclaim"))
    ok(ann.post(answer, {"approve": True}))
    assert (again.table()["you"], again.view()["scores"], ben.table()["you"]) == (1, [0, 1], None)


def test_a_new_name_shows_at_the_table(server):
    ann, ben = server.table()
    ok(ben.player.request("PATCH", "/api/me", {"name": "  Ben \n Dickson "}))
    assert names(ann.table())[1] == "Ben Dickson"


@pytest.mark.both_databases
def test_a_request_for_a_seat_goes_with_its_askers_profile(db):
    with InProcess(db) as site:
        ann, _ = site.table()
        asker = site.player("Zoe")
        assert ok(asker.at(ann.code).post("/seats/1/reclaim"))
        assert "Zoe" in ann.get().text
    with InProcess(db) as restarted:
        asker.server = ann.server = restarted
        assert asker.request("DELETE", "/api/me").is_success
        assert ann.table()["reclaims"] == []
