"""Links that work on someone else's phone."""

import segno
from fastapi import Request
from pydantic import Field

from tercet.games.engine.model import Model
from tercet.http.network import is_local, network_of


class Link(Model):
    url: str
    qr: str = Field(description="An SVG image, as a data URI.")


def links_to(request: Request, path: str) -> tuple[Link, ...]:
    network = network_of(request)
    reached_by_name = not network.public_url and not is_local(request.url.hostname)
    origins = [str(request.base_url).rstrip("/")] if reached_by_name else network.urls()
    return tuple(_link(origin + path) for origin in origins)


def from_this_machine(request: Request) -> bool:
    # The name counts too: a proxy, or a site that points its own name here, is also on loopback.
    peer = request.client.host if request.client else None
    return is_local(peer) and is_local(request.url.hostname)


def _link(url: str) -> Link:
    return Link(url=url, qr=segno.make_qr(url).svg_data_uri(omitsize=True, border=2, light="#fff"))
