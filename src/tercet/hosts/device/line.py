"""What a device has in place of a WebSocket. Its page is never behind, and no distance away."""

import asyncio
from collections.abc import Awaitable, Callable


class PageLine:
    def __init__(self, send: Callable[[str], object]) -> None:
        self.round_trips: list[float] = []
        self.sent_at = 0.0
        self.serve: Callable[[], Awaitable[None]] | None = None
        """Set once a route has accepted it."""
        self._send = send
        self._unread = asyncio.Queue[bytes | None]()

    def receive(self, text: str) -> None:
        self._unread.put_nowait(text.encode())

    def hang_up(self) -> None:
        self._unread.put_nowait(None)

    def serve_with(self, serve: Callable[[], Awaitable[None]]) -> None:
        self.serve = serve

    def offer(self, text: Callable[[], bytes]) -> None:
        self.answer(text())

    def answer(self, text: bytes) -> None:
        self._send(text.decode())

    send_unless_behind = answer

    async def next_frame(self) -> bytes | None:
        return await self._unread.get()
