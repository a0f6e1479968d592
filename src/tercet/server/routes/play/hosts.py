"""What a host does to people: listing, silencing and removing them, and handing over."""

from typing import Annotated

from fastapi import APIRouter, Path, Response

from tercet.games.engine.model import Input, Model, Seat
from tercet.server.context import Caller, TheHall, TheTable
from tercet.server.routes.play.tables import shown
from tercet.store.queries.people import players
from tercet.store.queries.play import chat
from tercet.tables.actions import access, leaving
from tercet.tables.actions.opening import PRINTABLE
from tercet.tables.errors import NotYours
from tercet.tables.state.shown import Table

router = APIRouter(prefix="/api/tables/{code}", responses={200: {"model": Table}})

PlayerId = Annotated[str, Path(max_length=64, pattern=PRINTABLE)]


class Heir(Input):
    player: str


class Silence(Input):
    silenced: bool


class Person(Model):
    id: str
    name: str
    seat: Seat | None
    connected: bool
    silenced: bool


@router.get("/players", responses={200: {"model": list[Person]}})
async def people(player: Caller, table: TheTable, hall: TheHall) -> list[Person]:
    """For the host: the players, the spectators, and anyone else whose messages can be read."""
    record, watching = table.snapshot.record, table.watching
    if player.id not in (record.host_id, table.snapshot.acting_host):
        raise NotYours("Only the host can list everyone.", code="host_only")
    said = await hall.store.read(chat.latest, record.code)
    ids = {*record.members, *filter(None, watching), *record.silenced, *(m.player for m in said)}
    return [
        Person(
            id=each.id,
            name=each.name,
            seat=next(iter(record.seats_of(each.id)), None),
            connected=each.id in watching,
            silenced=each.id in record.silenced,
        )
        for each in await hall.store.read(players.named, ids - set(record.barred))
    ]


@router.put("/players/{other}/silence")
async def silence(other: PlayerId, body: Silence, player: Caller, table: TheTable) -> Response:
    await table.act(access.silence, player, other, body.silenced)
    return shown(table, player)


@router.put("/host")
async def hand_over(body: Heir, player: Caller, table: TheTable) -> Response:
    await table.act(access.hand_over, player, body.player)
    return shown(table, player)


@router.delete("/players/{other}")
async def remove(other: PlayerId, player: Caller, table: TheTable) -> Response:
    """For the host: this player or spectator goes, and cannot come back."""
    await table.act(leaving.remove, player, other)
    return shown(table, player)
