"""How each game stands. A game is folded again only after it has changed, and outside the hall."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field

from tercet.games.engine.model import Seat, Time
from tercet.games.engine.offers.glance import Glance
from tercet.store.queries.play import tables
from tercet.store.rows import ChangeRecord, TableRecord
from tercet.store.store import Store
from tercet.tables.state.snapshot import restored

_REMEMBERED = 20_000

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Position:
    glance: Glance = field(default_factory=Glance)
    scores: tuple[int, ...] = ()
    winners: tuple[Seat, ...] = ()
    moved_at: Time | None = None


class Positions:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: OrderedDict[str, tuple[int, Position]] = OrderedDict()

    async def of(self, record: TableRecord, seq: int) -> Position:
        """`seq` is that of the table's latest logged change."""
        if record.status == "waiting":
            return Position()
        known = self._known.get(record.code)
        if known is None or known[0] != seq:
            stored = await self._store.read(tables.with_history, record.code)
            known = seq, await asyncio.to_thread(_folded, *stored) if stored else Position()
        self._known[record.code] = known
        self._known.move_to_end(record.code)
        if len(self._known) > _REMEMBERED:
            self._known.popitem(last=False)
        return known[1]


def _folded(record: TableRecord, history: Sequence[ChangeRecord]) -> Position:
    try:
        table = restored(record, history)
    except Exception:  # One damaged game must not hide all the others.
        _log.exception("Table %s could not be read for a home page", record.code)
        return Position()
    glances, result = table.setup.offers.glances, table.game.result(table.state)
    return Position(
        glance=glances.glance(table.state) if glances else Glance(),
        scores=table.game.scores(table.state),
        winners=result.winners if result else (),
        moved_at=next((change.at for change in history if change.seq == table.stage_seq), None),
    )
