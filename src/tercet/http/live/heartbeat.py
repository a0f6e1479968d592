"""An unasked pong for sockets that have been silent, so that a page knows its socket is alive.

One pass over all of them costs the server far less than answering a ping from each.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from tercet.clock import Clock
from tercet.games.engine.model import Time
from tercet.http.live.line import Line

_SILENT_SECONDS = 6
_CHECK_SECONDS = 0.5


class Heartbeat:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sockets: set[Line] = set()

    @contextmanager
    def beating(self, socket: Line) -> Iterator[None]:
        self._sockets.add(socket)
        try:
            yield
        finally:
            self._sockets.remove(socket)

    async def beat_forever(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            silent_since, frame = monotonic() - _SILENT_SECONDS, pong(self._clock())
            for socket in self._sockets:
                if socket.sent_at < silent_since:
                    socket.send_unless_behind(frame)


def pong(now: Time) -> bytes:
    return b'{"type":"pong","now":%.4f}' % now
