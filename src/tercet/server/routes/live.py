"""The live socket: the table on every change, and an answer to every move."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from pydantic import TypeAdapter
from pydantic_core import from_json

from tercet.engine.errors import Malformed, Refusal, parse
from tercet.engine.model import Model
from tercet.server.context import TheGate, TheHall, TheTable, Visitor, identified
from tercet.server.gate import Gate, address_of
from tercet.server.limits import Limits
from tercet.server.messages import AckFrame, MoveRequest, PongFrame, RefusedFrame
from tercet.server.refusals import TooLarge, status_of
from tercet.server.round_trip import round_trips
from tercet.store.records import Player
from tercet.tables.live import Clock, LiveTable, Watcher

router = APIRouter()

_FLOOD_PAUSE_SECONDS = 0.02
_MOVE_REQUEST = TypeAdapter(MoveRequest)


@router.websocket("/api/tables/{code}/live")
async def live(
    socket: WebSocket, player: Visitor, table: TheTable, hall: TheHall, gate: TheGate
) -> None:
    player_id = player.id if player else None
    with gate.socket(player_id, address_of(socket)):
        await socket.accept()
        with table.watched_by(player_id, round_trips(socket.scope)) as watcher:
            await table.visit(player)
            await _Connection(socket, player, table, watcher, hall.clock, gate).run()


@dataclass(slots=True)
class _Connection:
    _socket: WebSocket
    _player: Player | None
    _table: LiveTable
    _watcher: Watcher
    _clock: Clock
    _gate: Gate
    _sending: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def run(self) -> None:
        follower = asyncio.create_task(self._follow())
        try:
            while (message := await self._socket.receive())["type"] == "websocket.receive":
                answer = await self._answer(message.get("text") or message.get("bytes"))
                await self._send(answer)
                # Frames that have already come would be read with no pause for other tables.
                flooding = isinstance(answer, RefusedFrame) and answer.status == 429
                await asyncio.sleep(_FLOOD_PAUSE_SECONDS if flooding else 0)
        finally:
            follower.cancel()

    async def _follow(self) -> None:
        while not self._table.closed:
            await self._watcher.behind.wait()
            await self._send(None)
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(status.WS_1012_SERVICE_RESTART)

    async def _send(self, answer: Model | None) -> None:
        """Sends the table first if it has changed, so that an ack never outruns its effect."""
        async with self._sending:
            # Starlette raises either for a socket that has gone; `run` then hears of it too.
            with suppress(WebSocketDisconnect, RuntimeError):
                if self._watcher.behind.is_set():
                    self._watcher.behind.clear()
                    table = self._table.encode(self._watcher.player_id)
                    await self._socket.send_text(f'{{"type":"table","table":{table}}}')
                if answer:
                    await self._socket.send_text(answer.model_dump_json())

    async def _answer(self, frame: str | bytes | None) -> Model:
        data = None
        try:
            try:
                data = _decoded(frame or "", self._gate.limits)
            finally:
                self._gate.move(self._watcher.player_id or address_of(self._socket))
            if data == {"type": "ping"}:
                return PongFrame(now=self._clock())
            request = parse(_MOVE_REQUEST, data)
            await self._table.play(
                identified(self._player), request.attempt, self._watcher.round_trip
            )
            return AckFrame(id=request.id, seq=self._table.snapshot.seq)
        except Refusal as refusal:
            given = data.get("id") if isinstance(data, dict) else None
            move_id = given if isinstance(given, str) else None
            return RefusedFrame(id=move_id, status=status_of(refusal), detail=str(refusal))


def _decoded(frame: str | bytes, limits: Limits) -> object:
    if len(frame) > limits.body_bytes:
        raise TooLarge(limits.too_large)
    try:
        return from_json(frame)
    except ValueError as error:
        raise Malformed(f"The frame is not valid JSON: {error}.") from None
