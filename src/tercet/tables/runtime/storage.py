"""A table's way to and from the database, with all that follows from each change."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from tercet.db.database import Write
from tercet.db.errors import CodeTaken, Conflict, StoreError
from tercet.db.store import Store
from tercet.games.engine.errors import Unavailable
from tercet.games.engine.model import Time
from tercet.metrics import GAMES, MOVES
from tercet.refusals import NotFound
from tercet.tables import saved
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import TableRecord
from tercet.tables.state.snapshot import Snapshot, restored, with_school_defaults
from tercet.workers import Workers

FollowUp = Callable[[Snapshot, Snapshot, Time], Write | None]
"""Given a table before and after a change, it says what else to store."""

_log = logging.getLogger(__name__)


def has_ended(before: Snapshot, after: Snapshot) -> bool:
    return after.record.status == "finished" and before.record.status != "finished"


class NoSuchTable(NotFound):
    """The code is wrong, or its table has expired."""

    code = "no_such_table"


class Overtaken(Unavailable):
    """Another process has changed the table, so this one must let it go."""

    code = "table_reloading"

    def __init__(self) -> None:
        super().__init__("This table is being reloaded. Try again in a moment.")


class Loaded(NamedTuple):
    snapshot: Snapshot
    moves_made: set[tuple[str, str]]
    """Each is a player's id and their id for the move."""


class Storage:
    def __init__(self, store: Store, workers: Workers, follow_ups: Sequence[FollowUp]) -> None:
        self._store, self._workers = store, workers
        self._follow_ups = follow_ups

    @property
    def shared(self) -> bool:
        return self._store.shared

    async def load(self, code: str, *, school: bool = False) -> Loaded:
        if (stored := await self._store.read(saved.with_history, code)) is None:
            raise NoSuchTable(f"There is no table with the code {code}.", table=code)
        record, history = with_school_defaults(*stored) if school else stored
        made = {(c.player_id, c.move_id) for c in history if c.player_id and c.move_id}
        return Loaded(await self._workers.on_thread(restored, record, history), made)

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
            _log.error("Table %.2s... could not be saved: %s", after.record.code, error)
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
            if await self._store.read(saved.latest_seq, table.record.code) > table.seq:
                raise Overtaken


def _note_stage(record: TableRecord) -> None:
    stage = "dealt" if record.status == "playing" else "finished"
    GAMES.labels(record.game, stage).inc()
    bots = sum(seat.bot is not None for seat in record.seats)
    seats = len(record.seats)
    _log.info(
        "Table %.2s... %s: %s, seats %s, bots %s", record.code, stage, record.game, seats, bots
    )
