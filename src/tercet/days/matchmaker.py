"""Play someone: pairing the people who ask, two to a table.

One process does all the pairing. It holds a lock, and keeps the tables in memory, for as long as
anyone waits. Another answers 503, and the proxy tries the next.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from sqlalchemy import Connection, Text, cast, or_, select

from tercet.days.schema import refused_challengers
from tercet.games.engine.errors import TooLate, Unavailable
from tercet.games.registry.setup import set_up
from tercet.people.players import Player
from tercet.tables import lobby, saved
from tercet.tables.actions import matching
from tercet.tables.actions.leaving import OPERATOR
from tercet.tables.runtime.hall import Hall
from tercet.tables.runtime.table import LiveTable
from tercet.tables.schema import seats, tables

_LOCK = "matchmaker"
_SWEEP_SECONDS = 1


class Matchmaker:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._one_at_a_time = asyncio.Lock()
        self._has_lock = False
        hall.on_locks_lost.append(self._note_lock_lost)

    async def seat(self, player: Player, game: str) -> LiveTable:
        """Asking again gives the same seat. Asking for the other game gives that one up."""
        set_up(game, {})
        async with self._one_at_a_time:
            if not await self._take_lock():
                raise Unavailable(
                    "Another process pairs the players. Try again in a moment.",
                    code="table_reloading",
                )
            for record in await self._hall.store.read(saved.unfinished_of, player.id, None):
                if record.is_matching:
                    table = await self._hall.open(record.code)
                    await table.visit(player)
                    if record.game != game:
                        await table.act(matching.step_out, player)
                    elif player.id in table.snapshot.record.people:
                        return table
            table = await self._join_or_open(player, game)
            await table.visit(player)
            return table

    async def sweep_forever(self) -> None:
        await self._hall.clock.repeat(self.sweep, _SWEEP_SECONDS)

    async def sweep(self) -> None:
        """Pairs those who wait at separate tables, as they do when a rival has stepped out."""
        async with self._one_at_a_time:
            if not any(_is_open(table) for table in self._hall.in_memory):
                self._give_lock_back()
                return
            has_lock = await self._take_lock()
            for table in reversed(self._with_one_waiting()):
                await table.visit(None)  # Their wait may be over.
                if not (player := _waiting_player(table)):
                    continue
                if not has_lock:  # After a restart. Their page offers to look again.
                    await table.act(matching.step_out, player)
                elif table.is_looking(player.id):
                    await self._move_to_a_rival(player, table)

    async def _move_to_a_rival(self, player: Player, table: LiveTable) -> None:
        game = table.snapshot.record.game
        if rivals := await self._rivals_of(player, game):
            with suppress(TooLate):
                await table.act(matching.move_on, player, rivals[0][1].snapshot.record.code)
                await self._join_or_open(player, game)

    async def _join_or_open(self, player: Player, game: str) -> LiveTable:
        for rival, table in await self._rivals_of(player, game):
            with suppress(TooLate):
                # Not as the player, who has come only once their page has.
                await table.act(matching.join, OPERATOR, player, rival.id)
                return table
        table = await self._hall.create(player, game, {}, access=matching.FIELDS)
        await self._hall.store.write(lobby.renew, [table.snapshot.record.code], self._hall.clock())
        return table

    async def _rivals_of(self, player: Player, game: str) -> list[tuple[Player, LiveTable]]:
        """Those who could play them now, with the longest wait first."""
        waiting = [
            (rival, table)
            for table in self._with_one_waiting()
            if (rival := _waiting_player(table)) and rival.id != player.id
            if table.snapshot.record.game == game and table.is_looking(rival.id)
        ]
        if not waiting:
            return []
        ids = [rival.id for rival, _ in waiting]
        apart = await self._hall.store.read(kept_apart_from, player.id, ids)
        return [(rival, table) for rival, table in waiting if rival.id not in apart]

    def _with_one_waiting(self) -> list[LiveTable]:
        found = filter(_waiting_player, self._hall.in_memory)
        return sorted(found, key=lambda table: table.snapshot.record.created_at)

    async def _take_lock(self) -> bool:
        self._has_lock = self._has_lock or await self._hall.store.lock(_LOCK)
        return self._has_lock

    def _give_lock_back(self) -> None:
        if self._has_lock:
            self._hall.store.unlock(_LOCK)
        self._has_lock = False

    def _note_lock_lost(self) -> None:
        self._has_lock = False


def _is_open(table: LiveTable) -> bool:
    return table.snapshot.record.is_matching and bool(table.snapshot.record.people)


def _waiting_player(table: LiveTable) -> Player | None:
    record = table.snapshot.record
    id = matching.waiting_at(record)
    return Player(id, record.seats[0].name) if id else None


def kept_apart_from(connection: Connection, player_id: str, others: Iterable[str]) -> set[str]:
    """Those of them who have refused or removed this player, or the other way round."""
    shunned = _shunned_by(connection, player_id)
    return {id for id in others if id in shunned or player_id in _shunned_by(connection, id)}


def _shunned_by(connection: Connection, player_id: str) -> set[str]:
    """Whom they refuse, and whoever was removed from a table that they hosted or sat at."""
    refused = select(refused_challengers.c.whom).filter_by(player_id=player_id)
    sat_at = select(seats.c.code).filter_by(player_id=player_id)
    removed = select(tables.c.barred).where(
        or_(tables.c.host_id == player_id, tables.c.code.in_(sat_at)),
        cast(tables.c.barred, Text) != "[]",
    )
    return set(connection.scalars(refused)).union(*connection.scalars(removed))
