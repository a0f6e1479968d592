from datetime import datetime

import pytest

from tercet.games.engine.errors import IllegalMove
from tercet.records.dailies import streak
from tercet.tables.actions import hosting
from tests.support.sets import is_set, triples

pytestmark = pytest.mark.anyio


async def solve(room, player, day, at):
    room.clock.now = datetime.fromisoformat(at).timestamp()
    room.table = await room.hall.create(player, "set", {"daily": day})
    await room.table.act(hosting.start, player)
    for cards in filter(is_set, triples(room.shown.view.board)):
        await room.move(player, "claim", cards=cards)


async def streak_on(room, player, day):
    return await room.hall.store.read(streak, player.id, "set", day)


@pytest.mark.parametrize("zone", ["-12:00", "-03:30", "+00:00", "+05:45", "+14:00"])
async def test_a_day_lasts_from_midnight_to_midnight_in_any_zone(room, zone):
    ann = await room.person()
    await solve(room, ann, "2027-02-28", f"2027-02-28T00:00:00{zone}")
    await solve(room, ann, "2027-03-01", f"2027-03-01T23:59:59{zone}")
    days = ["2027-03-01", "2027-03-02", "2027-03-03"]
    assert [await streak_on(room, ann, day) for day in days] == [2, 2, 0]


async def test_a_day_that_has_come_nowhere_is_refused(room):
    with pytest.raises(IllegalMove, match="anywhere yet"):
        await solve(room, await room.person(), "2027-03-01", "2027-02-28T23:59:59+14:00")


async def test_an_earlier_day_can_be_played_but_mends_no_streak(room):
    ann = await room.person()
    await solve(room, ann, "2027-03-05", "2027-03-05T20:00:00Z")
    await solve(room, ann, "2027-03-04", "2027-03-05T20:10:00Z")
    assert room.shown.result.winners == [0]
    assert await streak_on(room, ann, "2027-03-05") == 1
