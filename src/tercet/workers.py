"""Where slow work is done, so that it holds up no table."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar, TypeVarTuple

from tercet.games.engine.errors import Unavailable

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")

# Two, so that a long review does not hold up a hint. The second starts only if the first is busy.
_PROCESSES = 2
_NICENESS = 10
_TRIES = 2
_QUIET_TRACKER = "ignore:::multiprocessing.resource_tracker"


class Workers:
    """Does each job on the spot. That suits a test, or a host that has no threads."""

    async def in_process(self, job: Callable[[*Arguments], Answer], *given: *Arguments) -> Answer:
        """For a search. The job is a module's function, whose arguments and answer pickle."""
        return job(*given)

    async def on_thread(self, job: Callable[[*Arguments], Answer], *given: *Arguments) -> Answer:
        """For some milliseconds' work on objects that would be slow to pickle."""
        return job(*given)

    async def for_bot(self, job: Callable[[*Arguments], Answer], *given: *Arguments) -> Answer:
        return job(*given)

    def warm_up(self, job: Callable[[], object]) -> None:
        """A search will be wanted soon, and this job loads what it needs."""


class ParallelWorkers(Workers):
    def __init__(self, first_job: Callable[[], object] | None = None) -> None:
        self._pool = WorkerPool(first_job=first_job)
        # One thread: bots are CPU-bound, so more would not run in parallel.
        self._bots = ThreadPoolExecutor(1, thread_name_prefix="tercet-bots")

    async def in_process(self, job: Callable[[*Arguments], Answer], *given: *Arguments) -> Answer:
        return await self._pool.run(job, *given)

    async def on_thread(self, job: Callable[[*Arguments], Answer], *given: *Arguments) -> Answer:
        return await asyncio.to_thread(job, *given)

    async def for_bot(self, job: Callable[[*Arguments], Answer], *given: *Arguments) -> Answer:
        return await asyncio.get_running_loop().run_in_executor(self._bots, job, *given)

    def warm_up(self, job: Callable[[], object]) -> None:
        self._pool.warm_up(job)


class WorkerPool:
    """A process pool that starts with the first job, and is replaced if a process dies."""

    def __init__(
        self,
        processes: int = _PROCESSES,
        niceness: int = _NICENESS,
        first_job: Callable[[], object] | None = None,
    ) -> None:
        """Each process runs `first_job` before any other."""
        self._processes, self._niceness = processes, niceness
        self._pool: ProcessPoolExecutor | None = None
        self._first_job = first_job

    async def run(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        """The job is a module's function. Its arguments and its answer are pickled."""
        for _ in range(_TRIES):
            pool = self._pool = self._pool or _new_pool(
                self._processes, self._niceness, self._first_job
            )
            try:
                return await asyncio.wrap_future(_submit(pool, job, *arguments))
            except BrokenProcessPool:
                if self._pool is pool:  # Another of its jobs may have replaced it already.
                    self._pool = None
        detail = "The server could not work that out just now. Try again."
        raise Unavailable(detail, code="worker_failed")

    def warm_up(self, job: Callable[[], object]) -> None:
        """Starts the pool with this job, unless it is running, and does not wait."""
        if self._pool is None:
            self._pool = _new_pool(self._processes, self._niceness, self._first_job)
            _submit(self._pool, job)

    def stop(self) -> None:
        """Its processes exit once they have finished. The next job starts new ones."""
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None


def _new_pool(
    processes: int, niceness: int, first_job: Callable[[], object] | None
) -> ProcessPoolExecutor:
    # When a server is killed, Python's resource tracker removes the pool's semaphores, and warns
    # that it had to. It is a process of its own, so its filter goes through the environment.
    filters = [*os.environ.get("PYTHONWARNINGS", "").split(","), _QUIET_TRACKER]
    os.environ["PYTHONWARNINGS"] = ",".join(dict.fromkeys(filter(None, filters)))
    spawning = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(processes, spawning, _prepare_process, (niceness, first_job))


def _submit(
    pool: ProcessPoolExecutor, job: Callable[[*Arguments], Answer], *arguments: *Arguments
) -> Future[Answer]:
    with _interrupts_blocked():
        return pool.submit(job, *arguments)


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A process started here inherits the mask, so Ctrl+C cannot interrupt even its imports."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_process(niceness: int, first_job: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    # No job multiplies large matrices, and a pool of threads for it only slows the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_exit_with_the_server, daemon=True).start()
    if first_job:
        first_job()


def _exit_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
