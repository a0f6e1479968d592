"""A game over days that waits and waits for someone."""

import pytest

from tercet.games.engine.errors import IllegalMove
from tercet.refusals import NotYours
from tercet.tables import saved
from tercet.tables.actions import hosting, seating
from tests.support.room import pass_turn

pytestmark = pytest.mark.anyio

DAY = 24 * 3600


async def waiting_for_the_third(room):
    ann, ben, cat = await room.start(people=3, game="quiddler", pace="days", seed=None)
    await pass_turn(room, ann)
    await pass_turn(room, ben)
    return ann, ben, cat


async def days_pass(room, days):
    await room.restart(down_for=days * DAY)
    await room.table.visit(None)


async def test_the_table_wakes_by_itself_for_a_reminder_after_three_days(room):
    *_, cat = await waiting_for_the_third(room)
    for days, reminded in [(2.9, []), (0.2, [cat.id])]:
        await room.restart(down_for=days * DAY, reopen=False)
        await room.settle()
        (record,) = await room.hall.store.read(saved.find_all, [room.code])
        assert record.reminded == reminded


async def test_after_fourteen_days_any_other_may_end_it_and_only_the_absent_ranks_last(room):
    _, ben, cat = await waiting_for_the_third(room)
    await days_pass(room, 13.9)
    await room.move(cat, "arrange", words=[])  # Looking at the cards is not playing them.
    with pytest.raises(NotYours):
        await room.table.act(hosting.end, ben)
    await days_pass(room, 0.2)
    assert (room.present, room.shown.paused) == ([True, True, False], False)
    assert room.shown.abandoned == [2]
    with pytest.raises(NotYours):
        await room.table.act(hosting.end, cat)
    await room.table.act(hosting.end, ben)
    assert (room.shown.rated, room.shown.ranked_last) == (True, [2])


async def test_a_bot_plays_an_abandoned_seat_until_its_owner_is_back(room):
    ann, ben, cat = await waiting_for_the_third(room)
    with pytest.raises(IllegalMove):
        await room.table.act(seating.stand_in, ben, 2, 1)
    await days_pass(room, 14)
    await room.table.act(seating.stand_in, ben, 2, 1)
    await room.until(lambda table: table.awaited == [0])
    await days_pass(room, 1)
    assert (room.shown.seats[2].bot, room.present) == (1, [True, True, False])
    await room.table.visit(cat)
    assert (room.shown.seats[2].bot, room.present) == (None, [True] * 3)
    with pytest.raises(NotYours):
        await room.table.act(hosting.end, ben)
    await pass_turn(room, ann)


async def test_a_move_ends_the_absence(room):
    *_, cat = await waiting_for_the_third(room)
    await days_pass(room, 20)
    await days_pass(room, 1)
    await room.move(cat, "draw", source="deck")
    assert room.present == [True] * 3
    assert room.table.snapshot.state.roster.absent == set()


@pytest.mark.parametrize(("days", "last"), [(1, [0]), (15, [])])
async def test_giving_a_seat_away_is_free_only_once_it_is_abandoned(room, days, last):
    ann, *_ = await waiting_for_the_third(room)
    await days_pass(room, days)
    cat_again = await room.person()
    await room.table.act(seating.ask_for_seat, cat_again, 2)
    await room.table.act(seating.answer_seat_request, ann, cat_again.id, True)
    assert room.shown.ranked_last == last
