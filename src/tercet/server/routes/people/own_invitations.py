"""A player's invitations to an invite-only server."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Path, Request

from tercet.games.engine.errors import IllegalMove
from tercet.server.context import Caller, TheHall, TheQuotas
from tercet.server.invite_only import FRAGMENT, is_invite_only
from tercet.server.routes.people.links import Transfer
from tercet.server.routes.play.invitations import links_to
from tercet.store.queries.people import invitations
from tercet.store.queries.people.invitations import OwnInvitation
from tercet.tables.actions.opening import PRINTABLE

router = APIRouter(prefix="/api/me/invitations")


@router.get("")
async def live_invitations(player: Caller, hall: TheHall) -> list[OwnInvitation]:
    return await hall.store.read(invitations.of_player, player.id, hall.clock())


@router.post("")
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


@router.delete("/{invitation}", status_code=204)
async def take_back(
    invitation: Annotated[str, Path(pattern=PRINTABLE)], player: Caller, hall: TheHall
) -> None:
    """Whoever has used it stays."""
    await hall.store.write(invitations.take_back, player.id, invitation)
