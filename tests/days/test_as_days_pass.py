"""The home page and challenges, on a simulated clock."""

import pytest

from tercet.days import challenges, home
from tercet.days.home import games_of
from tercet.refusals import NotFound
from tests.support.room import Room, have_played

pytestmark = pytest.mark.anyio

DAY = 24 * 3600


@pytest.fixture
async def room(db):
    opened = Room(db)
    yield opened
    await opened.hall.close()


async def test_a_game_is_folded_once_for_each_change_and_never_enters_the_hall(room, monkeypatch):
    people = await room.start(game="quiddler", pace="days")
    mover, started_at = people[room.shown.view.turn], room.now
    await room.restart(down_for=DAY, reopen=False)
    folds, restored = [], home.restored
    monkeypatch.setattr(home, "restored", lambda *table: folds.append(1) or restored(*table))
    known = home.Positions(room.hall.store, room.workers)
    for person in people * 2:
        await games_of(room.hall, known, person.id)
    assert (len(folds), room.hall.in_memory) == (1, [])
    assert (await games_of(room.hall, known, mover.id)).your_turn[0].moved_at == started_at

    room.table = await room.hall.open(room.code)
    await room.move(mover, "draw", source="deck")
    assert (await games_of(room.hall, known, mover.id)).your_turn[0].moved_at == room.now
    assert len(folds) == 2


async def test_a_challenge_expires_and_can_then_be_made_afresh(room):
    ann, ben = await have_played(room)
    stale = await challenges.challenge(room.hall, ann, ben.id, "quiddler", "days")
    await room.restart(down_for=7 * DAY + 1, reopen=False)
    with pytest.raises(NotFound, match="no longer open"):
        await challenges.accept(room.hall, ben, stale.id)
    fresh = await challenges.challenge(room.hall, ben, ann.id, "quiddler", "days")
    assert (fresh.challenger_id, fresh.code) == (ben.id, None)
