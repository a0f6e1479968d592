"""Reviews of finished games: made in the worker from the stored events, and kept a while."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from cachetools import LRUCache
from pydantic import Field

from tercet.db.store import Store
from tercet.games.engine.model import Model, Seat
from tercet.games.engine.offers.review import Grade
from tercet.records import grades, jobs
from tercet.records.grades import GradedGame
from tercet.records.jobs import StoredGame
from tercet.refusals import NotFound
from tercet.tables import saved
from tercet.tables.actions.hosting import check_is_over
from tercet.tables.state.record import TableRecord
from tercet.workers import Workers

KEPT = 32


class ReviewProgress(Model):
    done: int
    parts: int = Field(description="0 unless a long review is being made just now.")


class Reviews:
    def __init__(self, store: Store, workers: Workers) -> None:
        self._store, self._workers = store, workers
        self._recent: LRUCache[str, asyncio.Task[bytes]] = LRUCache(KEPT)
        self._progress: dict[str, ReviewProgress] = {}
        # One at a time, so that the pool always has a process for hints and deals.
        self._one_at_a_time = asyncio.Lock()
        # Profiles queue here first, so that someone who opens a review waits for one game at most.
        self._one_profile_at_a_time = asyncio.Lock()

    async def as_json(self, record: TableRecord) -> bytes:
        """A whole table asks at once when its game ends, so all wait for the same task."""
        if record.status != "finished":  # The review will be wanted soon.
            self._workers.warm_up(jobs.load_games)
        check_is_over(record)
        task = self._recent.get(record.code)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = self._recent[record.code] = asyncio.create_task(self._make(record))
        return await asyncio.shield(task)

    def progress(self, code: str) -> ReviewProgress:
        return self._progress.get(code, ReviewProgress(done=0, parts=0))

    async def grade_one_more(self, player_id: str, game: str) -> list[GradedGame]:
        """Reviews the newest of a player's charted games that has no grade yet."""
        async with self._one_profile_at_a_time:
            games = await self._store.read(grades.latest, player_id, game)
            code = next((each.code for each in reversed(games) if each.grade is None), None)
            if code is None:
                return games
            for record in await self._store.read(saved.find_all, [code]):
                with suppress(NotFound):
                    await self.as_json(record)
            await self._store.write(grades.leave_out, player_id, code)
        return await self._store.read(grades.latest, player_id, game)

    async def _make(self, record: TableRecord) -> bytes:
        stored = await self._store.read(saved.with_history, record.code)
        events = [event for change in stored[1] for event in change.events] if stored else []
        if not events:
            raise NotFound(
                "No cards were dealt at this table, so there is nothing to review.",
                code="nothing_to_review",
            )
        game = StoredGame(record.game, record.options, events)
        async with self._one_at_a_time:
            if not jobs.is_graded(game):
                return await self._workers.in_process(jobs.review_as_json, game)
            review, by_seat = await self._in_parts(record.code, game)
        await self._store.write(grades.keep, record, by_seat)
        return review

    async def _in_parts(self, code: str, game: StoredGame) -> tuple[bytes, Mapping[Seat, Grade]]:
        count = await self._workers.in_process(jobs.review_parts, game)
        parts: list[object] = []
        try:
            for part in range(count):
                self._progress[code] = ReviewProgress(done=part, parts=count)
                parts.append(await self._workers.in_process(jobs.review_part, game, part))
            return await self._workers.in_process(jobs.graded_review, game, parts)
        finally:
            self._progress.pop(code, None)
