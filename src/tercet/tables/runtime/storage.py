"""A table's way to and from the database."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tercet.games.engine.errors import Unavailable
from tercet.metrics import GAMES, MOVES
from tercet.store.errors import CodeTaken, Conflict, StoreError
from tercet.store.queries.play import tables
from tercet.store.rows import TableRecord
from tercet.store.store import Store
from tercet.tables.errors import NoSuchTable, Overtaken
from tercet.tables.runtime.follow_ups import FollowUp
from tercet.tables.state.draft import Draft
from tercet.tables.state.school import with_school_defaults
from tercet.tables.state.snapshot import Snapshot, restored

_log = logging.getLogger(__name__)


class Loaded(NamedTuple):
    snapshot: Snapshot
    moves_made: set[tuple[str, str]]
    """Each is a player's id and their id for the move."""


class Storage:
    def __init__(self, store: Store, follow_ups: Sequence[FollowUp]) -> None:
        self._store = store
        self._follow_ups = follow_ups

    @property
    def shared(self) -> bool:
        return self._store.shared

    async def load(self, code: str, *, school: bool = False) -> Loaded:
        if (stored := await self._store.read(tables.with_history, code)) is None:
            raise NoSuchTable(f"There is no table with the code {code}.", table=code)
        record, history = with_school_defaults(*stored) if school else stored
        made = {(c.player_id, c.move_id) for c in history if c.player_id and c.move_id}
        return Loaded(await asyncio.to_thread(restored, record, history), made)

    async def commit(self, draft: Draft) -> Snapshot:
        """Stores the draft with all that follows from it, and gives the table as it then is."""
        if not draft.changed:
            if self.shared:
                await self._check_not_overtaken(draft.before)
            return draft.before
        after = draft.sealed()
        writes = [follow_up(draft.before, after, draft.now) for follow_up in self._follow_ups]
        try:
            await self._store.commit(draft.as_commit(tuple(filter(None, writes))))
        except CodeTaken:
            raise
        except StoreError as error:
            _log.error("Table %s could not be saved: %s", after.record.code, error)
            if isinstance(error, Conflict):
                raise Overtaken from error
            raise Unavailable(
                f"The server could not save that ({error}). "
                "Is its disk full, or its database down?",
                code="not_saved",
            ) from error
        if draft.move_key:
            MOVES.inc()
        if after.record.status != draft.before.record.status:
            _note_stage(after.record)
        return after

    async def _check_not_overtaken(self, table: Snapshot) -> None:
        """This process may have lost its lock and not know yet. A commit would have found out."""
        with suppress(StoreError):
            if await self._store.read(tables.latest_seq, table.record.code) > table.seq:
                raise Overtaken


def _note_stage(record: TableRecord) -> None:
    stage = "dealt" if record.status == "playing" else "finished"
    GAMES.labels(record.game, stage).inc()
    bots = sum(seat.bot is not None for seat in record.seats)
    seats = len(record.seats)
    _log.info("Table %s %s: %s, seats %s, bots %s", record.code, stage, record.game, seats, bots)
