"""One WebSocket. It extends uvicorn's protocol, for three things that ASGI does not offer.

It times its round trip with the protocol's own pings, which every client answers. A slow reader is
sent only the newest table. And frames pass to and from the table with no queue of ASGI messages.
"""

import asyncio
from collections.abc import Awaitable, Callable
from struct import pack
from time import monotonic, perf_counter
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from tercet.http.live.line import EXTENSION
from tercet.metrics import SOCKETS

_WHOLE_TEXT = 0x81
_PINGS_REMEMBERED = 4
_FIRST_PINGS, _FIRST_PING_SECONDS = 3, 0.05


class LiveSocket(WebSocketsSansIOProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.round_trips: list[float] = []
        """The latest few, in seconds."""
        self.sent_at = monotonic()
        self._held_back: Callable[[], bytes] | None = None
        self._awaits_answer = False
        self._serve: Callable[[], Awaitable[None]] | None = None
        self._unread: list[bytes] = []
        self._reader: asyncio.Future[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        SOCKETS.inc()

    async def run_asgi(self) -> None:
        self._routes, self.app = self.app, self._accept_and_serve
        self.scope["extensions"][EXTENSION] = {"socket": self}
        await super().run_asgi()
        self.app, self._serve, self._held_back = self._routes, None, None  # They form cycles.

    def serve_with(self, serve: Callable[[], Awaitable[None]]) -> None:
        """To be run once the route has returned, so that an open socket keeps no request alive."""
        self._serve = serve

    async def _accept_and_serve(self, scope: Any, receive: Any, send: Any) -> None:
        await self._routes(scope, receive, send)
        if self._serve:
            scope.clear()
            del self.request, self.response
            await self._serve()

    @property
    def _is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()

    def hang_up(self) -> None:
        """Closes as for a restart, so that the client comes back."""
        if self._is_open:
            self.shutdown()

    # Sending

    def offer(self, text: Callable[[], bytes]) -> None:
        """Sent now, or else later unless a newer offer has replaced it.

        It waits for a reader who is behind, or to share one write with an answer that is due.
        """
        if self.writable.is_set() and not self._awaits_answer:
            self._send(_text_frame(text()))
        else:
            self._held_back = text

    def answer(self, text: bytes) -> None:
        """Always sent, and after any offer that was held back."""
        self._awaits_answer = False
        self._send(self._take_held_back() + _text_frame(text))

    def send_unless_behind(self, text: bytes) -> None:
        if self.writable.is_set():
            self._send(_text_frame(text))

    def resume_writing(self) -> None:
        super().resume_writing()
        self._send(self._take_held_back())

    def _take_held_back(self) -> bytes:
        text, self._held_back = self._held_back, None
        return _text_frame(text()) if text else b""

    def _send(self, frames: bytes) -> None:
        if frames and self._is_open:
            self.transport.write(frames)
            self.sent_at = monotonic()

    # Receiving

    async def next_frame(self) -> bytes | None:
        """None once the socket has closed. A client that does not read is not listened to.

        Each frame must be given an `answer`.
        """
        if not self.writable.is_set():
            await self.writable.wait()
        if self._unread:
            await asyncio.sleep(0)  # A client with many frames waiting takes turns with others.
        elif not self.disconnected:
            if self.read_paused:
                self.read_paused = False
                self.transport.resume_reading()
            self._reader = self.loop.create_future()
            await self._reader
        self._awaits_answer = bool(self._unread)
        return self._unread.pop(0) if self._unread else None

    def send_receive_event_to_app(self) -> None:
        self._unread.append(b"".join(self.frames))
        self.frames = []
        if len(self._unread) > 1 and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()
        self._wake_reader()

    def connection_lost(self, exc: Exception | None) -> None:
        SOCKETS.dec()
        super().connection_lost(exc)
        self.conn.parser.close()  # It forms a cycle.
        self._wake_reader()

    def _wake_reader(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    # Timing the round trip

    def start_keepalive(self) -> None:
        self.send_keepalive_ping()

    def send_keepalive_ping(self) -> None:
        self._pinged_at = perf_counter()  # uvloop's own clock counts only milliseconds.
        super().send_keepalive_ping()

    def handle_pong(self, event: Frame) -> None:
        if bytes(event.data) == self.pending_ping_payload:
            self.round_trips.append(perf_counter() - self._pinged_at)
            del self.round_trips[:-_PINGS_REMEMBERED]
        super().handle_pong(event)

    def schedule_ping(self) -> None:
        # A new connection is measured at once, so that its first race is fair too.
        if len(self.round_trips) < _FIRST_PINGS:
            self.ping_timer = self.loop.call_later(_FIRST_PING_SECONDS, self.send_keepalive_ping)
        else:
            super().schedule_ping()


def _text_frame(text: bytes) -> bytes:
    """RFC 6455, section 5.2. The library's general way to frame it took 3% of a busy server."""
    if (size := len(text)) < 126:
        return pack("!BB", _WHOLE_TEXT, size) + text
    if size < 2**16:
        return pack("!BBH", _WHOLE_TEXT, 126, size) + text
    return pack("!BBQ", _WHOLE_TEXT, 127, size) + text
