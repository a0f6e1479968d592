"""What a route needs of a live connection: a WebSocket, or a device's line to its own page."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from starlette.types import Scope

EXTENSION = "tercet.live_socket"


class Line(Protocol):
    round_trips: list[float]
    """The latest few, in seconds."""
    sent_at: float

    def serve_with(self, serve: Callable[[], Awaitable[None]]) -> None: ...

    def hang_up(self) -> None: ...

    def offer(self, text: Callable[[], bytes]) -> None: ...

    def answer(self, text: bytes) -> None: ...

    def send_unless_behind(self, text: bytes) -> None: ...

    async def next_frame(self) -> bytes | None: ...


def line_of(scope: Scope) -> Line:
    line: Line = scope["extensions"][EXTENSION]["socket"]
    return line
