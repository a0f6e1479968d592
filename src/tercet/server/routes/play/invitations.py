"""Links that work on someone else's phone."""

import asyncio

import segno
from fastapi import APIRouter, Request
from pydantic import Field

from tercet.games.engine.errors import Unavailable
from tercet.games.engine.model import Model
from tercet.server.context import Caller, TheTable, identified, visitor_of
from tercet.server.invite_only import FRAGMENT, is_invite_only, shared_key
from tercet.server.running.network import CannotListen, Network, is_local
from tercet.tables.errors import NotYours

router = APIRouter(prefix="/api")


class Link(Model):
    url: str
    qr: str = Field(description="An SVG image, as a data URI.")


class Invitation(Model):
    links: tuple[Link, ...] = Field(description="Empty while only this machine can connect.")
    lan: bool
    can_open_lan: bool


@router.get("/tables/{code}/invitation")
async def invitation(request: Request, table: TheTable) -> Invitation:
    return await invitation_to(request, f"/t/{table.snapshot.record.code}")


@router.post("/lan", status_code=204)
async def open_lan(request: Request, _: Caller) -> None:
    """Lets phones join, as `--lan` would have."""
    network: Network = request.app.state.network
    if not _from_this_machine(request):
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
    network: Network = request.app.state.network
    if is_invite_only(request):
        inviter = identified(await visitor_of(request))
        path += FRAGMENT + await shared_key(request, request.app.state.hall, inviter)
    return Invitation(
        links=await asyncio.to_thread(links_to, request, path),  # QR codes take milliseconds.
        lan=network.lan,
        can_open_lan=bool(network.open_lan) and not network.lan and _from_this_machine(request),
    )


def links_to(request: Request, path: str) -> tuple[Link, ...]:
    network: Network = request.app.state.network
    reached_by_name = not network.public_url and not is_local(request.url.hostname)
    origins = [str(request.base_url).rstrip("/")] if reached_by_name else network.urls()
    return tuple(_link(origin + path) for origin in origins)


def _from_this_machine(request: Request) -> bool:
    # The name counts too: a proxy, or a site that points its own name here, is also on loopback.
    peer = request.client.host if request.client else None
    return is_local(peer) and is_local(request.url.hostname)


def _link(url: str) -> Link:
    return Link(url=url, qr=segno.make_qr(url).svg_data_uri(omitsize=True, border=2, light="#fff"))
