"""A device's database: a file in memory, whose changed pages the browser keeps after each write."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, StaticPool

from tercet.db.database import migrate_to, sqlite_engine, transaction
from tercet.db.news import News, take_announced
from tercet.db.store import Store
from tercet.db.writer import JointWrite

P = ParamSpec("P")
T = TypeVar("T")

Keep = Callable[[list[int]], Awaitable[None]]
"""Stores these pages of the file, counted from 1, all or none. It returns only once it has."""

# From "WAL File Format" in SQLite's description of its files.
_LOG_HEADER, _FRAME_HEADER = 32, 24
_PAGE_SIZE, _PAGE_NUMBER = slice(8, 12), 4


class DeviceStore(Store):
    """It has no threads, and one connection. Nothing is read or answered until it has been kept."""

    def __init__(self, file: Path, keep: Keep) -> None:
        self.shared, self.news = False, News()
        self._log, self._keep = Path(f"{file}-wal"), keep
        self._turn = asyncio.Lock()
        self._engine = sqlite_engine(file, poolclass=StaticPool, creator=lambda: _connect(file))
        self._direct = self._engine.raw_connection()

    @property
    def revision(self) -> str:
        return str(self._value_of("SELECT version_num FROM alembic_version"))

    def migrate(self) -> None:
        """It is kept with the next write, so a tab that is killed meanwhile changes nothing."""
        migrate_to("head", self._engine)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        async with self._turn:
            with transaction(self._engine) as connection:
                return query(connection, *args, **kwargs)

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """It runs even if nobody waits."""
        return await asyncio.shield(self._write(lambda each: query(each, *args, **kwargs)))

    async def commit(self, write: JointWrite) -> None:
        await self.write(write.save_all, [write])

    async def check(self) -> None:
        """There is no connection to lose."""

    async def close(self) -> None:
        async with self._turn:
            self._direct.close()
            self._engine.dispose()

    async def _write(self, query: Callable[[Connection], T]) -> T:
        async with self._turn:
            with transaction(self._engine) as connection:
                take_announced(connection)  # Drops what a failed transaction left.
                result = query(connection)
                announced = take_announced(connection)
            if changed := _pages_in(self._log):
                self._value_of("PRAGMA wal_checkpoint(TRUNCATE)")
                await self._keep(changed)
        for payload in announced:
            self.news.deliver(payload)
        return result

    def _value_of(self, sql: str) -> Any:
        return self._direct.driver_connection.execute(sql).fetchall()[0][0]


def _connect(file: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(file)
    # The log names the pages that changed. Used by one connection, it needs no shared memory.
    for setting in ("locking_mode=EXCLUSIVE", "journal_mode=WAL", "wal_autocheckpoint=0"):
        connection.execute(f"PRAGMA {setting}").fetchall()
    return connection


def _pages_in(log: Path) -> list[int]:
    frames = log.read_bytes() if log.exists() else b""
    starts = range(_LOG_HEADER, len(frames), _FRAME_HEADER + int.from_bytes(frames[_PAGE_SIZE]))
    return sorted({int.from_bytes(frames[at : at + _PAGE_NUMBER]) for at in starts})
