"""How a round's tables stand, for the leaders. It loads no table into the hall."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cachetools import LRUCache
from sqlalchemy import Connection, or_, select

from tercet.games.engine.game import AnyGame, fold
from tercet.games.engine.model import Json, Seat
from tercet.games.registry.setup import stored
from tercet.tables import saved
from tercet.tables.runtime.hall import Hall
from tercet.tables.schema import changes
from tercet.tables.state.record import TableRecord

_GAMES_KEPT = 1000


@dataclass(frozen=True, slots=True)
class Progress:
    """A table, with the events that took it from an earlier `seq` to this one."""

    record: TableRecord
    seq: int
    events: list[Json]


def since(connection: Connection, seqs: Mapping[str, int]) -> list[Progress]:
    """For each table's code, what came after that `seq`. All the tables share three queries."""
    records = saved.find_all(connection, list(seqs))
    newer = or_(*((changes.c.code == code) & (changes.c.seq > seq) for code, seq in seqs.items()))
    query = select(changes.c.code, changes.c.seq, changes.c.events).where(newer)
    latest, events = dict(seqs), defaultdict[str, list[Json]](list)
    for change in connection.execute(query.order_by(changes.c.code, changes.c.seq)):
        latest[change.code] = change.seq
        events[change.code] += change.events
    return [Progress(record, latest[record.code], events[record.code]) for record in records]


@dataclass(frozen=True, slots=True)
class TableOverview:
    record: TableRecord
    scores: tuple[int, ...] = ()
    winners: tuple[Seat, ...] = ()


@dataclass(frozen=True, slots=True)
class _Folded:
    """A stored game's state, as of `seq`. It is None until cards are dealt."""

    seq: int = 0
    state: Any = None


# By table code. A log only grows, so an entry is never wrong.
_recent: LRUCache[str, _Folded] = LRUCache(_GAMES_KEPT)


async def overviews(hall: Hall, codes: Sequence[str]) -> list[TableOverview]:
    """Of those that exist, in the order asked for."""
    found = {
        snapshot.record.code: _overview(snapshot.record, snapshot.game, snapshot.state)
        for table in hall.in_memory
        if (snapshot := table.snapshot).record.code in codes
    }
    if known := {code: _recent.get(code, _Folded()) for code in codes if code not in found}:
        seqs = {code: folded.seq for code, folded in known.items()}
        news = await hall.store.read(since, seqs)
        # On a thread, because the first look at a round folds every game from its start.
        caught_up = await hall.workers.on_thread(
            lambda: [_caught_up(known[each.record.code], each) for each in news]
        )
        for folded, overview in caught_up:
            if folded.state is not None:  # An unstarted table expires, and frees its code.
                _recent[overview.record.code] = folded
            found[overview.record.code] = overview
    return [found[code] for code in codes if code in found]


def _caught_up(folded: _Folded, progress: Progress) -> tuple[_Folded, TableOverview]:
    setup = stored(progress.record.game, progress.record.options)
    state = folded.state
    if progress.events:  # A table that is counting down has none.
        state = fold(setup.game.apply, state, setup.events(progress.events))
    return _Folded(progress.seq, state), _overview(progress.record, setup.game, state)


def _overview(record: TableRecord, game: AnyGame, state: Any) -> TableOverview:
    if state is None:
        return TableOverview(record)
    if result := game.result(state):
        return TableOverview(record, result.scores, result.winners)
    return TableOverview(record, game.scores(state))
