"""Who may look at a table, and keeping that current whichever process has changed it."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import count
from typing import Protocol
from weakref import WeakKeyDictionary

from sqlalchemy import Connection

from tercet.db.errors import StoreError
from tercet.db.news import announce
from tercet.db.store import Store
from tercet.games.engine.model import Json
from tercet.people.players import Player
from tercet.refusals import NotYours
from tercet.tables import saved
from tercet.tables.runtime.table import LiveTable
from tercet.tables.state.policy import Guest, Policy
from tercet.tables.state.record import TableRecord

_TOPIC = "policies"


class Organisers(Protocol):
    """Those who make tables for a group of people. Each is known by its code."""

    def policy(self, connection: Connection, code: str) -> Policy: ...

    def options(self, connection: Connection, code: str, game: str) -> Json:
        """What its tables have, whatever their hosts choose."""

    def guests(self, connection: Connection, code: str, person: str) -> list[Guest]:
        """Those with no device. There are none for a person who is not of the group."""


def announce_policy_change(connection: Connection, organiser: str) -> None:
    announce(connection, [_TOPIC], organiser)


class Policies:
    def __init__(
        self, store: Store, organisers: Organisers, tables: Callable[[], Sequence[LiveTable]]
    ) -> None:
        self._store, self._organisers, self._tables = store, organisers, tables
        self._readings = count()
        self._last_reading: WeakKeyDictionary[LiveTable, int] = WeakKeyDictionary()
        self._changed: set[str] = set()
        self._catching_up: asyncio.Task[None] | None = None
        self._until_closed = ExitStack()
        self._until_closed.enter_context(store.news.listening(_TOPIC, self))

    async def refresh(self, table: LiveTable) -> None:
        """Before anyone is let in. A table has no policy until then."""
        if organiser := table.snapshot.record.organiser:
            await self._read_for([table], organiser)

    async def of(self, record: TableRecord) -> Policy:
        if record.organiser is None:
            return Policy()
        return await self._store.read(self._organisers.policy, record.organiser)

    async def options_for(self, record: TableRecord) -> Json:
        if record.organiser is None:
            return {}
        return await self._store.read(self._organisers.options, record.organiser, record.game)

    async def guests_for(self, record: TableRecord, person: str) -> list[Guest]:
        if record.organiser is None:
            return []
        return await self._store.read(self._organisers.guests, record.organiser, person)

    def hear(self, organiser: str) -> None:
        self._changed.add(organiser)
        if self._catching_up is None or self._catching_up.done():
            self._catching_up = asyncio.create_task(self._catch_up())

    def may_have_missed(self) -> None:
        for table in self._tables():
            if organiser := table.snapshot.record.organiser:
                self.hear(organiser)

    async def close(self) -> None:
        self._until_closed.close()
        if self._catching_up:
            await self._catching_up

    async def _catch_up(self) -> None:
        while self._changed:
            organiser = self._changed.pop()
            if tables := [t for t in self._tables() if t.snapshot.record.organiser == organiser]:
                try:
                    await self._read_for(tables, organiser)
                except StoreError:  # Everyone must then ask to be let in again.
                    for table in tables:
                        table.close()

    async def _read_for(self, tables: Sequence[LiveTable], organiser: str) -> None:
        reading = next(self._readings)
        policy = await self._store.read(self._organisers.policy, organiser)
        for table in tables:
            if reading > self._last_reading.get(table, -1):  # Two readings can end in any order.
                self._last_reading[table] = reading
                table.follow(policy)


async def check_may_see(
    store: Store, record: TableRecord, policy: Policy, visitor: Player | None
) -> None:
    if not policy.admits(record, visitor.id if visitor else None):
        raise NotYours("This table is for members only.", code="club_table")
    if record.status == "finished" and not (visitor and visitor.id in record.members):
        if record.stakes and record.stakes.offline:
            raise NotYours("A game played offline is its player's alone.", code="played_offline")
        await check_deal_is_open(store, record, visitor)
    if record.day is None or (visitor and visitor.id == record.host_id):
        return
    if visitor is None or not await store.read(saved.has_played_daily, visitor.id, record):
        raise NotYours(
            f"This is someone's daily puzzle. Finish your own for {record.day} first.",
            code="daily_unplayed",
            day=record.day,
        )


async def check_deal_is_open(store: Store, record: TableRecord, visitor: Player | None) -> None:
    """A deal that a whole round was given is its host's secret until all have finished it."""
    if not (record.directed and record.chosen_deal) or (visitor and visitor.id == record.host_id):
        return
    if await store.read(saved.round_still_plays, record):
        raise NotYours(
            "Others are still playing these cards.",
            code="deal_in_play",
        )
