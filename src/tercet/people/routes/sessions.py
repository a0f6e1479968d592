"""Becoming a player. Programs get a token; the page gets a cookie that scripts cannot read."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse
from pydantic import ConfigDict, Field

from tercet.days.routes.notices import email_available
from tercet.games.engine.model import Input, Model
from tercet.games.lexicon.lexicon import lexicon
from tercet.http.guards import require_own_page
from tercet.http.limits import address_of
from tercet.http.proxies import path_in_browser
from tercet.http.texts import Name
from tercet.moderation import barred_names
from tercet.people import keys, players
from tercet.people.players import Player, assigned_name, new_token, suggested_name
from tercet.people.routes.callers import (
    Caller,
    TheDevices,
    Visitor,
    admit,
    delete_cookie,
    is_invite_only,
    refuse_at_school,
    set_cookie,
    token_in_cookie,
)
from tercet.people.user_agents import installs_with_own_cookies
from tercet.refusals import NotYours
from tercet.services import TheHall, TheQuotas, services_of
from tercet.tables.runtime.hall import Hall

router = APIRouter()

InvitationKey = Annotated[
    str | None, Field(description="For an invite-only server: what follows #invite= in a link.")
]

INSTALL_KEY_SECONDS = 3600

_MANIFEST = {
    "name": "Tercet",
    "description": "A card table for you and your friends.",
    "display": "standalone",
    "background_color": "#14524d",
    "theme_color": "#14524d",
    "icons": [
        {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
        {"src": "icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"},
    ],
}


class Naming(Input):
    name: Name


class Arrival(Input):
    # An earlier release took any body for a session.
    model_config = ConfigDict(extra="ignore")

    invitation: InvitationKey = None


class Newcomer(Naming):
    invitation: InvitationKey = None


class Me(Model):
    id: str
    name: str


class NewPlayer(Me):
    token: str


class Session(Me):
    school: bool
    word_list: str | None = Field(description="The name of the host's own word list, if any.")
    email_available: bool
    proxy_advice: tuple[str, ...] = Field(description="What the host should change in their proxy.")
    invite_only: bool


@router.post("/api/players")
async def create_player(
    body: Newcomer, request: Request, hall: TheHall, quotas: TheQuotas
) -> NewPlayer:
    quotas.sign_ups.count(address_of(request))
    player, token = await _sign_up(request, hall, body.name, body.invitation)
    return NewPlayer(id=player.id, name=player.name, token=token)


async def _proxy_advice(request: Request) -> tuple[str, ...]:
    return tuple(services_of(request).proxy_mistakes.check(request))


@router.post("/api/session")
async def open_session(
    # First, because `Visitor` would refuse the same page without saying what to change.
    proxy_advice: Annotated[tuple[str, ...], Depends(_proxy_advice)],
    request: Request,
    response: Response,
    player: Visitor,
    hall: TheHall,
    quotas: TheQuotas,
    body: Arrival | None = None,
) -> Session:
    """The browser's player, made with a suggested name on a first visit."""
    require_own_page(request)
    token = token_in_cookie(request)
    if player is None:
        quotas.sign_ups.count(address_of(request))
        player, token = await _sign_up(
            request, hall, suggested_name(), body.invitation if body else None
        )
    if token:
        set_cookie(request, response, token)
    return Session(
        id=player.id,
        name=player.name,
        school=hall.school,
        word_list=words.name if (words := lexicon().host_list) else None,
        email_available=email_available(request),
        proxy_advice=proxy_advice,
        invite_only=is_invite_only(request),
    )


@router.delete("/api/session", status_code=204)
async def close_session(
    request: Request, response: Response, hall: TheHall, in_use: TheDevices
) -> None:
    """For a shared device: its next visit makes a new player."""
    require_own_page(request)
    token = token_in_cookie(request)
    if player := await players.token_holder(hall.store, token):
        await hall.store.write(players.drop_token, token)
        await in_use.hang_up_signed_out(player.id)
    delete_cookie(request, response)


@router.patch("/api/me")
async def rename(body: Naming, player: Caller, hall: TheHall) -> Me:
    refuse_at_school(hall, "names of your own")
    if await hall.store.read(barred_names.is_barred, player.id, body.name):
        raise NotYours("The operator took that name away. Choose another.", code="name_barred")
    await hall.rename(Player(player.id, body.name))
    return Me(id=player.id, name=body.name)


async def _sign_up(
    request: Request, hall: Hall, name: str, invitation: str | None
) -> tuple[Player, str]:
    player = Player(secrets.token_hex(8), assigned_name() if hall.school else name)
    token = new_token()
    device = services_of(request).devices.sighting(token, request)
    if is_invite_only(request):
        await admit(request, hall, invitation, player, device)
    else:
        await hall.store.write(players.sign_up, player, device)
    return player, token


@router.get("/manifest.json", include_in_schema=False)
async def manifest(
    request: Request, player: Visitor, hall: TheHall, quotas: TheQuotas
) -> JSONResponse:
    """A page on an iPhone's Home Screen may get no cookies, so it starts with a key, good once."""
    home = start_url = f"{path_in_browser(request)}/"
    if player and installs_with_own_cookies(request.headers.get("user-agent", "")):
        quotas.moves.count(player.id)
        key, expires_at = new_token(), hall.clock() + INSTALL_KEY_SECONDS
        await hall.store.write(keys.offer_once, "install", player.id, key, expires_at)
        start_url = f"{home}move?installed#{key}"
    return JSONResponse(
        {**_MANIFEST, "id": home, "scope": home, "start_url": start_url},
        headers={"Cache-Control": "no-store"},
        media_type="application/manifest+json",
    )
