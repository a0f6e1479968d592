"""Links that sign a browser in, and the devices that are signed in."""

from fastapi import APIRouter, Request, Response
from pydantic import Field

from tercet.clubs import cards, roster
from tercet.days.notices import outbox
from tercet.games.engine.model import Input, Model, Time
from tercet.http.limits import address_of
from tercet.http.network import Link, links_to
from tercet.people import addresses, belongings, devices, keys, ways_in
from tercet.people.addresses import OwnAddress
from tercet.people.devices import Device
from tercet.people.keys import Key
from tercet.people.players import Player
from tercet.people.routes.callers import (
    AnyDevice,
    OwnDevice,
    browser_of,
    note_browser,
    refuse_banned_browser,
    set_cookie,
)
from tercet.people.routes.sessions import Me
from tercet.people.ways_in import NoSuchLink
from tercet.services import BELONGINGS, Services, TheServices, services_of

router = APIRouter()


class PersonalLink(Model):
    key: str
    links: tuple[Link, ...] = Field(description="Empty while only this machine can connect.")


class Transfer(PersonalLink):
    expires_at: Time | None


class LinkRequest(Input):
    sign_out_others: bool = Field(
        False, description="Takes the profile back: every other device, key and address ends."
    )
    keep_address: str | None = Field(None, description="The address stays if it is this one.")


class LinkStatus(Model):
    made_at: Time | None = Field(description="Null if the player has no personal link.")
    games: int = Field(description="How many the profile holds, finished or not.")
    another_way_in: bool = Field(description="A link, a card, an address or a device of their own.")
    email: OwnAddress | None = Field(description="Null on a shared device too.")


class TransferKey(Input):
    key: str


class SigningIn(TransferKey):
    shared: bool | None = Field(
        None, description="Whether other people use this device. For a card, the default is true."
    )


class LinkPreview(Me):
    games: int
    card: bool
    would_lose_club: bool = Field(description="This browser is the only way in to its leader.")


@router.get("/api/me/link")
async def link_status(device: AnyDevice, app: TheServices) -> LinkStatus:
    read, player_id, now = app.store.read, device.player.id, app.clock()
    return LinkStatus(
        made_at=await read(ways_in.link_made_at, player_id, now),
        games=await read(belongings.count_games, player_id, BELONGINGS),
        another_way_in=await read(ways_in.has_another, device, now),
        email=None if device.shared else await read(addresses.address_of, player_id),
    )


@router.post("/api/me/link")
async def make_link(
    request: Request, device: OwnDevice, app: TheServices, body: LinkRequest | None = None
) -> PersonalLink:
    """A key that works any number of times. It replaces the last, and is never shown again."""
    key, now = keys.new_secret(), app.clock()
    if body and body.sign_out_others:
        await app.store.write(ways_in.take_back, device, key, body.keep_address, outbox.mail, now)
    else:
        await app.store.write(ways_in.make_key, device, key, "personal", now)
    return PersonalLink(key=key, links=links_to(request, f"/move#{key}"))


@router.post("/api/me/transfer")
async def offer_transfer(request: Request, device: OwnDevice, app: TheServices) -> Transfer:
    """A key that works once, for ten minutes. It replaces any earlier one."""
    key = keys.new_secret()
    made = await app.store.write(ways_in.make_key, device, key, "transfer", app.clock())
    return Transfer(key=key, expires_at=made.expires_at, links=links_to(request, f"/move#{key}"))


@router.post("/api/session/preview")
async def preview_link(body: TransferKey, request: Request, app: TheServices) -> LinkPreview:
    """Whose profile a key opens. It uses nothing up, and signs nobody in."""
    here = await browser_of(request)
    app.quotas.link_previews.count(address_of(request))
    key, owner = await _look_at(body.key, request)
    return LinkPreview(
        id=owner.id,
        name=await _greeting_name(owner, app),
        games=await app.store.read(belongings.count_games, owner.id, BELONGINGS),
        card=key.purpose == "card",
        would_lose_club=await app.store.read(cards.would_lose_club, key, here, app.clock()),
    )


@router.post("/api/session/transfer")
async def accept_transfer(
    body: SigningIn, request: Request, response: Response, app: TheServices
) -> Me:
    """Signs this browser in as the key's owner, and out of any other profile."""
    here = await browser_of(request)
    key, _ = await _look_at(body.key, request)
    if key.purpose != "card":
        if here:
            ways_in.refuse_if_banned(here.player)
        await refuse_banned_browser(request)
    await app.store.read(cards.check_club_is_kept, key, here, app.clock())
    sighting = app.devices.sighting(keys.new_secret(), request)
    device = await app.store.write(ways_in.sign_in, body.key, sighting, here, body.shared)
    set_cookie(request, response, device.token)
    await note_browser(request, response, device.token)
    return Me(id=device.player.id, name=await _greeting_name(device.player, app))


async def _greeting_name(owner: Player, app: Services) -> str:
    return await app.store.read(roster.own_name, owner, school=app.school) or owner.name


async def _look_at(key: str, request: Request) -> tuple[Key, Player]:
    app = services_of(request)
    try:
        return await app.store.read(ways_in.look_at, key, app.clock())
    except NoSuchLink:
        app.quotas.wrong_links.count(address_of(request))
        raise


@router.get("/api/me/devices")
async def list_devices(device: OwnDevice, app: TheServices) -> list[Device]:
    await app.devices.save_sightings(device.player.id)
    return await app.store.read(devices.of_player, device.player.id, device.token)


@router.delete("/api/me/devices/{device}", status_code=204)
async def sign_out(device: str, asker: OwnDevice, app: TheServices) -> None:
    """Its sockets and notices end too. A device that is not signed in is no error."""
    await app.store.write(devices.sign_out_one, asker, device)
