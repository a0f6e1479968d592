"""A player's invitations to an invite-only server."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import Field

from tercet.days.news import tell_home
from tercet.games.engine.errors import IllegalMove, Unavailable
from tercet.games.engine.model import Input, Model
from tercet.http.network import CannotListen, Link, from_this_machine, links_to
from tercet.http.texts import Name
from tercet.people import invitations, keys, ways_in
from tercet.people.invitations import FRAGMENT, OwnInvitation
from tercet.people.routes.callers import Caller, OwnDevice, device_of, identified, visitor_of
from tercet.people.routes.ways_in import Transfer
from tercet.refusals import PRINTABLE, NotYours
from tercet.services import TheHall, TheServices, services_of

router = APIRouter()


@router.get("/api/me/invitations")
async def live_invitations(player: Caller, hall: TheHall) -> list[OwnInvitation]:
    return await hall.store.read(invitations.of_player, player.id, hall.clock())


class Invitee(Input):
    label: Name | None = Field(None, description="Whom it is for. Only you see it.")


@router.post("/api/me/invitations")
async def invite_one(
    request: Request, device: OwnDevice, app: TheServices, body: Invitee | None = None
) -> Transfer:
    """A key that lets one person in, within a week. It is never shown again."""
    if not app.invite_only:
        raise IllegalMove("Nobody needs an invitation here.", code="not_invite_only")
    app.quotas.invitations.count(device.player.id)
    key = keys.new_secret()
    made = await app.store.write(
        ways_in.make_key, device, key, "invitation", app.clock(), body.label if body else None
    )
    links = links_to(request, f"/{FRAGMENT}{key}")
    return Transfer(key=key, links=links, expires_at=made.expires_at)


@router.delete("/api/me/invitations/{invitation}", status_code=204)
async def take_back(
    invitation: Annotated[str, Path(pattern=PRINTABLE)], player: Caller, hall: TheHall
) -> None:
    """Whoever has used it stays."""
    await hall.store.write(keys.end, invitations.PURPOSES, owner_id=player.id, id=invitation)
    await hall.store.write(tell_home, player.id)  # Their open pages then show a new link.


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
    if services_of(request).invite_only:
        path += FRAGMENT + await _open_invitation(request)
    return Invitation(
        links=await services_of(request).workers.on_thread(
            links_to, request, path
        ),  # QR codes take milliseconds.
        lan=network.lan,
        can_open_lan=bool(network.open_lan) and not network.lan and from_this_machine(request),
    )


async def _open_invitation(request: Request) -> str:
    app, inviter = services_of(request), identified(await visitor_of(request))
    if key := await app.store.read(invitations.open_secret, device_of(request), app.clock()):
        return key
    app.quotas.invitations.count(inviter.id)
    return await app.store.write(invitations.add_open, device_of(request), app.clock())
