"""The stored schedules. A finished game is read only when its player asks for their practice."""

import asyncio
from collections.abc import Sequence

from sqlalchemy import Connection

from tercet.games.engine.model import Time
from tercet.games.engine.offers.practice import Exercise
from tercet.practice import jobs
from tercet.practice.schedule import Schedule, Verdict, after_a_try, with_games
from tercet.store.queries.play import tables
from tercet.store.queries.records import practice
from tercet.store.store import Store
from tercet.workers import WORKER

RECENT_GAMES = 20
RECENT_SECONDS = 30 * 86400


class Schedules:
    def __init__(self, store: Store) -> None:
        self._store = store
        # One game at a time, so that hints and deals never queue behind a night's games.
        self._one_at_a_time = asyncio.Lock()

    async def as_stored(self, player_id: str, game: str) -> Schedule:
        return Schedule(**await self._store.read(practice.schedule_of, player_id, game))

    async def up_to_date(self, player_id: str, game: str, now: Time) -> Schedule:
        schedule = await self.as_stored(player_id, game)
        recent = await self._store.read(
            practice.recent_games, player_id, game, now - RECENT_SECONDS, RECENT_GAMES
        )
        found = {}
        for code in recent:
            if code not in schedule.games_read:
                exercises = await self._exercises_in(code, player_id)
                if exercises is not None:
                    found[code] = exercises
        if not found:
            return schedule

        def take_in(connection: Connection) -> None:
            held = Schedule(**practice.hold(connection, player_id, game))
            practice.replace(connection, player_id, game, with_games(held, found, recent, now))

        await self._store.write(take_in)
        return await self.as_stored(player_id, game)

    async def note_try(
        self, player_id: str, game: str, id: str, seconds: float | None, now: Time
    ) -> tuple[Schedule, Verdict]:
        noted: list[tuple[Schedule, Verdict]] = []

        def note(connection: Connection) -> None:
            held = Schedule(**practice.hold(connection, player_id, game))
            schedule, verdict = after_a_try(held, id, seconds, now)
            practice.replace(connection, player_id, game, schedule)
            noted.append((schedule, verdict))

        await self._store.write(note)
        return noted[-1]

    async def _exercises_in(self, code: str, player_id: str) -> Sequence[Exercise] | None:
        """None while others in a class are still playing the same cards."""
        async with self._one_at_a_time:
            if (stored := await self._store.read(tables.with_history, code)) is None:
                return ()
            record, changes = stored
            in_a_class = record.classroom is not None
            if in_a_class and await self._store.read(tables.class_still_plays, record):
                return None
            own = (at for at in record.seats_of(player_id) if not record.seats[at].guest)
            if (seat := next(own, None)) is None:
                return ()
            events = [event for change in changes for event in change.events]
            return await WORKER.run(jobs.exercises, record.game, record.options, events, seat)
