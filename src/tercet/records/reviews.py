"""Reviews of finished games: made in the worker from the stored events, and kept a while."""

import asyncio

from cachetools import LRUCache

from tercet.db.store import Store
from tercet.records.jobs import load_games, review_as_json
from tercet.refusals import NotFound
from tercet.tables import saved
from tercet.tables.actions.hosting import check_is_over
from tercet.tables.state.record import TableRecord
from tercet.workers import Workers

KEPT = 32


class Reviews:
    def __init__(self, store: Store, workers: Workers) -> None:
        self._store, self._workers = store, workers
        self._recent: LRUCache[str, asyncio.Task[bytes]] = LRUCache(KEPT)
        # One at a time, so that the pool always has a process for hints and deals.
        self._one_at_a_time = asyncio.Lock()

    async def as_json(self, record: TableRecord) -> bytes:
        """A whole table asks at once when its game ends, so all wait for the same task."""
        if record.status != "finished":  # The review will be wanted soon.
            self._workers.warm_up(load_games)
        check_is_over(record)
        task = self._recent.get(record.code)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = self._recent[record.code] = asyncio.create_task(self._make(record))
        return await asyncio.shield(task)

    async def _make(self, record: TableRecord) -> bytes:
        stored = await self._store.read(saved.with_history, record.code)
        events = [event for change in stored[1] for event in change.events] if stored else []
        if not events:
            raise NotFound(
                "No cards were dealt at this table, so there is nothing to review.",
                code="nothing_to_review",
            )
        async with self._one_at_a_time:
            return await self._workers.in_process(
                review_as_json, record.game, record.options, events
            )
