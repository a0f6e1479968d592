"""Becoming a player. Programs get a token; the page gets a cookie that scripts cannot read."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from tercet.clubs import roster
from tercet.clubs.saved import note_renamed
from tercet.games.engine.model import Input, Model
from tercet.games.lexicon.lexicon import lexicon
from tercet.http.guards import require_own_page
from tercet.http.limits import address_of
from tercet.http.page import MANIFEST
from tercet.http.proxies import Mistake, path_in_browser
from tercet.http.texts import Name
from tercet.languages import offered
from tercet.languages.catalogue import language_called
from tercet.languages.offered import LanguageCode
from tercet.moderation import bans, deletion
from tercet.people import devices, invitations, keys, languages, ways_in
from tercet.people.devices import SignedIn
from tercet.people.in_use import installs_with_own_cookies
from tercet.people.players import Player, assigned_name, suggested_name
from tercet.people.routes.callers import (
    AnyDevice,
    Caller,
    OwnDevice,
    Visitor,
    browser_of,
    delete_cookie,
    device_of,
    invitation_needed,
    note_browser,
    refuse_at_school,
    refuse_banned_browser,
    set_cookie,
    token_in_cookie,
)
from tercet.refusals import NotYours, Unidentified
from tercet.services import BELONGINGS, TheHall, TheServices, services_of

router = APIRouter()

InvitationKey = Annotated[
    str | None, Field(description="For an invite-only server: what follows #invite= in a link.")
]


class Naming(Input):
    name: Name


class Arrival(Input):
    invitation: InvitationKey = None


class Newcomer(Naming):
    invitation: InvitationKey = None


class Me(Model):
    id: str
    name: str


class NewPlayer(Me):
    token: str


class LanguagePick(Input):
    language: LanguageCode | None = Field(description="Null leaves it to the club or the browser.")


class OwnLanguage(Model):
    language: str | None = Field(description="The one picked, or else their club's default.")
    picked_language: str | None


class Session(Me, OwnLanguage):
    roster_name: str | None = Field(description="What the club that made this profile calls it.")
    school: bool
    word_list: str | None = Field(description="The name of the host's own word list, if any.")
    email_available: bool
    proxy_advice: tuple[str, ...] = Field(description="What the host should change in their proxy.")
    proxy_mistakes: tuple[Mistake, ...] = Field(description="The same, as codes.")
    proxy: str | None = Field(description="The address of a proxy that is `untrusted`.")
    invite_only: bool
    open_to_all: bool = Field(description="Anyone can sign up, at a lasting public address.")
    shared: bool = Field(description="This device is signed out after an hour with no touch.")


@router.post("/api/players")
async def create_player(body: Newcomer, request: Request) -> NewPlayer:
    device = await _sign_up(request, body.name, body.invitation)
    return NewPlayer(id=device.player.id, name=device.player.name, token=device.token)


async def _proxy_advice(request: Request) -> dict[Mistake, str]:
    return services_of(request).proxy_mistakes.check(request)


@router.post("/api/session")
async def open_session(
    # First, because `Visitor` would refuse the same page without saying what to change.
    proxy_advice: Annotated[dict[Mistake, str], Depends(_proxy_advice)],
    request: Request,
    response: Response,
    player: Visitor,
    app: TheServices,
    body: Arrival | None = None,
) -> Session:
    """The browser's player, made with a suggested name on a first visit."""
    require_own_page(request)
    if player:
        device = device_of(request)
    else:
        device = await _sign_up(request, suggested_name(), body.invitation if body else None)
    if not player or device.token == token_in_cookie(request):
        set_cookie(request, response, device.token)
        await note_browser(request, response, device.token)
    own = await _note_language(request, device.player)
    return Session(
        id=device.player.id,
        name=device.player.name,
        language=own.preferred,
        picked_language=own.picked,
        roster_name=await app.store.read(roster.own_name, device.player, school=app.school),
        school=app.school,
        word_list=words.name if (words := lexicon().host_list) else None,
        email_available=app.channels.sends_email,
        proxy_advice=tuple(proxy_advice.values()),
        proxy_mistakes=tuple(proxy_advice),
        proxy=request.client.host if "untrusted" in proxy_advice and request.client else None,
        invite_only=app.invite_only,
        open_to_all=bool(app.network.public_url)
        and not (app.network.tunnelled or app.invite_only or app.school),
        shared=device.shared,
    )


