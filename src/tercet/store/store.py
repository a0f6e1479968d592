"""Runs queries without blocking the event loop."""

import asyncio
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from tercet.store.database import open_database, transaction
from tercet.store.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")


class Store:
    def __init__(self, location: str) -> None:
        self._engine = open_database(location)
        self._writer = Writer(self._engine)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with transaction(self._engine) as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.to_thread(run)

    async def write(
        self, query: Callable[Concatenate[Connection, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await self._writer.write(lambda connection: query(connection, *args, **kwargs))

    async def close(self) -> None:
        await self._writer.close()
        self._engine.dispose()
