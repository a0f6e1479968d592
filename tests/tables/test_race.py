"""The order of a race. How often the right player wins on a real clock is in the benchmarks."""

import asyncio
import re

import pytest

from tercet.games.engine.errors import TooLate
from tercet.games.setgame.play.moves import Claim
from tercet.tables.actions.playing import Attempt
from tercet.tables.runtime.watchers import Race, Watcher, Watchers
from tests.support.sets import a_set

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("db", ["sqlite"], indirect=True)]

CLAIM = Claim(cards=())


async def judged(room, *round_trips):
    """The order in which moves that arrive together, from these connections, are let through."""
    race, order = await race_between(room, round_trips), []

    async def enter(seat):
        await race.enter(room.table.snapshot, seat, CLAIM, round_trips[seat])
        order.append(seat)

    await asyncio.gather(*map(enter, range(len(round_trips))))
    return order


async def race_between(room, round_trips):
    people = await room.start(people=len(round_trips))
    connections = zip(people, round_trips, strict=True)
    return Race(Watchers(Watcher(person.id, [trip], print) for person, trip in connections))


async def test_of_moves_that_arrive_together_the_one_from_farthest_was_made_first(room):
    assert await judged(room, 0.01, 0.19, 0.1) == [1, 2, 0]


async def test_no_more_than_200_ms_is_credited(room):
    assert await judged(room, 0.2, 5.0) == [0, 1]


@pytest.mark.parametrize("slowest", [0.0, 0.05, 0.051])
async def test_a_move_that_no_rival_could_still_beat_does_not_wait(room, slowest):
    race = await race_between(room, [0.05, slowest])
    entering = race.enter(room.table.snapshot, 0, CLAIM, 0.05)
    with pytest.raises(StopIteration):
        entering.send(None)


@pytest.mark.parametrize("call", [False, True])
async def test_the_beaten_player_is_told_by_whom_and_by_how_much(room, call):
    near, far = await room.start(call=call)
    claim = {"type": "claim", "cards": a_set(room.shown.view.board)}
    attempt = Attempt("race", {"type": "call"} if call else claim)
    with room.table.watched_by(near.id, [0.01]), room.table.watched_by(far.id, [0.9, 0.19]):
        moves = room.table.play(near, attempt, 0.01), room.table.play(far, attempt, 0.19)
        beaten, won = await asyncio.gather(*moves, return_exceptions=True)
    view = room.shown.view
    assert (won, type(beaten)) == (None, TooLate)
    assert re.fullmatch(r"Too late: Ben was \d+ ms faster\.", str(beaten))
    assert (view.caller, view.scores) == ((1, [0, 0]) if call else (None, [0, 1]))
    assert (beaten.code, beaten.facts["name"]) == ("beaten", "Ben")
    assert view.locked == [False, False]
