"""A person's own socket: a small frame whenever one of their tables or challenges changes."""

from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from secrets import token_urlsafe
from typing import Any

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import Field
from pydantic_core import to_json

from tercet.days.news import HomeFrame, NewsFrame, frame_of
from tercet.games.engine.model import Model
from tercet.http.limits import address_of
from tercet.http.live.heartbeat import pong
from tercet.http.live.polls import LONGEST_WAIT_SECONDS, UNCACHED, Client, Stay, Wait
from tercet.http.live.socket import LiveSocket, live_socket_of
from tercet.people.players import topic_of
from tercet.people.routes.callers import Visitor, identified, token_of
from tercet.services import TheHall, TheQuotas, services_of

router = APIRouter()


@dataclass(frozen=True, slots=True)
class _Subscriber:
    socket: LiveSocket
    player_id: str

    async def stay(self, until_closed: ExitStack) -> None:
        """The client has nothing to say, so any frame from it ends the stay."""
        with until_closed:
            await self.socket.next_frame()
            self.socket.hang_up()

    def hear(self, message: Any) -> None:
        self.socket.send_unless_behind(to_json(frame_of(message, self.player_id)))

    def may_have_missed(self) -> None:
        self.socket.hang_up()  # A client reads its list of tables whenever it connects.


@router.websocket("/api/me/live")
async def news(
    socket: WebSocket, visitor: Visitor, hall: TheHall, quotas: TheQuotas, greet: bool = False
) -> None:
    """With `greet`, a pong comes first, which shows that frames get through."""
    player = identified(visitor)
    subscriber = _Subscriber(live_socket_of(socket.scope), player.id)
    with ExitStack() as until_closed:
        # Counted apart from the player's tables, since every tab has one of these.
        until_closed.enter_context(quotas.socket(f"news for {player.id}", address_of(socket)))
        device = services_of(socket).devices.connected(token_of(socket), subscriber.socket)
        until_closed.enter_context(device)
        await socket.accept()
        until_closed.enter_context(hall.store.news.listening(topic_of(player.id), subscriber))
        if greet:
            subscriber.socket.send_unless_behind(pong(hall.clock()))
        subscriber.socket.serve_with(partial(subscriber.stay, until_closed.pop_all()))


class PolledNews(Model):
    cursor: str = Field(description="The next poll's `after`.")
    missed: bool = Field(description="There may have been news that is not in `frames`.")
    frames: list[NewsFrame | HomeFrame]


class NewsStay(Stay):
    def __init__(self, player_id: str) -> None:
        super().__init__()
        self._player_id = player_id
        self._cursor = token_urlsafe(8)
        self._frames: list[NewsFrame | HomeFrame] = []

    def hear(self, message: Any) -> None:
        self._frames.append(frame_of(message, self._player_id))
        self.wake()

    def may_have_missed(self) -> None:
        self.hang_up()

    def is_ahead_of(self, cursor: str | None) -> bool:
        return bool(self._frames) or cursor != self._cursor

    def take_news(self, cursor: str | None) -> PolledNews:
        missed, frames = cursor != self._cursor, self._frames
        self._cursor, self._frames = token_urlsafe(8), []
        return PolledNews(cursor=self._cursor, missed=missed, frames=frames)


@router.get(
    "/api/me/poll", responses={200: {"model": PolledNews}, 204: {"description": "Ask again."}}
)
async def poll_news(
    request: Request,
    visitor: Visitor,
    hall: TheHall,
    quotas: TheQuotas,
    client: Client,
    after: str | None = None,
    wait: Wait = LONGEST_WAIT_SECONDS,
) -> Response:
    """The frames of `/api/me/live`, as soon as there are any."""
    stays = services_of(request).stays
    player = identified(visitor)
    key = (token_of(request), client)
    found = stays.find(NewsStay, key)
    stay = found or NewsStay(player.id)

    def connect(held: ExitStack) -> None:
        held.enter_context(quotas.socket(f"news for {player.id}", address_of(request)))
        held.enter_context(services_of(request).devices.connected(token_of(request), stay))
        held.enter_context(hall.store.news.listening(topic_of(player.id), stay))

    if not found:
        stays.begin(key, stay, connect)
    await stay.wait(0 if stay.is_ahead_of(after) else wait, request.receive)
    if stay.ended or not stay.is_ahead_of(after):
        return Response(status_code=204, headers=UNCACHED)
    news = stay.take_news(after).model_dump_json()
    return Response(news, headers=UNCACHED, media_type="application/json")


@router.delete("/api/me/poll", status_code=204)
async def stop_polling_news(request: Request, visitor: Visitor, client: Client) -> None:
    """Disconnects at once."""
    identified(visitor)
    if stay := services_of(request).stays.find(NewsStay, (token_of(request), client)):
        stay.hang_up()
