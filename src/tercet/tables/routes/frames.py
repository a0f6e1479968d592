"""A move in its envelope, and the frames of the live sockets."""

from typing import Annotated, Any, Literal

from pydantic import Field, SkipValidation

from tercet.games.engine.model import Input, Model, Seat, Time
from tercet.refusals import PRINTABLE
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


Frame = TableFrame | PatchFrame | AckFrame | RefusedFrame | PongFrame
