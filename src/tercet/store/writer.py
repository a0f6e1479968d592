"""The one thread that writes. Writes that queue up share a transaction, and so one disk flush."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import Connection, Engine

from tercet.store.database import transaction

Job = Callable[[Connection], None]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="tercet-writer")
        self._queue: list[tuple[Job, asyncio.Future[None]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def write(self, job: Job) -> None:
        """Returns once the job is on disk."""
        done = asyncio.get_running_loop().create_future()
        self._queue.append((job, done))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        await asyncio.shield(done)

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queue:
            batch, self._queue = self._queue, []
            errors = await loop.run_in_executor(self._thread, self._run, [job for job, _ in batch])
            for (_, done), error in zip(batch, errors, strict=True):
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(None)
        self._draining = None

    def _run(self, jobs: list[Job]) -> list[Exception | None]:
        try:
            with transaction(self._engine) as connection:
                for job in jobs:
                    job(connection)
        except Exception as error:
            # One at a time, so that one job's fault does not fail the others.
            return [error] if len(jobs) == 1 else [self._run([job])[0] for job in jobs]
        return [None] * len(jobs)
