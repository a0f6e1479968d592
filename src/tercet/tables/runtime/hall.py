"""All the tables of one process. They load on demand."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from typing import Annotated

from pydantic import Field

from tercet.clock import Clock
from tercet.db.errors import Conflict
from tercet.db.store import Store
from tercet.games.engine.errors import IllegalMove, Unavailable
from tercet.games.engine.model import Json, Time
from tercet.games.registry.setup import for_school
from tercet.people.players import Player
from tercet.refusals import PRINTABLE
from tercet.tables import saved
from tercet.tables.actions.opening import clean_code, new_table, with_fresh_codes
from tercet.tables.commits import Commit
from tercet.tables.runtime.player_changes import PlayerChanges
from tercet.tables.runtime.policies import Organisers, Policies
from tercet.tables.runtime.storage import FollowUp, Loaded, Storage
from tercet.tables.runtime.table import LiveTable
from tercet.tables.runtime.wake_ups import SleepDetector
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import TableRecord
from tercet.tables.state.snapshot import restored
from tercet.workers import Workers

OpeningId = Annotated[
    str,
    Field(
        min_length=1,
        max_length=64,
        pattern=PRINTABLE,
        description="The same player sending the same id gets the same table.",
    ),
]


class Hall:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        workers: Workers,
        *,
        school: bool = False,
        follow_ups: Sequence[FollowUp],
        organisers: Organisers,
    ) -> None:
        self.store = store
        self.school = school
        self.clock = clock
        self.workers = workers
        self.sleep_detector = SleepDetector(self.clock, self._wake_all_from_sleep)
        self.policies = Policies(store, organisers, lambda: self.in_memory)
        self.player_changes = PlayerChanges(store, lambda: self.in_memory)
        self._storage = Storage(store, workers, follow_ups)
        self._live: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._times_locks_lost = 0
        self.on_locks_lost: list[Callable[[], None]] = []
        store.on_locks_lost = self._let_all_go

    @property
    def in_memory(self) -> list[LiveTable]:
        return list(self._live.values())

    def permitted(self, game: str, options: Json) -> Json:
        return options | for_school(game) if self.school else options

    async def create(
        self,
        host: Player,
        game: str,
        options: Json,
        *,
        sit: bool = True,
        access: Json | None = None,
    ) -> LiveTable:
        options = self.permitted(game, options)

        async def store_new_table() -> TableRecord:
            record = new_table(host, game, options, self.clock(), sit, access or {})
            await self.store.commit(Commit(created=record))
            return record

        record = await with_fresh_codes(store_new_table)
        # With one process, nothing can have changed it, so it need not be read back.
        if not self.store.shared and not (
            record.code in self._live or record.code in self._loading
        ):
            self._take_in(Loaded(restored(record, ()), set()))
        table = await self.open(record.code)
        await self.policies.refresh(table)
        await table.visit(host)
        return table

    async def open(self, typed_code: str) -> LiveTable:
        code = clean_code(typed_code)
        # A loop, because another request that waited for this load may have handed the table back.
        while (table := self._live.get(code)) is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            await asyncio.shield(self._loading[code])
        table.last_used = self.clock()
        return table

    async def act_at_each(
        self,
        codes: Iterable[str],
        action: Callable[[Draft, Player], Awaitable[None] | None],
        player: Player,
    ) -> None:
        """Does the action at each table that allows it now. It must be safe to do twice."""
        held_elsewhere: Unavailable | None = None
        for code in codes:
            try:
                table = await self.open(code)
                with suppress(IllegalMove):
                    await table.act(action, player)
                self.hand_back(table)
            except Unavailable as refusal:
                held_elsewhere = refusal
        if held_elsewhere:
            raise held_elsewhere  # The proxy tries the next process, which does its own tables.

    def hand_back(self, table: LiveTable) -> None:
        """Unloads an idle table, since the proxy may send its requests to another process."""
        in_use = table.watching or table.has_requests or table.snapshot.record.is_matching
        if self.store.shared and not in_use:
            table.close()

    async def rename(self, player: Player) -> None:
        await self.player_changes.rename(player)

    async def close(self) -> None:
        tasks = [table.task for table in self.in_memory]
        self.sleep_detector.stop()
        self._let_all_go()
        await asyncio.gather(*tasks, self.policies.close(), self.player_changes.close())
        await self.store.close()

    def _let_all_go(self) -> None:
        self._times_locks_lost += 1
        for tell in self.on_locks_lost:
            tell()
        gone, self._live = self._live, {}
        for table in gone.values():
            table.close()

    def _forget(self, table: LiveTable) -> None:
        code = table.snapshot.record.code
        if self._live.get(code) is table:
            del self._live[code]
            self.store.unlock(code)

    def _wake_all_from_sleep(self, fell_asleep_at: Time) -> None:
        for table in self.in_memory:
            table.wake_from_sleep(fell_asleep_at)

    def _take_in(self, loaded: Loaded) -> LiveTable:
        table = LiveTable(
            loaded, self._storage, self.clock, self.workers, self.sleep_detector, self._forget
        )
        self._live[loaded.snapshot.record.code] = table
        return table

    async def _load(self, code: str) -> LiveTable:
        try:
            if not await self.store.lock(code):
                raise Unavailable(
                    "Another process has this table. Try again in a moment.", code="table_reloading"
                )
            try:
                return self._take_in(await self._read_under_lock(code))
            except Exception:
                self.store.unlock(code)
                raise
        finally:
            del self._loading[code]

    async def _read_under_lock(self, code: str) -> Loaded:
        losses = self._times_locks_lost
        loaded = await self._storage.load(code, school=self.school)
        if losses != self._times_locks_lost:
            raise Unavailable("The database went away for a moment. Try again.")
        return loaded


async def open_once(
    hall: Hall, player: Player, id: str | None, create: Callable[[Json], Awaitable[LiveTable]]
) -> LiveTable:
    """`create` is given fields for the new table's record."""
    if id is None:
        return await create({})
    key = f"{player.id}/{id}"
    if (code := await hall.store.read(saved.opened_with, key)) is None:
        try:
            return await create({"opening_key": key})
        except Conflict:  # Its twin was stored first.
            if (code := await hall.store.read(saved.opened_with, key)) is None:
                raise
    return await hall.open(code)
