"""A person's news, by long poll. What comes between two polls is kept for the second."""

from contextlib import ExitStack
from secrets import token_urlsafe

from fastapi import APIRouter, Request, Response
from pydantic import Field

from tercet.games.engine.model import Model
from tercet.server.context import TheDevices, TheHall, TheQuotas, Visitor, identified, token_of
from tercet.server.guards.quotas import address_of
from tercet.server.polls.stays import Stay, Stays
from tercet.server.polls.terms import LONGEST_WAIT_SECONDS, UNCACHED, Client, Wait
from tercet.server.sockets.messages import HomeFrame, NewsFrame, news_frame
from tercet.store.news import Headline
from tercet.store.rows import HomeNews

router = APIRouter()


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

    def hear(self, headline: Headline | HomeNews) -> None:
        self._frames.append(news_frame(headline, self._player_id))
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
    devices: TheDevices,
    client: Client,
    after: str | None = None,
    wait: Wait = LONGEST_WAIT_SECONDS,
) -> Response:
    """The frames of `/api/me/live`, as soon as there are any."""
    stays: Stays[NewsStay] = request.app.state.news_stays
    player = identified(visitor)
    key = (token_of(request), client)
    found = stays.find(key)
    stay = found or NewsStay(player.id)

    def connect(held: ExitStack) -> None:
        held.enter_context(quotas.socket(f"news for {player.id}", address_of(request)))
        held.enter_context(devices.connected(player.id, token_of(request), stay))
        held.enter_context(hall.store.news.listening(player.id, stay))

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
    if stay := request.app.state.news_stays.find((token_of(request), client)):
        stay.hang_up()
