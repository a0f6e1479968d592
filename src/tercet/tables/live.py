"""A table in memory. Changes pass through it one at a time: decide, commit, then show."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec

from tercet.engine.model import Model, Time
from tercet.store import tables
from tercet.store.errors import Conflict, StoreError
from tercet.store.records import ChangeRecord, Player, TableRecord
from tercet.store.store import Store
from tercet.tables import playing
from tercet.tables.bots import RETRY_SECONDS, Bots, Outlook, outlook
from tercet.tables.draft import Draft
from tercet.tables.errors import Unavailable
from tercet.tables.presence import Presence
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
    behind: asyncio.Event = field(default_factory=asyncio.Event)


class LiveTable:
    def __init__(
        self, record: TableRecord, history: Sequence[ChangeRecord], store: Store, clock: Clock
    ) -> None:
        self.closed = False
        self.last_used = clock()
        self._store = store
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

    async def play(self, player: Player, attempt: playing.Attempt) -> None:
        self._presence.moved(player.id)
        await self.act(playing.play, player, attempt, self._moves_made)

    async def visit(self, player: Player | None, *, awake: bool = False) -> None:
        """Brings the table up to date for a viewer. It can be looked at even if saving fails."""
        if player:
            self._heard_from(player.id, self.snapshot.record)
            if awake:
                self._presence.moved(player.id)
        with suppress(Unavailable):
            await self._enqueue(None)

    @contextmanager
    def watched_by(self, player_id: str | None) -> Iterator[Watcher]:
        watcher = Watcher(player_id)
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

    def _heard_from(self, player_id: str, record: TableRecord) -> None:
        if player_id in record.people:
            self._presence.heard_from(player_id, self._clock())

    async def _play_for_bot(self, seen: Outlook, move: Model) -> None:
        def change(draft: Draft) -> None:
            if outlook(draft.table, seen.seat) == seen:
                playing.make(draft, seen.seat, move)

        await self._enqueue(change)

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
                await self._store.write(tables.save, commit)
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
        return Unavailable(f"The server could not save that ({error}), so nothing has changed.")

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
