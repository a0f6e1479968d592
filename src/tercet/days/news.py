"""What a player is told, on any screen, of their tables and their home page."""

from typing import Any, Literal

from pydantic import Field
from sqlalchemy import Connection

from tercet.db.news import announce
from tercet.games.engine.model import Model, Time
from tercet.people.players import topic_of
from tercet.tables.headlines import Changed, Headline
from tercet.tables.state.record import Status

HomeChange = Literal["changed", "challenged", "accepted"]


class NewsFrame(Model):
    """One of your tables has changed. Only on `/api/me/live`."""

    type: Literal["news"] = "news"
    code: str
    game: str
    changed: tuple[Changed, ...]
    status: Status
    starts_at: Time | None
    rematch: str | None
    classroom: str | None
    hosting: bool
    seated: bool
    your_turn: bool


class HomeFrame(Model):
    """Your challenges or unseen results have changed. Only on `/api/me/live`."""

    type: Literal["home"] = "home"
    why: HomeChange
    game: str | None
    code: str | None = Field(description="The table of a challenge that has been accepted.")


def tell_home(
    connection: Connection,
    *player_ids: str,
    why: HomeChange = "changed",
    game: str | None = None,
    code: str | None = None,
) -> None:
    announce(connection, list(map(topic_of, player_ids)), HomeFrame(why=why, game=game, code=code))


def frame_of(message: Any, player_id: str) -> NewsFrame | HomeFrame:
    """A message on a player's topic is a table's headline, or a frame already."""
    if "type" in message:
        return HomeFrame(**message)
    headline = Headline(**message)
    return NewsFrame(
        code=headline.code,
        game=headline.game,
        changed=headline.changed,
        status=headline.status,
        starts_at=headline.starts_at,
        rematch=headline.rematch,
        classroom=headline.classroom,
        hosting=player_id == headline.host,
        seated=player_id in headline.seated,
        your_turn=player_id in headline.awaited,
    )
