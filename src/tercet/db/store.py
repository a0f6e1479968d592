"""Runs queries without blocking the event loop, and says which process may hold a table."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Select, func, literal, select
from sqlalchemy.dialects import sqlite

from tercet.db.database import for_writing, is_postgresql, open_database, store_errors, transaction
from tercet.db.news import News
from tercet.db.writer import JointWrite, Writer

P = ParamSpec("P")
T = TypeVar("T")

# Two threads: a slow query holds up no other, and more would only compete for the GIL.
_READERS = 2


class Lookup:
    """A query for one indexed row, by its one parameter `key`, that nearly every request makes."""

    def __init__(self, query: Select[*tuple[Any, ...]]) -> None:
        self._query = query
        self.in_sqlite = str(query.compile(dialect=sqlite.dialect()))

    def row(self, connection: Connection, key: str) -> Sequence[Any] | None:
        return connection.execute(self._query, {"key": key}).first()


class Store:
    def __init__(self, location: str) -> None:
        self.shared = is_postgresql(location)
        """Whether other processes may be serving the same tables."""
        self.on_locks_lost: Callable[[], None] = lambda: None
        self.news = News()
        self._engine = open_database(location)
        self._readers = ThreadPoolExecutor(_READERS, thread_name_prefix="tercet-reader")
        self._writer = Writer(for_writing(self._engine), self.news, lambda: self.on_locks_lost())
        self._direct: Any = None if self.shared else self._engine.raw_connection()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with transaction(self._engine) as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def look_up(self, lookup: Lookup, key: str) -> Sequence[Any] | None:
        """On SQLite it is answered without leaving the loop, since waking a thread costs more."""
        if self.shared:
            return await self.read(lookup.row, key)
        with store_errors():
            rows = self._direct.driver_connection.execute(lookup.in_sqlite, (key,)).fetchall()
        return next(iter(rows), None)

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """One transaction, which may be shared. A query that raises writes nothing."""
        result: T = await self._writer.write(lambda connection: query(connection, *args, **kwargs))
        return result

    def write_now(self, query: Callable[[Connection], T]) -> T:
        """It blocks, so it is only for starting up."""
        with transaction(for_writing(self._engine)) as connection:
            return query(connection)

    async def commit(self, write: JointWrite) -> None:
        await self._writer.write(write)

    async def relay_news(self) -> None:
        """Runs until cancelled, if other processes share the database."""
        if self.shared:
            await self.news.relay_forever(self._engine)

    async def check(self) -> None:
        """Raises unless the writing connection is alive, which also mends it."""
        await self._writer.alone(lambda connection: connection.scalar(select(1)))

    async def lock(self, code: str) -> bool:
        if not self.shared:
            return True
        query = select(func.pg_try_advisory_lock(func.hashtextextended(literal(code), 0)))
        return bool(await self._writer.alone(lambda connection: connection.scalar(query)))

    def unlock(self, code: str) -> None:
        if self.shared:
            query = select(func.pg_advisory_unlock(func.hashtextextended(literal(code), 0)))
            done = self._writer.alone(lambda connection: connection.scalar(query))
            done.add_done_callback(lambda _: done.exception())  # Only a lost lock can fail here.

    async def close(self) -> None:
        await self._writer.close()
        self._readers.shutdown()
        if self._direct:
            self._direct.close()
        self._engine.dispose()
