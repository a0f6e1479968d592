"""The one thread that writes. Writes that queue up share a transaction, and so one disk flush."""

import asyncio
import logging
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from queue import SimpleQueue
from typing import Any, Self, TypeVar

from sqlalchemy import Connection, Engine

from tercet.db.database import store_errors
from tercet.db.errors import Disconnected
from tercet.db.news import News, take_announced
from tercet.metrics import COMMIT_SECONDS

T = TypeVar("T")

# A transaction costs more CPU than the moves in it. So while many tables are playing,
# transactions are spaced out and each takes more moves. A few tables never wait.
_MANY_TABLES_A_SECOND = 40
_SPACING_SECONDS = 0.02
_SLOW_SECONDS = 2

_log = logging.getLogger(__name__)


class JointWrite(ABC):
    """A kind of write that costs less when those in one transaction are made together."""

    __slots__ = ()

    @classmethod
    @abstractmethod
    def save_all(cls, connection: Connection, writes: Sequence[Self]) -> None: ...

    @property
    @abstractmethod
    def moved_at(self) -> str | None:
        """The table at which someone has moved, by which the writer judges how busy it is."""


@dataclass(slots=True)
class _Job:
    work: Callable[[Connection], Any] | JointWrite
    alone: bool
    done: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Writer:
    """It keeps one connection. PostgreSQL's locks are taken on it too, so they go when it goes."""

    def __init__(self, engine: Engine, news: News, on_disconnect: Callable[[], None]) -> None:
        with store_errors():
            self._connection = engine.connect()
        self._news, self._on_disconnect = news, on_disconnect
        self._waiting: list[_Job] = []
        self._writing = False
        self._traffic = _Traffic()
        self._batches: SimpleQueue[list[_Job] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="tercet-writer", daemon=True)
        self._thread.start()

    def write(self, work: Callable[[Connection], Any] | JointWrite) -> asyncio.Future[Any]:
        """Done once it is on disk. It runs even if nobody waits."""
        return self._submit(work, alone=False)

    def alone(self, query: Callable[[Connection], T]) -> asyncio.Future[T]:
        """In a transaction of its own, in the order of asking, and never run twice."""
        return self._submit(query, alone=True)

    async def close(self) -> None:
        self._hand_over()
        self._batches.put(None)
        await asyncio.to_thread(self._thread.join)
        self._connection.close()

    # On the event loop

    def _submit(
        self, work: Callable[[Connection], Any] | JointWrite, alone: bool
    ) -> asyncio.Future[Any]:
        job = _Job(work, alone, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        if not self._writing:
            self._begin_batch()
        return job.done

    def _begin_batch(self) -> None:
        self._writing = True
        asyncio.get_running_loop().call_later(self._traffic.seconds_to_wait(), self._hand_over)

    def _hand_over(self) -> None:
        jobs, self._waiting = self._waiting, []
        if jobs:
            self._traffic.count(jobs)
            self._batches.put(jobs)

    def _answer(self, jobs: list[_Job]) -> None:
        for job in jobs:
            if job.done.cancelled():
                continue
            if job.error:
                job.done.set_exception(job.error)
            else:
                job.done.set_result(job.result)
        self._writing = False
        if self._waiting:
            self._begin_batch()

    # On the writer's thread

    def _run(self) -> None:
        while jobs := self._batches.get():
            for _, together in groupby(jobs, key=lambda job: id(job) if job.alone else None):
                began = time.perf_counter()
                self._transact(list(together))
                _note_duration(time.perf_counter() - began)
            jobs[0].done.get_loop().call_soon_threadsafe(self._answer, jobs)

    def _transact(self, jobs: list[_Job]) -> None:
        try:
            with store_errors(), self._connection.begin():
                take_announced(self._connection)  # Drops what a failed transaction left.
                joint = (job.work for job in jobs if isinstance(job.work, JointWrite))
                for _, alike in groupby(joint, key=type):
                    writes = list(alike)
                    writes[0].save_all(self._connection, writes)
                for job in jobs:
                    if not isinstance(job.work, JointWrite):
                        job.result = job.work(self._connection)
                announced = take_announced(self._connection)
            for payload in announced:
                jobs[0].done.get_loop().call_soon_threadsafe(self._news.deliver, payload)
        except Exception as error:
            if isinstance(error, Disconnected):
                jobs[0].done.get_loop().call_soon_threadsafe(self._on_disconnect)
            for job in jobs:
                if len(jobs) == 1 or isinstance(error, Disconnected):
                    job.error = error
                else:  # One at a time, so that one job's fault does not fail the others.
                    self._transact([job])


def _note_duration(seconds: float) -> None:
    COMMIT_SECONDS.observe(seconds)
    if seconds > _SLOW_SECONDS:
        _log.warning("Saving took %.1f s, and every move waited. Is the disk slow?", seconds)


class _Traffic:
    """Counts the tables at which a move is made in each second."""

    def __init__(self) -> None:
        self._busy = False
        self._codes: set[str] = set()
        self._counting_since = self._last_batch_at = time.monotonic()

    def seconds_to_wait(self) -> float:
        if not self._busy:
            return 0.0
        return max(0.0, self._last_batch_at + _SPACING_SECONDS - time.monotonic())

    def count(self, jobs: list[_Job]) -> None:
        self._last_batch_at = now = time.monotonic()
        joint = (job.work for job in jobs if isinstance(job.work, JointWrite))
        self._codes.update(filter(None, (write.moved_at for write in joint)))
        if (seconds := now - self._counting_since) >= 1:
            self._busy = len(self._codes) / seconds >= _MANY_TABLES_A_SECOND
            self._codes, self._counting_since = set(), now
