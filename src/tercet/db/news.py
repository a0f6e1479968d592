"""Messages that go out when a transaction commits, to listeners in every process."""

import asyncio
import logging
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Engine, func, select, text

from tercet.db.database import POSTGRESQL_TIMEOUTS

_CHANNEL = "tercet_news"
_RETRY_SECONDS = 1

_log = logging.getLogger(__name__)


def announce(connection: Connection, topics: Collection[str], message: object = None) -> None:
    """Sent only if the transaction commits. It must fit in 8,000 bytes: send no typed text."""
    payload = to_json((list(topics), message)).decode()
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_notify(_CHANNEL, payload)))
    else:
        connection.info.setdefault(_CHANNEL, []).append(payload)


def take_announced(connection: Connection) -> list[str]:
    """SQLite has no notifications, so its one writer passes these on after each commit."""
    announced: list[str] = connection.info.pop(_CHANNEL, [])
    return announced


def anyone_listens(connection: Connection) -> bool:
    """Every process that serves a PostgreSQL database does."""
    sessions = text(
        "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query = :last"
    )
    return connection.scalar(sessions, {"last": f"LISTEN {_CHANNEL}"}) is not None


class Listener(Protocol):
    def hear(self, message: Any) -> None: ...

    def may_have_missed(self) -> None: ...


class News:
    """The listeners of one process. An idle one is only an entry in a dictionary."""

    def __init__(self) -> None:
        self._listeners: dict[str, list[Listener]] = {}

    @contextmanager
    def listening(self, topic: str, listener: Listener) -> Iterator[None]:
        listeners = self._listeners.setdefault(topic, [])
        listeners.append(listener)
        try:
            yield
        finally:
            listeners.remove(listener)
            if not listeners:
                del self._listeners[topic]

    def deliver(self, payload: str) -> None:
        self.tell(*from_json(payload))

    def tell(self, topics: Collection[str], message: object = None) -> None:
        """In this process alone."""
        for topic in topics:
            for listener in list(self._listeners.get(topic, ())):
                listener.hear(message)

    async def relay_forever(self, engine: Engine) -> None:
        """Passes on what every process on this PostgreSQL database commits, this one included."""
        # On a thread, because psycopg's async connections cannot run on Windows' event loop.
        loop, stopped = asyncio.get_running_loop(), threading.Event()
        threading.Thread(
            target=self._listen, args=[engine, loop, stopped], name="tercet-news", daemon=True
        ).start()
        try:
            await loop.create_future()
        finally:
            stopped.set()

    def _listen(
        self, engine: Engine, loop: asyncio.AbstractEventLoop, stopped: threading.Event
    ) -> None:
        import psycopg

        arguments, options = engine.dialect.create_connect_args(engine.url)
        options = {**options, **POSTGRESQL_TIMEOUTS, "autocommit": True}
        while not stopped.is_set():
            try:
                with psycopg.connect(*arguments, **options) as database:
                    database.execute(f"LISTEN {_CHANNEL}")
                    loop.call_soon_threadsafe(self._warn_of_gap)
                    while not stopped.is_set():
                        for notification in database.notifies(timeout=_RETRY_SECONDS):
                            loop.call_soon_threadsafe(self.deliver, notification.payload)
            except psycopg.Error as error:
                _log.info("Listening for news again, after: %s", error)
                stopped.wait(_RETRY_SECONDS)
            except RuntimeError:  # The loop has closed.
                return

    def _warn_of_gap(self) -> None:
        for listeners in list(self._listeners.values()):
            for listener in list(listeners):
                listener.may_have_missed()