async def _note_language(request: Request, player: Player) -> languages.Languages:
    """Mails and pushes are written while no browser is there to ask."""
    store = services_of(request).store
    own = await store.read(languages.of_player, player.id, roster.default_language)
    if (header := request.headers.get("accept-language")) is not None:
        browser = offered.of_browser(header)
        if browser != (own.browser or offered.ENGLISH):
            await store.write(languages.note_browser, player.id, browser)
    return own


@router.put("/api/me/language")
async def pick_language(body: LanguagePick, player: Caller, app: TheServices) -> OwnLanguage:
    """For the page on all their devices, and for their mails and pushes."""
    await app.store.write(languages.pick, player.id, body.language)
    own = await app.store.read(languages.of_player, player.id, roster.default_language)
    return OwnLanguage(language=own.preferred, picked_language=own.picked)


@router.post("/api/me/touch", status_code=204)
async def touch(device: AnyDevice, app: TheServices) -> None:
    """Someone is at this shared device, so it stays signed in for another hour."""
    await app.store.write(devices.touch, device.token, app.clock())


@router.delete("/api/session", status_code=204)
async def close_session(request: Request, response: Response, app: TheServices) -> None:
    """Signs this browser out. Its next visit makes a new player."""
    if device := await browser_of(request):
        await note_browser(request, response, device.token)
        await app.store.write(devices.sign_out, device.token)
    delete_cookie(request, response)


@router.patch("/api/me")
async def rename(body: Naming, player: Caller, hall: TheHall) -> Me:
    refuse_at_school(hall, "names of your own")
    if await hall.store.read(bans.is_barred, player.id, body.name):
        raise NotYours("The operator took that name away. Choose another.", code="name_barred")
    await hall.rename(Player(player.id, body.name))
    await hall.store.write(note_renamed, player.id)
    return Me(id=player.id, name=body.name)


@router.delete("/api/me", status_code=204)
async def delete_profile(
    device: OwnDevice, hall: TheHall, request: Request, response: Response
) -> None:
    """Other people keep their games, in which this player no longer has a name."""
    await deletion.delete_profile(hall, device, BELONGINGS)
    delete_cookie(request, response)


async def _sign_up(request: Request, name: str, invitation: str | None) -> SignedIn:
    app = services_of(request)
    await refuse_banned_browser(request)
    app.quotas.sign_ups.count(address_of(request))
    player = Player(keys.new_id(), assigned_name() if app.school else name)
    device = app.devices.sighting(keys.new_secret(), request)
    if not app.invite_only:
        await app.store.write(invitations.sign_up, player, device)
    elif not invitation:
        raise invitation_needed(request)
    elif not await app.store.write(invitations.admit, invitation, player, device):
        app.quotas.wrong_links.count(address_of(request))
        raise Unidentified(
            "That invitation has expired, been used or been taken back. Ask for another.",
            code="invitation_expired",
            email_available=app.channels.sends_email,
        )
    return SignedIn(player, device.token)


@router.get("/manifest.json", include_in_schema=False)
async def manifest(request: Request, player: Visitor, app: TheServices) -> JSONResponse:
    """A page on an iPhone's Home Screen may get no cookies, so it starts with a key, good once."""
    home = start_url = f"{path_in_browser(request)}/"
    own_device = player and not device_of(request).shared
    if own_device and installs_with_own_cookies(request.headers.get("user-agent", "")):
        device, key = device_of(request), keys.new_secret()
        app.quotas.moves.count(device.player.id)
        await app.store.write(ways_in.make_key, device, key, "install", app.clock())
        start_url = f"{home}move?installed#{key}"
    language = await language_called(offered.of_browser(request.headers.get("accept-language", "")))
    about = language.say("A card table for you and your friends.")
    return JSONResponse(
        {**MANIFEST, "description": about, "id": home, "scope": home, "start_url": start_url},
        headers={"Cache-Control": "no-store"},
        media_type="application/manifest+json",
    )
