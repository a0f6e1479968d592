"""The time of day and timers. Tests put a simulated clock in its place."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf
from typing import Protocol

from tercet.db.errors import StoreError
from tercet.games.engine.errors import Unavailable
from tercet.games.engine.model import Time

_log = logging.getLogger(__name__)


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """The time of day, except that it never goes back, so no duration is negative.

    It follows the system's clock forwards, as after a laptop's sleep. If that is set back, this one
    runs on ahead of it until the process restarts.
    """

    _offset = -inf

    def __call__(self) -> Time:
        wall, steady = time.time(), time.monotonic()
        self._offset = max(self._offset, wall - steady)
        return steady + self._offset

    def call_at(self, at: Time, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(at - self(), callback)

    async def sleep(self, seconds: float) -> None:
        over = asyncio.Event()
        timer = self.call_at(self() + seconds, over.set)
        try:
            await over.wait()
        finally:
            timer.cancel()

    async def repeat(self, job: Callable[[], Awaitable[object]], seconds: float) -> None:
        """Runs until cancelled. An error is logged, and does not stop the next run."""
        while True:
            try:
                with suppress(StoreError, Unavailable):  # The database is away for now.
                    await job()
            except Exception:
                _log.exception("A sweep failed: %r", job)
            await self.sleep(seconds)
