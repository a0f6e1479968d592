"""A move in its envelope, and the frames of the live sockets."""

from typing import Annotated, Any, Literal

from pydantic import Field, SkipValidation

from tercet.games.engine.model import Input, Model, Seat, Time
from tercet.store.news import Changed, Headline
from tercet.store.rows import HomeChange, HomeNews, Status
from tercet.tables.actions.opening import PRINTABLE
from tercet.tables.actions.playing import Attempt
from tercet.tables.state.shown import AnyMove, Table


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


Frame = TableFrame | PatchFrame | AckFrame | RefusedFrame | PongFrame | NewsFrame | HomeFrame


def pong(now: Time) -> bytes:
    return b'{"type":"pong","now":%.4f}' % now


def news_frame(headline: Headline | HomeNews, player_id: str) -> NewsFrame | HomeFrame:
    if isinstance(headline, HomeNews):
        return HomeFrame(why=headline.why, game=headline.game, code=headline.code)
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
