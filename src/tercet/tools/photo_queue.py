"""Photos on their way to a worker of their own, one at a time. They are only ever in memory."""

import asyncio

from starlette.requests import ClientDisconnect, Request

from tercet.games.engine.errors import Malformed
from tercet.games.engine.model import Model
from tercet.games.engine.offers.tools import MOST_BYTES, PhotoTool, check_file_size
from tercet.refusals import TooFast
from tercet.workers import WorkerPool

MOST_WAITING = 30
MOST_BYTES_HELD = 3 * MOST_BYTES

_LOWEST_PRIORITY = 19
_IDLE_SECONDS = 120
_UPLOAD_SECONDS = 120
_RETRY_SECONDS = 10


class PhotoQueue:
    def __init__(self, idle_seconds: float = _IDLE_SECONDS) -> None:
        self._worker = WorkerPool(processes=1, niceness=_LOWEST_PRIORITY)
        self._idle_seconds = idle_seconds
        self._idle_timer: asyncio.TimerHandle | None = None
        self._turn = asyncio.Lock()
        self._waiting = self._bytes_held = 0

    async def answer(self, tool: PhotoTool, request: Request) -> Model:
        check_file_size(int(request.headers.get("content-length", 0)))
        file = bytearray()
        try:
            await self._receive(request, file)
            return await self._read_in_turn(tool, request, file)
        except (ClientDisconnect, TimeoutError):
            raise Malformed("The photo did not all arrive.", code="photo_not_received") from None
        finally:
            self._bytes_held -= len(file)
            file.clear()  # A refusal's traceback would keep it until the next collection.

    async def _receive(self, request: Request, file: bytearray) -> None:
        """Only bytes that have arrived count, so a stalled upload takes nobody's place."""
        async with asyncio.timeout(_UPLOAD_SECONDS):
            async for chunk in request.stream():
                check_file_size(len(file) + len(chunk))
                if self._bytes_held + len(chunk) > MOST_BYTES_HELD:
                    raise _queue_full()
                self._bytes_held += len(chunk)
                file.extend(chunk)

    async def _read_in_turn(self, tool: PhotoTool, request: Request, file: bytearray) -> Model:
        if self._waiting >= MOST_WAITING:
            raise _queue_full()
        self._waiting += 1
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            async with self._turn:
                if await request.is_disconnected():
                    raise ClientDisconnect
                return await self._worker.run(tool.answer, bytes(file))
        finally:
            self._waiting -= 1
            if not self._waiting:
                loop = asyncio.get_running_loop()
                self._idle_timer = loop.call_later(self._idle_seconds, self._worker.stop)


def _queue_full() -> TooFast:
    detail = f"Too many photos are waiting to be read. Try again in {_RETRY_SECONDS} s."
    return TooFast(detail, _RETRY_SECONDS, code="photo_queue_full")
