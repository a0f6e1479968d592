"""All the tables of one process. They load on demand, and leave memory when idle."""

import asyncio
import time

from tercet.store import players, tables
from tercet.store.errors import Conflict
from tercet.store.records import Commit, Json, Player
from tercet.store.store import Store
from tercet.tables import seating
from tercet.tables.errors import NotFound
from tercet.tables.live import Clock, LiveTable
from tercet.tables.opening import clean_code, new_table

IDLE_SECONDS = 120
_CODE_TRIES = 5


class Hall:
    def __init__(self, store: Store, clock: Clock = time.time) -> None:
        self.store = store
        self.clock = clock
        self._live: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}

    async def create(self, host: Player, game: str, options: Json) -> LiveTable:
        for tries_left in reversed(range(_CODE_TRIES)):
            record = new_table(host, game, options, self.clock())
            try:
                await self.store.write(tables.save, Commit(created=record))
                break
            except Conflict:
                if not tries_left:
                    raise
        table = await self.open(record.code)
        await table.visit(host)
        return table

    async def open(self, typed_code: str) -> LiveTable:
        code = clean_code(typed_code)
        table = self._live.get(code)
        if table is None or table.closed:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            table = await asyncio.shield(self._loading[code])
        table.last_used = self.clock()
        return table

    async def rename(self, player: Player) -> None:
        await self.store.write(players.rename, player)
        for table in list(self._live.values()):
            seated = any(seat.player_id == player.id for seat in table.snapshot.record.seats)
            if seated and not table.closed:
                await table.act(seating.rename, player)

    def let_idle_tables_go(self) -> None:
        for code, table in list(self._live.items()):
            if not table.watching and self.clock() - table.last_used > IDLE_SECONDS:
                self._live.pop(code).close()

    async def tidy_forever(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 4)
            self.let_idle_tables_go()

    async def close(self) -> None:
        for table in self._live.values():
            table.close()
        await self.store.close()

    async def _load(self, code: str) -> LiveTable:
        try:
            stored = await self.store.read(tables.with_history, code)
            if stored is None:
                raise NotFound(f"There is no table with the code {code}.")
            self._live[code] = await asyncio.to_thread(LiveTable, *stored, self.store, self.clock)
            return self._live[code]
        finally:
            del self._loading[code]
