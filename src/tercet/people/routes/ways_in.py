"""Links that sign a browser in. A key goes after the #, so that it reaches no log or referrer."""

import secrets

from fastapi import APIRouter, Request, Response
from pydantic import Field
from sqlalchemy import Connection

from tercet.clubs.playing.directing import leave_any_table
from tercet.games.engine.model import Input, Model, Time
from tercet.http.guards import require_own_page
from tercet.http.limits import address_of
from tercet.http.links import Link, links_to
from tercet.people import belongings, devices, keys, players
from tercet.people.devices import Device
from tercet.people.players import Player, new_token
from tercet.people.routes.callers import (
    Caller,
    TheDevices,
    delete_cookie,
    refuse_if_banned,
    set_cookie,
    token_in_cookie,
    token_of,
)
from tercet.people.routes.sessions import Me
from tercet.refusals import NotFound
from tercet.services import TheHall, TheQuotas
from tercet.tables import saved
from tercet.tables.runtime.hall import Hall

TRANSFER_SECONDS = 600

router = APIRouter()

FORMER_PLAYER = "Former player"


class PersonalLink(Model):
    key: str
    links: tuple[Link, ...] = Field(description="Empty while only this machine can connect.")


class Transfer(PersonalLink):
    expires_at: Time


class LinkRequest(Input):
    sign_out_others: bool = False


class LinkStatus(Model):
    made_at: Time | None = Field(description="Null if the player has no personal link.")
    games: int = Field(description="How many the profile holds, finished or not.")


class TransferKey(Input):
    key: str


class LinkPreview(Me):
    games: int


@router.get("/api/me/link")
async def link_status(player: Caller, hall: TheHall) -> LinkStatus:
    return LinkStatus(
        made_at=await hall.store.read(keys.personal_made_at, player.id),
        games=await hall.store.read(belongings.count_games, player.id),
    )


@router.post("/api/me/link")
async def make_link(
    request: Request,
    player: Caller,
    hall: TheHall,
    in_use: TheDevices,
    body: LinkRequest | None = None,
) -> PersonalLink:
    """A key that works any number of times. It replaces the last, and is never shown again."""
    key, own_token, now = new_token(), token_of(request), hall.clock()

    def replace(connection: Connection) -> None:
        keys.replace_personal(connection, player.id, key, now)
        if body and body.sign_out_others:
            devices.sign_out_others(connection, player.id, own_token)

    await hall.store.write(replace)
    await in_use.hang_up_signed_out(player.id)
    return PersonalLink(key=key, links=links_to(request, f"/move#{key}"))


@router.post("/api/me/transfer")
async def offer_transfer(request: Request, player: Caller, hall: TheHall) -> Transfer:
    """A key that works once, for ten minutes. It replaces any earlier one."""
    key, expires_at = secrets.token_urlsafe(24), hall.clock() + TRANSFER_SECONDS
    await hall.store.write(keys.offer_once, "transfer", player.id, key, expires_at)
    return Transfer(key=key, expires_at=expires_at, links=links_to(request, f"/move#{key}"))


@router.post("/api/session/preview")
async def preview_link(
    body: TransferKey, request: Request, hall: TheHall, quotas: TheQuotas
) -> LinkPreview:
    """Whose profile a key opens. It uses nothing up, and signs nobody in."""
    require_own_page(request)
    quotas.link_previews.count(address_of(request))
    player = await _owner(body.key, request, hall, quotas)
    games = await hall.store.read(belongings.count_games, player.id)
    return LinkPreview(id=player.id, name=player.name, games=games)


@router.post("/api/session/transfer")
async def accept_transfer(
    body: TransferKey,
    request: Request,
    response: Response,
    hall: TheHall,
    quotas: TheQuotas,
    in_use: TheDevices,
) -> Me:
    """Signs this browser in as the key's owner, and out of any other profile."""
    require_own_page(request)
    player = await _owner(body.key, request, hall, quotas)
    token, earlier_token = new_token(), token_in_cookie(request)
    earlier = await players.token_holder(hall.store, earlier_token)
    await hall.store.write(keys.sign_in, body.key, in_use.sighting(token, request), earlier_token)
    if earlier and earlier.id == player.id:
        token = earlier_token
    if await players.token_holder(hall.store, token) is None:  # Another request used the key first.
        raise _no_such_link()
    if earlier:
        await in_use.hang_up_signed_out(earlier.id)
    set_cookie(request, response, token)
    return Me(id=player.id, name=player.name)


async def _owner(key: str, request: Request, hall: Hall, quotas: TheQuotas) -> Player:
    if (player := await hall.store.read(keys.owner, key, hall.clock())) is None:
        quotas.wrong_links.count(address_of(request))
        raise _no_such_link()
    refuse_if_banned(player)
    return player


def _no_such_link() -> NotFound:
    return NotFound(
        "That link has been used, or is over ten minutes old. Make a new one.",
        code="link_expired",
        seconds=TRANSFER_SECONDS,
    )


@router.get("/api/me/devices")
async def list_devices(
    request: Request, player: Caller, hall: TheHall, in_use: TheDevices
) -> list[Device]:
    await in_use.save_sightings(player.id)
    return await hall.store.read(devices.of_player, player.id, token_of(request))


@router.delete("/api/me/devices/{device}", status_code=204)
async def sign_out(device: str, player: Caller, hall: TheHall, in_use: TheDevices) -> None:
    """Its sockets and notices end too. A device that is not signed in is no error."""
    await hall.store.write(devices.sign_out, player.id, device)
    await in_use.hang_up_signed_out(player.id)


@router.delete("/api/me", status_code=204)
async def delete_profile(
    player: Caller, hall: TheHall, in_use: TheDevices, request: Request, response: Response
) -> None:
    """Other people keep their games, in which this player no longer has a name."""
    records = await hall.store.read(saved.unfinished_of, player.id, None)
    await hall.act_at_each([record.code for record in records], leave_any_table, player)
    await hall.rename(Player(player.id, FORMER_PLAYER))
    await hall.store.write(players.forget, player.id, FORMER_PLAYER)
    await in_use.hang_up_signed_out(player.id)
    delete_cookie(request, response)
