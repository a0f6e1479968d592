"""Who is calling a route, by a token or by the page's cookie.

These call each other directly. FastAPI's own nesting of dependencies took longer than a move.
"""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.responses import Response

from tercet.http.guards import require_own_page
from tercet.http.proxies import path_in_browser
from tercet.people import browsers, devices, keys
from tercet.people.devices import SignedIn
from tercet.people.players import Player
from tercet.people.ways_in import refuse_if_banned
from tercet.refusals import NotYours, Unidentified
from tercet.services import services_of
from tercet.tables.runtime.hall import Hall

_DEVICE = "tercet.device"

# Each of these asks for a key of its own, or tells nothing. Any other route needs a player.
_OPEN_TO_OUTSIDERS = ("/api/session", "/api/email/", "/api/operator/")


_EARLIER_NAME = "tercet"
_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.


async def visitor_of(connection: HTTPConnection) -> Player | None:
    if _DEVICE not in connection.scope:
        connection.scope[_DEVICE] = await _calling_device(connection)
    if connection.scope[_DEVICE] is None:
        return None
    refuse_if_banned(player := device_of(connection).player)
    return player


async def caller_of(connection: HTTPConnection) -> Player:
    player = identified(await visitor_of(connection))
    services_of(connection).quotas.moves.count(player.id)
    return player


def device_of(connection: HTTPConnection) -> SignedIn:
    """The device by which the route's `Caller` or `Visitor` was recognised."""
    device: SignedIn = connection.scope[_DEVICE]
    return device


def token_of(connection: HTTPConnection) -> str:
    return device_of(connection).token


async def _device(connection: HTTPConnection) -> SignedIn:
    await caller_of(connection)
    return device_of(connection)


async def _own_device(connection: HTTPConnection) -> SignedIn:
    devices.require_own(device := await _device(connection))
    return device


Visitor = Annotated[Player | None, Depends(visitor_of)]
Caller = Annotated[Player, Depends(caller_of)]
AnyDevice = Annotated[SignedIn, Depends(_device)]
OwnDevice = Annotated[SignedIn, Depends(_own_device)]
"""For whatever would outlast a turn at a shared device, or show the next person too much."""


async def browser_of(connection: HTTPConnection) -> SignedIn | None:
    """Whom the cookie stands for, banned or not."""
    require_own_page(connection)
    return await _recognise(token_in_cookie(connection), connection)


async def _calling_device(connection: HTTPConnection) -> SignedIn | None:
    if header := connection.headers.get("authorization"):
        scheme, _, token = header.partition(" ")
        if scheme.lower() == "bearer":
            if device := await _recognise(token.strip(), connection):
                return device
            raise Unidentified(
                "That token is not known here. Get one from POST /api/players.",
                code="unknown_token",
            )
    if token := token_in_cookie(connection):
        require_own_page(connection)
        return await _recognise(token, connection)
    return None


async def _recognise(token: str, connection: HTTPConnection) -> SignedIn | None:
    services = services_of(connection)
    if device := await devices.recognise(services.store, token, services.clock()):
        services.devices.saw(device.player.id, token, connection)
    return device


def identified(visitor: Player | None) -> Player:
    if visitor is None:
        raise Unidentified("Send a token from POST /api/players as Authorization: Bearer TOKEN.")
    return visitor


def refuse_at_school(hall: Hall, what: str) -> None:
    if hall.school:
        raise NotYours(
            f"This is a school's server, which has no {what}.", code="not_at_school", what=what
        )


async def keep_outsiders_out(connection: HTTPConnection) -> None:
    path: str = connection.scope["route"].path
    is_open = path == "/api/players" or path.startswith(_OPEN_TO_OUTSIDERS)
    if path.startswith("/api/") and not is_open and await visitor_of(connection) is None:
        raise invitation_needed(connection)


def invitation_needed(connection: HTTPConnection) -> Unidentified:
    return Unidentified(
        "This server is invite-only. Send the key after #invite= in a player's link "
        "as `invitation` to POST /api/players.",
        code="invitation_needed",
        email_available=services_of(connection).channels.sends_email,
    )


def cookie_name(connection: HTTPConnection) -> str:
    """It is named for its installation, since cookies ignore a host's ports."""
    return f"tercet_{services_of(connection).installation}"


def _cookies(connection: HTTPConnection) -> dict[str, str]:
    """Browsers send the cookie of our path before one of the root. Starlette keeps the last."""
    found: dict[str, str] = {}
    for header in connection.headers.getlist("cookie"):
        for cookie in header.split(";"):
            name, _, token = cookie.strip().partition("=")
            found.setdefault(name, token)
    return found


def token_in_cookie(connection: HTTPConnection) -> str:
    found = _cookies(connection)
    # A browser that last came under release 0.2.0 or earlier has only the old name.
    return found.get(cookie_name(connection)) or found.get(_EARLIER_NAME, "")


def came_by_https(request: HTTPConnection) -> bool:
    # The host's own browser and phones on the wifi still use plain HTTP beside a public address.
    return request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")


def set_cookie(request: HTTPConnection, response: Response, token: str) -> None:
    name, path, secure = cookie_name(request), _path(request), came_by_https(request)
    response.set_cookie(name, token, _SECONDS, path=path, httponly=True, secure=secure)


async def note_browser(request: HTTPConnection, response: Response, token: str) -> None:
    """Its mark is a second cookie, which stays when a player signs out."""
    app, name = services_of(request), _marks_name(request)
    mark = _cookies(request).get(name) or keys.new_secret()
    await app.store.write(browsers.note, mark, token, app.clock())
    secure = came_by_https(request)
    response.set_cookie(name, mark, _SECONDS, path=_path(request), httponly=True, secure=secure)


async def refuse_banned_browser(request: HTTPConnection) -> None:
    if mark := _cookies(request).get(_marks_name(request)):
        await services_of(request).store.read(browsers.refuse_if_banned, mark)


def _marks_name(connection: HTTPConnection) -> str:
    return f"{cookie_name(connection)}_browser"


def delete_cookie(request: HTTPConnection, response: Response) -> None:
    response.delete_cookie(cookie_name(request), path=_path(request))


def _path(request: HTTPConnection) -> str:
    return f"{path_in_browser(request)}/"
