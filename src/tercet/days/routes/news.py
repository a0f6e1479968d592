"""A person's own connection: news of their tables and challenges, and the topics they follow."""

from collections.abc import Collection
from contextlib import ExitStack
from functools import partial
from secrets import token_urlsafe
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response, WebSocket
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from tercet.days.news import HomeFrame, NewsFrame, frame_of
from tercet.games.engine.errors import Refusal
from tercet.games.engine.model import Input, Model
from tercet.http.limits import address_of
from tercet.http.live.heartbeat import pong
from tercet.http.live.line import Line, line_of
from tercet.http.live.polls import LONGEST_WAIT_SECONDS, UNBUFFERED, Client, Stay, Wait
from tercet.http.live.topics import Follower, Topic, TopicsFrame
from tercet.people.devices import SignedIn
from tercet.people.players import topic_of
from tercet.people.routes.callers import Visitor, device_of, identified
from tercet.services import Services, TheServices

MOST_TOPICS = 12

TopicNames = Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=MOST_TOPICS)]

router = APIRouter()


class Follow(Input):
    """These topics, and no others."""

    type: Literal["follow"]
    topics: TopicNames


class Ping(Input):
    type: Literal["ping"]


_MESSAGE: TypeAdapter[Follow | Ping] = TypeAdapter(Follow | Ping)


class _Caller:
    """Whoever is at the other end of a socket, or of a run of polls."""

    def __init__(self, app: Services, device: SignedIn, address: str) -> None:
        self.app, self.device, self.address = app, device, address
        self.id = device.player.id

    def connect(self, line: "_OnSocket | _Polling", held: ExitStack) -> None:
        # Counted apart from the player's tables, since every tab has one of these.
        held.enter_context(self.app.quotas.socket(f"news for {self.id}", self.address))
        held.enter_context(self.app.devices.connected(self.device.token, line))
        held.enter_context(self.app.store.news.listening(topic_of(self.id), line))
        held.callback(line.follower.close)

    async def open_topics(self, names: Collection[str]) -> dict[str, Topic | Refusal]:
        opened: dict[str, Topic | Refusal] = {}
        for name in names:
            try:
                self.app.quotas.moves.count(self.id)
                opened[name] = await self.app.topic_called(name, self.device.player, self.address)
            except Refusal as refusal:
                opened[name] = refusal
        return opened


class _OnSocket:
    def __init__(self, socket: Line, caller: _Caller) -> None:
        self._socket, self._caller = socket, caller
        self.follower = Follower(caller.app.topics, caller.id, self._offer_topics)

    async def serve(self, until_closed: ExitStack) -> None:
        """Each frame is answered with a pong. One that is not understood ends the connection."""
        with until_closed:
            while (frame := await self._socket.next_frame()) is not None:
                try:
                    message = _MESSAGE.validate_json(frame)
                except ValidationError:
                    return self.hang_up()
                if isinstance(message, Follow):
                    await self._follow(set(message.topics))
                self._socket.answer(pong(self._caller.app.clock()))
        return None

    async def _follow(self, names: set[str]) -> None:
        self.follower.unfollow(*self.follower.names - names)
        self.follower.follow(await self._caller.open_topics(names - self.follower.names))

    def _offer_topics(self) -> None:
        self._socket.offer(self.follower.take_frame)

    def hear(self, message: Any) -> None:
        self._socket.send_unless_behind(to_json(frame_of(message, self._caller.id)))

    def may_have_missed(self) -> None:
        self.hang_up()  # A client reads its list of tables whenever it connects.

    def hang_up(self) -> None:
        self._socket.hang_up()


@router.websocket("/api/me/live")
async def news(socket: WebSocket, visitor: Visitor, app: TheServices, greet: bool = False) -> None:
    """With `greet`, a pong comes first, and again after each six seconds of silence."""
    identified(visitor)
    live_socket = line_of(socket.scope)
    caller = _Caller(app, device_of(socket), address_of(socket))
    line = _OnSocket(live_socket, caller)
    with ExitStack() as until_closed:
        caller.connect(line, until_closed)
        await socket.accept()
        if greet:
            live_socket.send_unless_behind(pong(app.clock()))
            until_closed.enter_context(app.heartbeat.beating(live_socket))
        live_socket.serve_with(partial(line.serve, until_closed.pop_all()))


class PolledNews(Model):
    cursor: str = Field(description="The next poll's `after`.")
    missed: bool = Field(description="There may have been news that is not in `frames`.")
    frames: list[NewsFrame | HomeFrame | TopicsFrame]


class _Polling(Stay):
    def __init__(self, caller: _Caller) -> None:
        super().__init__()
        self.follower = Follower(caller.app.topics, caller.id, self.wake)
        self._player_id = caller.id
        self._cursor = token_urlsafe(8)
        self._frames: list[bytes] = []

    def hear(self, message: Any) -> None:
        self._frames.append(to_json(frame_of(message, self._player_id)))
        self.wake()

    def may_have_missed(self) -> None:
        self.hang_up()

    def is_ahead_of(self, cursor: str | None) -> bool:
        return bool(self._frames) or self.follower.has_news or cursor != self._cursor

    def take_news(self, cursor: str | None) -> bytes:
        """A `PolledNews`."""
        missed, frames = cursor != self._cursor, self._frames
        self._cursor, self._frames = token_urlsafe(8), []
        if missed:
            self.follower.start_afresh()
        if self.follower.has_news:
            frames.append(self.follower.take_frame())
        fields = to_json(self._cursor), to_json(missed), b",".join(frames)
        return b'{"cursor":%b,"missed":%b,"frames":[%b]}' % fields


@router.get(
    "/api/me/poll", responses={200: {"model": PolledNews}, 204: {"description": "Ask again."}}
)
async def poll_news(
    request: Request,
    visitor: Visitor,
    app: TheServices,
    client: Client,
    topic: Annotated[TopicNames, Query(default_factory=list)],
    after: str | None = None,
    wait: Wait = LONGEST_WAIT_SECONDS,
) -> Response:
    """The frames of `/api/me/live`, as soon as there are any. A client's topics never change."""
    identified(visitor)
    caller = _Caller(app, device_of(request), address_of(request))
    key = (caller.device.token, client)
    if (stay := app.stays.find(_Polling, key)) is None:
        topics, stay = await caller.open_topics(set(topic)), _Polling(caller)
        app.stays.begin(key, stay, partial(caller.connect, stay))
        stay.follower.follow(topics)
    await stay.wait(0 if stay.is_ahead_of(after) else wait, request.receive)
    if stay.ended or not stay.is_ahead_of(after):
        return Response(status_code=204, headers=UNBUFFERED)
    return Response(stay.take_news(after), headers=UNBUFFERED, media_type="application/json")


@router.delete("/api/me/poll", status_code=204)
async def stop_polling_news(
    request: Request, visitor: Visitor, app: TheServices, client: Client
) -> None:
    """Disconnects at once."""
    identified(visitor)
    if stay := app.stays.find(_Polling, (device_of(request).token, client)):
        stay.hang_up()
