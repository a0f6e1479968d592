"""One socket's stay at a table: it is shown each change, and each of its frames is answered."""

import asyncio
from contextlib import ExitStack
from dataclasses import dataclass

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from tercet.games.engine.errors import Malformed, Refusal, parse
from tercet.server.context import identified
from tercet.server.guards.quotas import Quotas
from tercet.server.refusal_log import note_refusal
from tercet.server.refusals import TooFast, TooLarge, status_of
from tercet.server.sockets.live_socket import LiveSocket
from tercet.server.sockets.messages import MoveRequest, RefusedFrame, pong
from tercet.store.rows import Player
from tercet.tables.runtime.clock import Clock
from tercet.tables.runtime.table import LiveTable
from tercet.tables.runtime.watchers import Watcher
from tercet.tables.state.frames import Frames

_FLOOD_PAUSE_SECONDS = 0.02
_MOVE_REQUEST = TypeAdapter(MoveRequest)
_PING, _TOUCH = {"type": "ping"}, {"type": "touch"}


@dataclass(slots=True)
class Visit:
    socket: LiveSocket
    table: LiveTable
    player: Player | None
    address: str
    clock: Clock
    quotas: Quotas
    takes_patches: bool
    _player_id: str | None = None
    _sent: Frames | None = None

    def __post_init__(self) -> None:
        self._player_id = self.player.id if self.player else None

    async def run(self, until_closed: ExitStack) -> None:
        watching = self.table.watched_by(self._player_id, self.socket.round_trips, self._show)
        with until_closed, watching as watcher:
            await self.table.visit(self.player)
            self._show()
            while (frame := await self.socket.next_frame()) is not None:
                await self._answer(frame, watcher)

    def _show(self) -> None:
        if self.table.closed or self._player_id in self.table.snapshot.record.barred:
            self.socket.hang_up()
        elif self._sent is not self.table.frames:
            self.socket.offer(self._newest_table)

    def _newest_table(self) -> bytes:
        frames, earlier, now = self.table.frames, self._sent, self.clock()
        self._sent = frames
        if (
            self.takes_patches
            and earlier
            and (patch := frames.patch(earlier, self._player_id, now))
        ):
            return patch
        return b'{"type":"table","table":%b}' % frames.whole(self._player_id, now)

    async def _answer(self, frame: bytes, watcher: Watcher) -> None:
        """The table has been shown by the time a move is answered, so no ack outruns its effect."""
        data = None
        try:
            try:
                data = self._decoded(frame)
            finally:
                self.quotas.moves.count(self._player_id or self.address)
            if data == _TOUCH:
                await self.table.visit(self.player, awake=True)
            if data in (_PING, _TOUCH):
                return self.socket.answer(pong(self.clock()))
            request = parse(_MOVE_REQUEST, data)
            await self.table.play(identified(self.player), request.attempt, watcher.round_trip)
            ack = {"type": "ack", "id": request.id, "seq": self.table.snapshot.seq}
            return self.socket.answer(to_json(ack))
        except Refusal as refusal:
            self.socket.answer(_refused(refusal, data))
            if isinstance(refusal, TooFast):
                await asyncio.sleep(_FLOOD_PAUSE_SECONDS)
        return None

    def _decoded(self, frame: bytes) -> object:
        limits = self.quotas.limits
        if len(frame) > limits.body_bytes:
            raise TooLarge(limits.too_large)
        try:
            return from_json(frame)
        except ValueError as error:
            raise Malformed(f"The frame is not valid JSON: {error}.") from None


def _refused(refusal: Refusal, sent: object) -> bytes:
    note_refusal(status_of(refusal), refusal)
    given = sent.get("id") if isinstance(sent, dict) else None
    frame = RefusedFrame(
        id=given if isinstance(given, str) else None,
        status=status_of(refusal),
        detail=str(refusal),
        code=refusal.code,
        facts=refusal.facts,
    )
    return to_json(frame)
