"""A table's socket and long poll: the table on every change, and an answer to every move."""

import asyncio
from collections.abc import Hashable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import Field, SkipValidation, TypeAdapter
from pydantic_core import from_json, to_json

from tercet.clock import Clock
from tercet.games.engine.errors import Malformed, Refusal, parse
from tercet.games.engine.model import Input, Model, Seat, Time
from tercet.http.limits import Quotas, address_of
from tercet.http.live.heartbeat import pong
from tercet.http.live.line import Line, line_of
from tercet.http.live.polls import LONGEST_WAIT_SECONDS, UNBUFFERED, Client, Stay, Wait
from tercet.http.problems import note_refusal, status_of
from tercet.people.players import Player
from tercet.people.routes.callers import Visitor, identified, token_of, visitor_of
from tercet.refusals import PRINTABLE, TooFast, TooLarge
from tercet.services import TheQuotas, services_of
from tercet.tables.actions.opening import clean_code
from tercet.tables.actions.playing import Attempt
from tercet.tables.routes.context import TheTable
from tercet.tables.runtime.table import LiveTable
from tercet.tables.runtime.watchers import Watcher
from tercet.tables.state.frames import Frames
from tercet.tables.state.shown import AnyMove, Table

router = APIRouter()

_FLOOD_PAUSE_SECONDS = 0.02
_PING, _TOUCH = {"type": "ping"}, {"type": "touch"}


class MoveRequest(Input):
    id: str = Field(min_length=1, max_length=64, pattern=PRINTABLE)
    # Only the table knows which game's move this must be, so it does the checking.
    move: Annotated[AnyMove, SkipValidation]
    seat: Seat | None = None
    seq: int | None = None
    expires_at: Time | None = Field(None, description="Arriving later than this, it is refused.")

    @property
    def attempt(self) -> Attempt:
        return Attempt(self.id, self.move, self.seat, self.seq, self.expires_at)


class TableFrame(Model):
    type: Literal["table"] = "table"
    table: Table


class PatchFrame(Model):
    """What has changed since this socket's last table. Only with `?patches=true`."""

    type: Literal["patch"] = "patch"
    table: dict[str, Any] = Field(description="Fields of the table that replace the old ones.")
    view: dict[str, Any] = Field(description="Fields of its view that replace the old ones.")
    tails: dict[str, tuple[int, list[Any]]] = Field(
        description="Lists of its view: how many old items to keep, and those that follow them."
    )


class AckFrame(Model):
    type: Literal["ack"] = "ack"
    id: str
    seq: int


class RefusedFrame(Model):
    type: Literal["refused"] = "refused"
    id: str | None
    status: int
    detail: str
    code: str
    facts: dict[str, Any]


class PongFrame(Model):
    type: Literal["pong"] = "pong"
    now: Time


Frame = TableFrame | PatchFrame | AckFrame | RefusedFrame | PongFrame


_MOVE_REQUEST = TypeAdapter(MoveRequest)


@router.websocket("/api/tables/{code}/live")
async def live(
    socket: WebSocket,
    table: TheTable,
    watch: bool = False,
    patches: bool = False,
    heartbeat: bool = False,
) -> None:
    """With `watch`, even a seated player is a spectator: for a screen that everyone can see."""
    # Asked for directly, since FastAPI's dependencies took a tenth of a busy server's time.
    services, visitor = services_of(socket), await visitor_of(socket)
    quotas = services.quotas
    player, address = None if watch else visitor, address_of(socket)
    live_socket = line_of(socket.scope)
    visitor_id = visitor.id if visitor else None
    visit = Visit(live_socket, table, visitor_id, player, address, services.clock, quotas, patches)
    with ExitStack() as until_closed:
        until_closed.enter_context(quotas.socket(player.id if player else None, address))
        if visitor:
            until_closed.enter_context(services.devices.connected(token_of(socket), live_socket))
        await socket.accept()
        if heartbeat:
            until_closed.enter_context(services.heartbeat.beating(live_socket))
        live_socket.serve_with(partial(visit.run, until_closed.pop_all()))


@dataclass(slots=True)
class Visit:
    socket: Line
    table: LiveTable
    visitor_id: str | None
    """Whose device it is, even if it watches as nobody."""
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
        if not self.table.admits(self.visitor_id):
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


class TableStay(Stay):
    def __init__(self, table: LiveTable, visitor_id: str | None, player_id: str | None) -> None:
        super().__init__()
        self._table, self._visitor_id, self._player_id = table, visitor_id, player_id
        self._sent_seq: int | None = None
        self._changed = False

    def check_admitted(self) -> None:
        if not self._table.admits(self._visitor_id):
            self.hang_up()

    def note_change(self) -> None:
        self.check_admitted()
        self._changed = True
        self.wake()

    def is_ahead_of(self, seq: int | None) -> bool:
        """Another seat's private draft raises the table's `seq`, but is no change to this stay."""
        known = seq is not None and seq in (self._sent_seq, self._table.snapshot.seq)
        return self._changed or not known

    def take_table(self) -> bytes:
        self._sent_seq, self._changed = self._table.snapshot.seq, False
        return self._table.encode(self._player_id)


@router.get(
    "/api/tables/{code}/poll", responses={200: {"model": Table}, 204: {"description": "Ask again."}}
)
async def poll_table(
    request: Request,
    visitor: Visitor,
    table: TheTable,
    quotas: TheQuotas,
    client: Client,
    after: int | None = None,
    wait: Wait = LONGEST_WAIT_SECONDS,
    watch: bool = False,
) -> Response:
    """The table, as soon as it has changed since the one whose `seq` is `after`."""
    stays = services_of(request).stays
    player = None if watch else visitor
    player_id = player.id if player else None
    key = _key(request, table.snapshot.record.code, visitor, client, watch)
    table.require_open()
    found = stays.find(TableStay, key)
    stay = found or TableStay(table, visitor.id if visitor else None, player_id)

    def connect(held: ExitStack) -> None:
        held.enter_context(quotas.socket(player_id, address_of(request)))
        if visitor:
            held.enter_context(services_of(request).devices.connected(token_of(request), stay))
        held.enter_context(table.watched_by(player_id, tell=stay.note_change))

    if not found:
        stays.begin(key, stay, connect)
        await table.visit(player)
        stay.check_admitted()
    await stay.wait(0 if stay.is_ahead_of(after) else wait, request.receive)
    if stay.ended or not stay.is_ahead_of(after):
        return Response(status_code=204, headers=UNBUFFERED)
    return Response(stay.take_table(), headers=UNBUFFERED, media_type="application/json")


@router.delete("/api/tables/{code}/poll", status_code=204)
async def stop_polling(
    request: Request, code: str, visitor: Visitor, client: Client, watch: bool = False
) -> None:
    """Disconnects at once, even between polls or behind a proxy that keeps a poll open."""
    key = _key(request, clean_code(code), visitor, client, watch)
    if stay := services_of(request).stays.find(TableStay, key):
        stay.hang_up()


def _key(request: Request, code: str, visitor: Player | None, client: str, watch: bool) -> Hashable:
    return code, token_of(request) if visitor else address_of(request), client, watch
