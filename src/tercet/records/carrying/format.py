"""A finished game as it travels. People keep these in files, so a new field needs a default."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from tercet.games.engine.errors import Invalid
from tercet.games.engine.model import Json, Model, Time
from tercet.games.engine.offers.options import Day
from tercet.http.texts import Name
from tercet.records.ladder import STRONGEST, WEAKEST
from tercet.refusals import PRINTABLE

VERSION = 1
MOST_EVENTS = 5000
_MOST_SEATS = 8
_YEAR_3000 = 32_503_680_000


def _is_known(version: int) -> int:
    if version > VERSION:
        raise Invalid(
            f"A later release of Tercet wrote this, in format {version}. This one reads {VERSION}.",
            code="later_format",
        )
    return version


Version = Annotated[int, Field(ge=1), AfterValidator(_is_known)]
Moment = Annotated[Time, Field(ge=0, le=_YEAR_3000, allow_inf_nan=False)]
GameName = Annotated[str, Field(max_length=40, pattern=PRINTABLE)]


class CarriedSeat(Model):
    """The player's own, a guest's or a bot's."""

    own: bool = False
    guest: Name | None = Field(None, description="The name of someone who shared the screen.")
    bot: int | None = Field(None, ge=WEAKEST, le=STRONGEST)
    ladder_level: float | None = Field(None, ge=WEAKEST, le=STRONGEST, allow_inf_nan=False)
    left: bool = False
    hints: bool = False


class CarriedGame(Model):
    version: Version
    game: GameName
    options: Json
    seed: str = Field(min_length=1, max_length=200, pattern=PRINTABLE)
    chosen_deal: bool = False
    created_at: Moment = Field(description="With `seed`, it tells this game from every other.")
    seats: tuple[CarriedSeat, ...] = Field(min_length=1, max_length=_MOST_SEATS)
    events: list[Json] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_one_players(self) -> Self:
        own = [seat for seat in self.seats if seat.own]
        empty = [seat for seat in self.seats if not (seat.own or seat.guest or seat.bot)]
        if len(own) != 1 or own[0].guest or empty:
            raise ValueError("One seat must be `own`, and each other one a guest's or a bot's.")
        return self


class DailyBegun(Model):
    game: GameName
    day: Day
    at: Moment
