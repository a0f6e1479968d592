"""Nobody is dealt into a game that they did not agree to."""

from contextlib import ExitStack

import pytest

from tercet.tables.actions import hosting, leaving, rematch
from tests.support.in_process import InProcess
from tests.support.server import ok


async def ask(room, player):
    """Moves the room on to the next table."""
    await room.table.act(rematch.open_next, player, room.table.watching)
    room.table = await room.hall.open(room.shown.rematch)
    await room.table.visit(player)


def names(room):
    return [seat.name for seat in room.shown.seats]


@pytest.mark.anyio
async def test_a_live_rematch_seats_those_who_are_still_there_and_follow_it(room):
    ann, *others = await room.start(4)
    ben, cat, dan = others
    with ExitStack() as pages:
        for each in (ann, ben, cat):
            pages.enter_context(room.table.watched_by(each.id))
        with room.table.watched_by(dan.id):
            await room.table.act(hosting.end, ann)
        await ask(room, ben)
    assert (names(room), room.shown.host) == (["Ann", "Ben", "Cat"], ann.id)
    await room.table.act(hosting.start, ann)  # She cannot take their time to step out away.
    assert room.shown.status == "waiting"
    await room.wait(5)
    assert (room.shown.status, names(room)) == ("playing", ["Ann", "Ben"])


@pytest.mark.anyio
@pytest.mark.parametrize("how", ["stands up", "closes the page"])
async def test_nothing_is_dealt_when_the_only_rival_steps_out(room, how):
    ann, ben = await room.start()
    with room.table.watched_by(ben.id):
        await room.table.act(hosting.end, ann)
        await ask(room, ann)
    with room.table.watched_by(ben.id):
        await room.table.visit(ben)
        if how == "stands up":
            await room.table.act(leaving.vacate, ben, 1)
    await room.wait(5)
    assert (room.shown.status, names(room), room.shown.starts_at) == ("waiting", ["Ann"], None)


@pytest.fixture
def site(db):
    with InProcess(db) as running:
        yield running


def over_days(site, people):
    places = site.table(people, game="quiddler", pace="days", rounds=2)
    ok(places[0].request("PATCH", "", {"locked": True}))
    ok(places[0].post("/end"))
    return places


def received(place):
    return ok(place.player.get("/api/me/home"))["challenges"]["received"]


def test_over_days_a_rematch_is_a_challenge_and_is_dealt_when_all_have_accepted(site):
    ann, ben, cat = over_days(site, 3)
    code = ok(ann.post("/rematch"))["rematch"]
    assert len(ann.player.at(code).table()["seats"]) == 1
    (challenge,) = received(ben)
    assert ok(ben.player.post(f"/api/challenges/{challenge['id']}/accept"))["code"] == code
    assert ann.player.at(code).table()["status"] == "waiting"
    table = ok(cat.player.at(code).post("/seats"))
    assert (table["status"], table["options"]["rounds"], received(cat)) == ("playing", 2, [])


def test_whoever_has_refused_or_is_deleted_is_left_out(site):
    ann, ben, cat, dan = over_days(site, 4)
    assert ben.player.request("PUT", "/api/me/refused/everyone").is_success
    assert cat.player.request("DELETE", "/api/me").is_success
    ok(ann.post("/rematch"))
    sent = ok(ann.player.get("/api/me/home"))["challenges"]["sent"]
    assert [each["rival_id"] for each in sent] == [dan.id]


def test_a_deleted_profile_is_not_seated_at_a_live_rematch(site):
    ann, ben = site.table()
    ok(ann.post("/end"))
    assert ben.player.request("DELETE", "/api/me").is_success
    table = ann.player.at(ok(ann.post("/rematch"))["rematch"]).table()
    assert [seat["player"] for seat in table["seats"]] == [ann.id]
