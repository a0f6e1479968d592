"""Times each socket's round trip by the protocol's own pings, which every client answers.

ASGI has no word for pings, so this extends uvicorn's WebSocket protocol.
"""

from collections import deque
from time import perf_counter

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

_KEY = "tercet.round_trips"
_PINGS_REMEMBERED = 6
_FIRST_PINGS, _FIRST_PING_SECONDS = 3, 0.05


def round_trips(scope: Scope) -> deque[float]:
    """The latest few, in seconds. It is kept up to date."""
    recent: deque[float] = scope["extensions"][_KEY]["recent"]
    return recent


class TimedWebSocket(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self._recent = deque[float](maxlen=_PINGS_REMEMBERED)
        self.scope["extensions"][_KEY] = {"recent": self._recent}
        await super().run_asgi()

    def start_keepalive(self) -> None:
        self.send_keepalive_ping()

    def send_keepalive_ping(self) -> None:
        self._pinged_at = perf_counter()  # uvloop's own clock counts only milliseconds.
        super().send_keepalive_ping()

    def handle_pong(self, event: Frame) -> None:
        if bytes(event.data) == self.pending_ping_payload:
            self._recent.append(perf_counter() - self._pinged_at)
        super().handle_pong(event)

    def schedule_ping(self) -> None:
        # A new connection is measured at once, so that its first race is fair too.
        if len(self._recent) < _FIRST_PINGS:
            self.ping_timer = self.loop.call_later(_FIRST_PING_SECONDS, self.send_keepalive_ping)
        else:
            super().schedule_ping()
