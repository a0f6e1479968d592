"""A player's list of unfinished tables."""

from tercet.days.routes.home import TABLES_LISTED
from tests.support.in_process import InProcess
from tests.support.server import ok


def test_an_old_table_that_waits_for_you_comes_first_however_many_are_newer(server):
    places = server.table(game="quiddler", pace="days")
    awaited = places[places[0].view()["turn"]]
    newer = [
        ok(awaited.player.post("/api/tables", {"game": "set", "sit": number % 2 == 0}))["code"]
        for number in range(TABLES_LISTED)
    ]
    listed = ok(awaited.player.get("/api/me/tables"))
    assert [table["code"] for table in listed] == [awaited.code, *reversed(newer[1:])]
    assert [table["your_turn"] for table in listed[:2]] == [True, False]


def test_a_countdown_that_ran_out_at_an_empty_table_is_not_listed_as_running(db):
    with InProcess(db) as site:
        (running, _), (lapsed, _) = site.table(start=False), site.table(start=False)
        ok(running.post("/start", {"countdown": 30}))
        ok(lapsed.post("/start", {"countdown": 5}))
    with InProcess(db) as restarted:
        restarted.wait(10)
        running.server = lapsed.server = restarted
        listed = [ok(each.player.get("/api/me/tables"))[0] for each in (running, lapsed)]
    assert [table["counting_down"] for table in listed] == [True, False]
