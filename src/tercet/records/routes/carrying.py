"""Games that travel: a server takes them in, and a device gives them out."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from tercet.people.players import Player
from tercet.people.routes.callers import Caller
from tercet.records.carrying import leaving, profile_file
from tercet.records.carrying.format import CarriedGame, DailyBegun
from tercet.records.carrying.leaving import Outbox
from tercet.records.carrying.profile_file import Opened
from tercet.records.carrying.storing import Arrived
from tercet.refusals import PRINTABLE, NotYours
from tercet.services import TheHall, TheServices

router = APIRouter()
device_router = APIRouter()
"""Never a server's: these give out seeds, and take in games unchecked."""

PlayedBy = Annotated[
    str | None,
    Query(max_length=64, pattern=PRINTABLE, description="Refused unless this is the caller's id."),
]


async def _owner(caller: Caller, played_by: PlayedBy = None) -> Player:
    """Someone else may have signed in, in another tab, since the page read the games."""
    if played_by not in (None, caller.id):
        raise NotYours("Another player played that.")
    return caller


Owner = Annotated[Player, Depends(_owner)]


@router.post("/api/me/offline/games")
async def add_offline_game(game: CarriedGame, player: Owner, app: TheServices) -> Arrived:
    """Replays a finished game by the rules, and adds it once to your history, and to no list."""
    app.quotas.offline_games.count(player.id)
    return await app.arrivals.take_in(game, player)


@router.post("/api/me/offline/dailies", status_code=204)
async def note_offline_daily(daily: DailyBegun, player: Owner, app: TheServices) -> None:
    """You have seen that daily's cards offline, so no attempt that ends later is on a list."""
    await app.arrivals.note_daily(daily, player)


@device_router.get("/api/me/outbox")
async def outbox(player: Caller, hall: TheHall) -> Outbox:
    return await hall.store.read(leaving.outbox_of, player.id)


@device_router.get("/api/me/outbox/{code}")
async def game_to_send(code: str, player: Caller, hall: TheHall) -> CarriedGame:
    return await hall.store.read(leaving.packed, player.id, code)


@device_router.get("/api/me/file")
async def save_profile(player: Caller, hall: TheHall) -> Response:
    file = await hall.store.read(profile_file.saved, player)
    return Response(file.model_dump_json(), media_type="application/json")


@device_router.post("/api/me/file")
async def open_profile(request: Request, player: Caller, hall: TheHall) -> Opened:
    return await profile_file.open_file(hall, player, await request.body())
