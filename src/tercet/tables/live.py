"""A table in memory. Changes pass through it one at a time: decide, commit, then show."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Concatenate, ParamSpec

from tercet.engine.errors import TooLate
from tercet.engine.model import Model, Seat, Time
from tercet.store.errors import Conflict, StoreError
from tercet.store.records import ChangeRecord, Player, TableRecord
from tercet.store.store import Store
from tercet.tables import playing, seating
from tercet.tables.bots import RETRY_SECONDS, Bots, Outlook, outlook
from tercet.tables.draft import Draft
from tercet.tables.errors import Unavailable
from tercet.tables.presence import Presence
from tercet.tables.race import Race
from tercet.tables.snapshot import Snapshot, restored
from tercet.tables.upkeep import next_upkeep, upkeep
from tercet.tables.wire import Encoder

P = ParamSpec("P")
Clock = Callable[[], Time]

_log = logging.getLogger(__name__)


@dataclass(eq=False, slots=True)
class Watcher:
    """A connection. It has a flag and no backlog, so a slow reader gets only the newest view."""

    player_id: str | None
    round_trips: Sequence[float] = ()
    behind: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def round_trip(self) -> float:
        """The lowest of the recent ones, because a queue only ever adds to it."""
        return min(self.round_trips, default=0.0)


class LiveTable:
    def __init__(
        self,
        record: TableRecord,
        history: Sequence[ChangeRecord],
        store: Store,
        clock: Clock,
        on_close: Callable[["LiveTable"], None],
    ) -> None:
        self.closed = False
        self.last_used = clock()
        self._store = store
        self._on_close = on_close
        self._race = Race()
        self._clock = clock
        self._encoder = Encoder(restored(record, history))
        self._moves_made = {(c.player_id, c.move_id) for c in history if c.player_id and c.move_id}
        self._presence = Presence()
        self._watchers: set[Watcher] = set()
        self._bots = Bots(self._play_for_bot)
        self._queue = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def snapshot(self) -> Snapshot:
        return self._encoder.table

    @property
    def watching(self) -> set[str | None]:
        return {watcher.player_id for watcher in self._watchers}

    def encode(self, player_id: str | None) -> str:
        return self._encoder.encode(player_id, self._clock())

    async def act(
        self,
        action: Callable[Concatenate[Draft, Player, P], None],
        player: Player,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Makes a change on a player's behalf, or raises its refusal."""

        def change(draft: Draft) -> None:
            action(draft, player, *args, **kwargs)
            self._heard_from(player.id, draft.record)

        self._heard_from(player.id, self.snapshot.record)
        await self._enqueue(change)

    async def play(self, player: Player, attempt: playing.Attempt, round_trip: float = 0.0) -> None:
        self._presence.moved(player.id)
        if (player.id, attempt.id) in self._moves_made:
            return await self.visit(player)
        seat = playing.seat_for(self.snapshot.record, player, attempt)
        move = self.snapshot.setup.move(attempt.move)
        parsed = playing.Attempt(attempt.id, move, seat, attempt.seq)

        def change(draft: Draft) -> None:
            playing.play(draft, player, parsed, self._moves_made)

        self._heard_from(player.id, self.snapshot.record)
        return await self._play_fairly(seat, move, round_trip, change)

    async def visit(self, player: Player | None, *, awake: bool = False) -> None:
        """Brings the table up to date for a viewer. It can be looked at even if saving fails."""
        if player:
            self._heard_from(player.id, self.snapshot.record)
            if awake:
                self._presence.moved(player.id)
        with suppress(Unavailable):
            # A rename that another process served reaches this table with the player's next visit.
            renamed = self._store.shared and self.snapshot.record.status != "finished"
            await self._enqueue(
                partial(seating.rename, player=player) if player and renamed else None
            )

    @contextmanager
    def watched_by(
        self, player_id: str | None, round_trips: Sequence[float] = ()
    ) -> Iterator[Watcher]:
        watcher = Watcher(player_id, round_trips)
        watcher.behind.set()
        self._watchers.add(watcher)
        if player_id:
            self._presence.connected(player_id)
        try:
            yield watcher
        finally:
            self._watchers.remove(watcher)
            self.last_used = self._clock()
            if player_id:
                self._presence.disconnected(player_id)
                # A reload should not make anyone absent, so leaving counts as a request.
                self._heard_from(player_id, self.snapshot.record)
                self._set_alarm(next_upkeep(self.snapshot, self._presence, self._clock()))

    def close(self) -> None:
        self.closed = True
        self._bots.stop()
        self._set_alarm(None)
        self._tell_watchers()
        self._on_close(self)

    def _heard_from(self, player_id: str, record: TableRecord) -> None:
        if player_id in record.people:
            self._presence.heard_from(player_id, self._clock())

    async def _play_for_bot(self, seen: Outlook, move: Model) -> None:
        def change(draft: Draft) -> None:
            if outlook(draft.table, seen.seat) == seen:
                playing.make(draft, seen.seat, move)

        await self._play_fairly(seen.seat, move, 0.0, change)

    async def _play_fairly(
        self, seat: Seat, move: Model, round_trip: float, change: Callable[[Draft], None]
    ) -> None:
        table = self.snapshot
        game, seats = table.game, table.record.seats
        if table.state is None or not game.is_race(table.state, move):
            return await self._enqueue(change)
        rivals = {each.owner for each in seats} - {seats[seat].owner, None}
        slowest = max((w.round_trip for w in self._watchers if w.player_id in rivals), default=0.0)
        entry = await self._race.enter(seat, move, round_trip, slowest)

        def judge(draft: Draft) -> None:
            before = draft.state
            try:
                change(draft)
            except TooLate:
                if (winner := self._race.winner_over(entry, game)) is None:
                    raise
                lead = max(1, round(1000 * (entry.reacted - winner.reacted)))
                name = draft.seat(winner.seat).name
                raise TooLate(f"Too late: {name} was {lead} ms faster.") from None
            took_the_clock = game.on_the_clock(draft.state) == seat
            if took_the_clock or game.stage(draft.state) != game.stage(before):
                self._race.won(entry)

        return await self._enqueue(judge)

    async def _enqueue(self, change: Callable[[Draft], None] | None) -> None:
        # In a task of its own: a caller who goes away must not stop it between commit and show.
        await asyncio.shield(self._spawn(self._in_turn(change)))

    async def _in_turn(self, change: Callable[[Draft], None] | None) -> None:
        async with self._queue:
            if self.closed:
                raise Unavailable("This table is being reloaded. Try again in a moment.")
            # What time has done is committed first, and stands even if the change is refused.
            await self._commit(None)
            if change:
                await self._commit(change)

    async def _commit(self, change: Callable[[Draft], None] | None) -> None:
        draft = Draft(self.snapshot, self._presence, self._clock())
        if change:
            change(draft)
        upkeep(draft)
        if sealed := draft.sealed():
            table, commit = sealed
            try:
                await self._store.commit(commit)
            except StoreError as error:
                raise self._failed_to_save(error) from error
            if draft.move_key:
                self._moves_made.add(draft.move_key)
            self._encoder = Encoder(table)
            self._tell_watchers()
        if not self.closed:
            self._bots.plan(self.snapshot)
            self._set_alarm(next_upkeep(self.snapshot, self._presence, draft.now))

    def _failed_to_save(self, error: StoreError) -> Unavailable:
        _log.error("Table %s could not be saved: %s", self.snapshot.record.code, error)
        if isinstance(error, Conflict):
            self.close()
        self._set_alarm(self._clock() + RETRY_SECONDS)
        return Unavailable(
            f"The server could not save that ({error}). Is its disk full, or its database down?"
        )

    def _tell_watchers(self) -> None:
        for watcher in self._watchers:
            watcher.behind.set()

    def _set_alarm(self, at: Time | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        if at is not None and not self.closed:
            loop = asyncio.get_running_loop()
            self._alarm = loop.call_later(at - self._clock(), lambda: self._spawn(self.visit(None)))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
