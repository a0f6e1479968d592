"""A player's invitations to an invite-only server."""

import asyncio
import secrets
from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import Field

from tercet.games.engine.errors import IllegalMove, Unavailable
from tercet.games.engine.model import Model
from tercet.http.links import Link, from_this_machine, links_to
from tercet.http.network import CannotListen
from tercet.people import invitations
from tercet.people.invitations import OwnInvitation
from tercet.people.routes.callers import (
    FRAGMENT,
    Caller,
    identified,
    is_invite_only,
    shared_key,
    visitor_of,
)
from tercet.people.routes.ways_in import Transfer
from tercet.refusals import PRINTABLE, NotYours
from tercet.services import TheHall, TheQuotas, services_of

router = APIRouter()


@router.get("/api/me/invitations")
async def live_invitations(player: Caller, hall: TheHall) -> list[OwnInvitation]:
    return await hall.store.read(invitations.of_player, player.id, hall.clock())


@router.post("/api/me/invitations")
async def invite_one(
    request: Request, player: Caller, hall: TheHall, quotas: TheQuotas
) -> Transfer:
    """A key that lets one person in, within a week. It is never shown again."""
    if not is_invite_only(request):
        raise IllegalMove("Nobody needs an invitation here.", code="not_invite_only")
    quotas.invitations.count(player.id)
    id, key, now = secrets.token_hex(8), secrets.token_urlsafe(24), hall.clock()
    await hall.store.write(invitations.add, id, key, player.id, "single", now)
    links = links_to(request, f"/{FRAGMENT}{key}")
    return Transfer(key=key, links=links, expires_at=now + invitations.SECONDS["single"])


@router.delete("/api/me/invitations/{invitation}", status_code=204)
async def take_back(
    invitation: Annotated[str, Path(pattern=PRINTABLE)], player: Caller, hall: TheHall
) -> None:
    """Whoever has used it stays."""
    await hall.store.write(invitations.take_back, player.id, invitation)


class Invitation(Model):
    links: tuple[Link, ...] = Field(description="Empty while only this machine can connect.")
    lan: bool
    can_open_lan: bool


@router.post("/api/lan", status_code=204)
async def open_lan(request: Request, _: Caller) -> None:
    """Lets phones join, as `--lan` would have."""
    network = services_of(request).network
    if not from_this_machine(request):
        raise NotYours(
            "Only the computer that runs Tercet can open it to the network.",
            code="not_this_computer",
        )
    if not network.open_lan:
        raise NotYours(
            "This server cannot be opened from the page. Restart it with --lan.",
            code="needs_lan_flag",
        )
    try:
        await network.open_lan()
    except CannotListen as error:
        raise Unavailable(str(error), code="cannot_listen", port=network.port) from error


async def invitation_to(request: Request, path: str) -> Invitation:
    network = services_of(request).network
    if is_invite_only(request):
        inviter = identified(await visitor_of(request))
        path += FRAGMENT + await shared_key(request, services_of(request).hall, inviter)
    return Invitation(
        links=await asyncio.to_thread(links_to, request, path),  # QR codes take milliseconds.
        lan=network.lan,
        can_open_lan=bool(network.open_lan) and not network.lan and from_this_machine(request),
    )
