"""Which event loop serves.

Windows' own loop closes the listener when one accept fails, as it does if a phone hangs up at that
moment (cpython#93821). Its other loop ends at 512 sockets. So the first is used, and tries again.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

Accepted = TypeVar("Accepted")

LOOP = f"{__name__}:windows_loop" if sys.platform == "win32" else "auto"
"""As uvicorn's `loop` setting names it."""

_RETRY_SECONDS = 0.01


async def next_accepted(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:  # It has been closed.
                raise
            await asyncio.sleep(_RETRY_SECONDS)


def report_unless_failed_accept(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Each accept has a task of asyncio's own, which would log a traceback for every hang-up."""
    is_accept = "IocpProactor.accept" in repr(context.get("future"))
    if not (is_accept and isinstance(context.get("exception"), OSError)):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _RetryingProactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(next_accepted(super().accept, listener))

    def windows_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_RetryingProactor())
        loop.set_exception_handler(report_unless_failed_accept)
        return loop
