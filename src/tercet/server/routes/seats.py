"""Who sits where."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from tercet.engine.model import Input, Seat
from tercet.server.context import Caller, TheTable
from tercet.server.routes.tables import shown
from tercet.tables import hosting, reclaiming, seating
from tercet.tables.wire import Table

router = APIRouter(prefix="/api/tables/{code}", responses={200: {"model": Table}})

Level = Annotated[int, Field(ge=1, le=5)]


class NewSeat(Input):
    bot: Level | None = None


class StandIn(Input):
    bot: Level = 3


class Hints(Input):
    allowed: bool


class Verdict(Input):
    approve: bool


@router.post("/seats")
async def add_seat(player: Caller, table: TheTable, body: NewSeat | None = None) -> Response:
    if body and body.bot:
        await table.act(seating.add_bot, player, body.bot)
    else:
        await table.act(seating.sit, player)
    return shown(table, player)


@router.delete("/seats/{seat}")
async def vacate(seat: Seat, player: Caller, table: TheTable) -> Response:
    await table.act(seating.vacate, player, seat)
    return shown(table, player)


@router.post("/seats/{seat}/take-over")
async def take_over(seat: Seat, player: Caller, table: TheTable) -> Response:
    await table.act(seating.take_over, player, seat)
    return shown(table, player)


@router.post("/seats/{seat}/stand-in")
async def stand_in(seat: Seat, body: StandIn, player: Caller, table: TheTable) -> Response:
    await table.act(seating.stand_in, player, seat, body.bot)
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
