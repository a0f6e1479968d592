"""All the tables of one process. They load on demand, and leave memory when idle."""

import asyncio
import time
from contextlib import suppress

from tercet.store import players, tables
from tercet.store.errors import Conflict, StoreError
from tercet.store.records import Commit, Json, Player
from tercet.store.store import Store
from tercet.tables import seating
from tercet.tables.errors import NoSuchTable, Unavailable
from tercet.tables.live import Clock, LiveTable
from tercet.tables.opening import clean_code, new_table

IDLE_SECONDS = 120
_TIDY_SECONDS = 30
_CHECK_SECONDS = 1
_CODE_TRIES = 5


class Hall:
    def __init__(self, store: Store, clock: Clock = time.time) -> None:
        self.store = store
        self.clock = clock
        self._live: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._times_locks_lost = 0
        store.on_locks_lost = self._let_all_go

    async def create(self, host: Player, game: str, options: Json) -> LiveTable:
        for tries_left in reversed(range(_CODE_TRIES)):
            record = new_table(host, game, options, self.clock())
            try:
                await self.store.commit(Commit(created=record))
                break
            except Conflict:
                if not tries_left:
                    raise
        if not self.store.shared:  # No other process can have changed it, so it need not be read.
            self._live.setdefault(
                record.code, LiveTable(record, (), self.store, self.clock, self._forget)
            )
        table = await self.open(record.code)
        await table.visit(host)
        return table

    async def open(self, typed_code: str) -> LiveTable:
        code = clean_code(typed_code)
        if (table := self._live.get(code)) is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            table = await asyncio.shield(self._loading[code])
        table.last_used = self.clock()
        return table

    def hand_back(self, table: LiveTable) -> None:
        """For a request whose path had no code: the proxy may send that code to another process."""
        if self.store.shared and not table.watching:
            table.close()

    async def rename(self, player: Player) -> None:
        await self.store.write(players.rename, player)
        for table in list(self._live.values()):
            if any(seat.player_id == player.id for seat in table.snapshot.record.seats):
                with suppress(Unavailable):  # It is loading again, and so gets the new name.
                    await table.act(seating.rename, player)

    def let_idle_tables_go(self) -> None:
        for table in list(self._live.values()):
            if not table.watching and self.clock() - table.last_used > IDLE_SECONDS:
                table.close()

    async def expire_unstarted(self, seconds: float) -> None:
        await self.store.write(tables.delete_unstarted, self.clock() - seconds, set(self._live))

    async def tidy_forever(self, unstarted_seconds: float) -> None:
        while True:
            self.let_idle_tables_go()
            with suppress(StoreError):
                await self.expire_unstarted(unstarted_seconds)
            for _ in range(_TIDY_SECONDS // _CHECK_SECONDS):
                await asyncio.sleep(_CHECK_SECONDS)
                if self.store.shared:
                    with suppress(StoreError):  # To notice lost locks even while nobody moves.
                        await self.store.check()

    async def close(self) -> None:
        self._let_all_go()
        await self.store.close()

    def _let_all_go(self) -> None:
        self._times_locks_lost += 1
        gone, self._live = self._live, {}
        for table in gone.values():
            table.close()

    def _forget(self, table: LiveTable) -> None:
        code = table.snapshot.record.code
        if self._live.get(code) is table:
            del self._live[code]
            self.store.unlock(code)

    async def _load(self, code: str) -> LiveTable:
        try:
            if not await self.store.lock(code):
                raise Unavailable("Another process has this table. Try again in a moment.")
            try:
                self._live[code] = await self._read(code)
            except Exception:
                self.store.unlock(code)
                raise
            return self._live[code]
        finally:
            del self._loading[code]

    async def _read(self, code: str) -> LiveTable:
        losses = self._times_locks_lost
        if (stored := await self.store.read(tables.with_history, code)) is None:
            raise NoSuchTable(f"There is no table with the code {code}.")
        table = await asyncio.to_thread(LiveTable, *stored, self.store, self.clock, self._forget)
        if losses != self._times_locks_lost:
            raise Unavailable("The database went away for a moment. Try again.")
        return table
