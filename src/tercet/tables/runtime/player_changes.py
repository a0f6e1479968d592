"""Brings a new name or a ban to this process's tables, whichever process has made it."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress

from sqlalchemy import Connection

from tercet.db.errors import StoreError
from tercet.db.news import announce
from tercet.db.store import Store
from tercet.games.engine.errors import Unavailable
from tercet.people import devices, players
from tercet.people.players import Player
from tercet.tables import chat, saved
from tercet.tables.actions import leaving, seating
from tercet.tables.runtime.table import LiveTable
from tercet.tables.state.draft import Draft

_TOPIC = "renamed"


class PlayerChanges:
    def __init__(self, store: Store, tables: Callable[[], Sequence[LiveTable]]) -> None:
        self._store, self._tables = store, tables
        self._banned: set[str] = set()
        self._showing: set[asyncio.Task[None]] = set()
        self._until_closed = ExitStack()
        self._until_closed.enter_context(store.news.listening(_TOPIC, self))

    async def rename(self, player: Player) -> None:
        def write(connection: Connection) -> None:
            saved.rename_player(connection, player)
            if self._store.shared:
                announce(connection, [_TOPIC], player.id)

        await self._store.write(write)
        await self._show(player.id)

    async def follow_bans(self) -> None:
        """It has to look, since no news comes from `tercet ban` on SQLite."""
        banned = await self._store.read(players.banned)
        for table in self._tables() if banned else ():
            for person in leaving.to_expel(table.snapshot.record, banned):
                with suppress(Unavailable):
                    await table.act(leaving.expel, Player(person, name=""))
        for person in banned ^ self._banned:
            if person in banned and not self._store.shared:
                await self._store.write(devices.hang_up, person)
            await self._show(person)
        self._banned = banned

    def hear(self, player_id: str) -> None:
        async def show() -> None:
            with suppress(StoreError):
                await self._show(player_id)

        self._showing.add(task := asyncio.create_task(show()))
        task.add_done_callback(self._showing.discard)

    def may_have_missed(self) -> None:
        """A seat then gets its new name with its player's next visit."""

    async def close(self) -> None:
        self._until_closed.close()
        await asyncio.gather(*self._showing)

    async def _show(self, player_id: str) -> None:
        """Their seats take their name, and pages read again each chat that they are in."""
        tables = {table.snapshot.record.code: table for table in self._tables()}
        spoke_at = await self._store.read(chat.spoken_at, player_id, list(tables))
        for player in await self._store.read(players.named, [player_id]):
            for code, table in tables.items():
                seats = table.snapshot.record.seats
                if code in spoke_at or any(seat.plays_as == player_id for seat in seats):
                    with suppress(Unavailable):  # It is loading again, and so will be current.
                        await table.act(_show_at, leaving.OPERATOR, player, code in spoke_at)


def _show_at(draft: Draft, operator: Player, player: Player, has_spoken: bool) -> None:
    seating.rename(draft, player)
    if has_spoken:
        leaving.reread_chat(draft, operator)
