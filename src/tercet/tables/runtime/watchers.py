"""The connections that are looking at a table, and fair races between them.

Competing moves are judged in the order of players' reactions, not of arrival. A board reaches a
player half a round trip late, and their move takes the other half to come back. So a move is dated
at its arrival less its connection's round trip, which the server measures.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from time import perf_counter

from tercet.games.engine.errors import Refusal, TooLate
from tercet.games.engine.model import Model, Seat
from tercet.tables.state.policy import Names, name_of
from tercet.tables.state.snapshot import Snapshot

MOST_CREDIT = 0.2
# Equal connections differ by about this much, which is not worth anyone's wait.
_JITTER = 0.002
_WINS_REMEMBERED, _WIN_SECONDS = 4, 3


@dataclass(eq=False, slots=True)
class Watcher:
    """`tell` is called when the table has changed, and must not make the table wait."""

    player_id: str | None
    round_trips: Sequence[float]
    tell: Callable[[], None]

    @property
    def round_trip(self) -> float:
        """The lowest of the recent ones, because queueing only ever makes one longer."""
        return min(self.round_trips) if self.round_trips else 0.0


class Watchers(set[Watcher]):
    def tell(self, only: str | None = None) -> None:
        """Everyone, or only this player's connections."""
        for watcher in self:
            if only is None or watcher.player_id == only:
                watcher.tell()

    def slowest_round_trip(self, of: Collection[str]) -> float:
        return max([each.round_trip for each in self if each.player_id in of], default=0.0)


@dataclass(order=True, slots=True)
class Entry:
    reacted: float
    seat: Seat = field(compare=False)
    move: Model = field(compare=False)
    turn: asyncio.Future[None] | None = field(default=None, compare=False)


class Race:
    def __init__(self, watchers: Watchers) -> None:
        self._watchers = watchers
        self._waiting: list[Entry] = []
        self._wins: deque[Entry] = deque(maxlen=_WINS_REMEMBERED)

    async def enter(
        self, table: Snapshot, seat: Seat, move: Model, round_trip: float
    ) -> Entry | None:
        """Returns once no rival can still beat this move. A move that is no race gets no entry."""
        races = table.setup.offers.races
        if races is None or table.state is None or not races.is_race(table.state, move):
            return None
        rivals = set(table.record.people) - {table.record.seats[seat].owner}
        credit = min(round_trip, MOST_CREDIT)
        entry = Entry(perf_counter() - credit, seat, move)
        wait = min(self._watchers.slowest_round_trip(rivals), MOST_CREDIT) - credit
        if wait > _JITTER or self._waiting:
            loop = asyncio.get_running_loop()
            entry.turn = loop.create_future()
            heappush(self._waiting, entry)
            loop.call_later(max(0.0, wait), self._release_up_to, entry)
            await entry.turn
        return entry

    def note_win(self, entry: Entry | None, before: Snapshot, after: Snapshot) -> None:
        races = before.setup.offers.races
        if entry and races and races.won_race(before.state, after.state, entry.seat):
            self._wins.appendleft(entry)

    def explained(
        self, refusal: Refusal, entry: Entry | None, table: Snapshot, names: Names
    ) -> Refusal:
        """The refusal, saying who was faster if it is for losing a race."""
        races = table.setup.offers.races
        if not (entry and races and isinstance(refusal, TooLate)):
            return refusal
        for win in self._wins:
            lead = entry.reacted - win.reacted
            if lead < _WIN_SECONDS and win.seat != entry.seat and races.beats(win.move, entry.move):
                seat, ms = table.record.seats[win.seat], max(1, round(1000 * lead))
                name, bot = name_of(seat, names), seat.player_id is None
                detail = f"Too late: {name} was {ms} ms faster."
                return TooLate(detail, code="beaten", name=name, bot=bot, ms=ms)
        return refusal

    def _release_up_to(self, last: Entry) -> None:
        while self._waiting and self._waiting[0] <= last:
            turn = heappop(self._waiting).turn
            if turn and not turn.cancelled():
                turn.set_result(None)
