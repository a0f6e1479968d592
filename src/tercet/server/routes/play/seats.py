"""Who sits where."""

from typing import Annotated, Self

from fastapi import APIRouter, Response
from pydantic import Field, model_validator

from tercet.games.engine.model import Input, Seat
from tercet.server.context import Caller, TheHall, TheTable
from tercet.server.guards.texts import Name
from tercet.server.names import assigned_name
from tercet.server.routes.play.tables import shown
from tercet.tables.actions import hosting, hurrying, leaving, reclaiming, seating
from tercet.tables.state.shown import Table

router = APIRouter(prefix="/api/tables/{code}", responses={200: {"model": Table}})

Level = Annotated[int, Field(ge=1, le=5)]


class NewSeat(Input):
    bot: Level | None = None
    guest: Name | None = Field(None, description="The name of someone who shares your screen.")

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if self.bot and self.guest:
            raise ValueError("A seat is for a bot or for a guest, not for both.")
        return self


class StandIn(Input):
    bot: Level = 3


class Hints(Input):
    allowed: bool


class Verdict(Input):
    approve: bool


@router.post("/seats")
async def add_seat(
    player: Caller, table: TheTable, hall: TheHall, body: NewSeat | None = None
) -> Response:
    if body and body.bot:
        await table.act(seating.add_bot, player, body.bot)
    elif body and body.guest:
        await table.act(seating.add_guest, player, assigned_name() if hall.school else body.guest)
    else:
        await table.act(seating.sit, player)
    return shown(table, player)


@router.delete("/seats/{seat}")
async def vacate(seat: Seat, player: Caller, table: TheTable) -> Response:
    await table.act(leaving.vacate, player, seat)
    return shown(table, player)


@router.post("/seats/{seat}/take-over")
async def take_over(seat: Seat, player: Caller, table: TheTable) -> Response:
    await table.act(seating.take_over, player, seat)
    return shown(table, player)


@router.post("/seats/{seat}/stand-in")
async def stand_in(seat: Seat, body: StandIn, player: Caller, table: TheTable) -> Response:
    await table.act(seating.stand_in, player, seat, body.bot)
    return shown(table, player)


@router.post("/seats/{seat}/hurry")
async def hurry(seat: Seat, player: Caller, table: TheTable) -> Response:
    """Starts the last countdown of a seat that is `overdue`."""
    await table.act(hurrying.make_last_call, player, seat)
    return shown(table, player)


@router.put("/seats/{seat}/hints")
async def give_hints(seat: Seat, body: Hints, player: Caller, table: TheTable) -> Response:
    await table.act(hosting.give_hints, player, seat, body.allowed)
    return shown(table, player)


@router.post("/seats/{seat}/reclaim")
async def reclaim(seat: Seat, player: Caller, table: TheTable) -> Response:
    await table.act(reclaiming.ask, player, seat)
    return shown(table, player)


@router.post("/reclaims/{asker}")
async def answer_reclaim(asker: str, body: Verdict, player: Caller, table: TheTable) -> Response:
    await table.act(reclaiming.answer, player, asker, body.approve)
    return shown(table, player)
