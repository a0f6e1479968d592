"""What routes ask for: the hall, the table in the path, and who is calling.

These call each other directly. FastAPI's own nesting of dependencies took longer than a move.
"""

import hmac
import secrets
from typing import Annotated

from fastapi import Depends
from sqlalchemy import Connection
from starlette.requests import HTTPConnection
from starlette.responses import Response

from tercet.http.guards import require_own_page
from tercet.http.limits import address_of
from tercet.http.proxies import path_in_browser
from tercet.people import invitations, players
from tercet.people.devices import DevicesInUse
from tercet.people.players import Player, Sighting, digest_of
from tercet.refusals import NotYours, Unidentified
from tercet.services import services_of
from tercet.tables.runtime.hall import Hall

_VISITOR = "tercet.visitor"
_TOKEN = "tercet.token"

COOKIE = "tercet"
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.

FRAGMENT = "#invite="

# Each of these asks for a key of its own, or tells nothing. Any other route needs a player.
_OPEN_TO_OUTSIDERS = ("/api/players", "/api/session", "/api/email/", "/api/operator/")


async def _devices(connection: HTTPConnection) -> DevicesInUse:
    return services_of(connection).devices


TheDevices = Annotated[DevicesInUse, Depends(_devices)]


async def visitor_of(connection: HTTPConnection) -> Player | None:
    if _VISITOR not in connection.scope:
        connection.scope[_VISITOR] = await _token_holder(connection, services_of(connection).hall)
    player: Player | None = connection.scope[_VISITOR]
    if player:
        refuse_if_banned(player)
    return player


async def _token_holder(connection: HTTPConnection, hall: Hall) -> Player | None:
    if header := connection.headers.get("authorization"):
        scheme, _, token = header.partition(" ")
        if scheme.lower() == "bearer":
            if player := await _recognise(token.strip(), connection, hall):
                return player
            raise Unidentified(
                "That token is not known here. Get one from POST /api/players.",
                code="unknown_token",
            )
    if token := token_in_cookie(connection):
        require_own_page(connection)
        return await _recognise(token, connection, hall)
    return None


async def _recognise(token: str, connection: HTTPConnection, hall: Hall) -> Player | None:
    if player := await players.token_holder(hall.store, token):
        connection.scope[_TOKEN] = token
        services_of(connection).devices.saw(player.id, token, connection)
    return player


def token_of(connection: HTTPConnection) -> str:
    """The token by which the route's `Caller` or `Visitor` was recognised."""
    token: str = connection.scope[_TOKEN]
    return token


Visitor = Annotated[Player | None, Depends(visitor_of)]


async def _caller(connection: HTTPConnection) -> Player:
    player = identified(await visitor_of(connection))
    services_of(connection).quotas.moves.count(player.id)
    return player


Caller = Annotated[Player, Depends(_caller)]


def identified(visitor: Player | None) -> Player:
    if visitor is None:
        raise Unidentified("Send a token from POST /api/players as Authorization: Bearer TOKEN.")
    return visitor


def refuse_if_banned(player: Player) -> None:
    if player.banned:
        raise NotYours("Whoever runs this server has banned you from it.", code="banned")


def refuse_at_school(hall: Hall, what: str) -> None:
    if hall.school:
        raise NotYours(
            f"This is a school's server, which has no {what}.", code="not_at_school", what=what
        )


def token_in_cookie(connection: HTTPConnection) -> str:
    """Browsers send the cookie of our path before one of the root. Starlette keeps the last."""
    for header in connection.headers.getlist("cookie"):
        for cookie in header.split(";"):
            name, _, token = cookie.strip().partition("=")
            if name == COOKIE:
                return token
    return ""


def came_by_https(request: HTTPConnection) -> bool:
    # The host's own browser and phones on the wifi still use plain HTTP beside a public address.
    return request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")


def set_cookie(request: HTTPConnection, response: Response, token: str) -> None:
    secure = came_by_https(request)
    response.set_cookie(
        COOKIE, token, COOKIE_SECONDS, path=_path(request), httponly=True, secure=secure
    )


def delete_cookie(request: HTTPConnection, response: Response) -> None:
    response.delete_cookie(COOKIE, path=_path(request))


def _path(request: HTTPConnection) -> str:
    return f"{path_in_browser(request)}/"


def is_invite_only(connection: HTTPConnection) -> bool:
    return services_of(connection).invite_only


async def keep_outsiders_out(connection: HTTPConnection) -> None:
    path: str = connection.scope["route"].path
    is_open = not path.startswith("/api/") or path.startswith(_OPEN_TO_OUTSIDERS)
    if not is_open and await visitor_of(connection) is None:
        raise _invitation_needed(connection)


async def admit(
    connection: HTTPConnection, hall: Hall, key: str | None, player: Player, device: Sighting
) -> None:
    """Signs the newcomer up, and uses their invitation, in one transaction."""
    if not key:
        raise _invitation_needed(connection)

    def sign_up(database: Connection) -> None:
        if invitations.use(database, key, player.id, device.at):
            players.sign_up(database, player, device)

    await hall.store.write(sign_up)
    if await players.token_holder(hall.store, device.token) is None:
        services_of(connection).quotas.wrong_links.count(address_of(connection))
        raise Unidentified(
            "That invitation has expired, been used or been taken back. Ask for another.",
            code="invitation_expired",
            email_available=_sends_email(connection),
        )


async def shared_key(connection: HTTPConnection, hall: Hall, player: Player) -> str:
    """The same in all of one device's links, until half its time has gone.

    It is worked out from the device's token, so it can be shown again without being stored.
    """
    token, now = token_of(connection).encode(), hall.clock()

    def key_of(id: str) -> str:
        return hmac.new(token, id.encode(), "sha256").hexdigest()[:32]

    since = now - invitations.SECONDS["shared"] / 2
    recent = await hall.store.read(invitations.digests_of_shared, player.id, since)
    id = next((id for id, digest in recent.items() if digest_of(key_of(id)) == digest), None)
    if id is None:
        services_of(connection).quotas.invitations.count(player.id)
        id = secrets.token_hex(8)
        await hall.store.write(invitations.add, id, key_of(id), player.id, "shared", now)
    return key_of(id)


async def first_invitation(hall: Hall) -> str | None:
    """A path that lets one person in, while there is nobody to invite them."""
    if await hall.store.read(invitations.anyone_is_in):
        return None
    key = secrets.token_urlsafe(24)
    await hall.store.write(invitations.add_operators, key, hall.clock())
    return f"/{FRAGMENT}{key}"


def _invitation_needed(connection: HTTPConnection) -> Unidentified:
    return Unidentified(
        "This server is invite-only. Send the key after #invite= in a player's link "
        "as `invitation` to POST /api/players.",
        code="invitation_needed",
        email_available=_sends_email(connection),
    )


def _sends_email(connection: HTTPConnection) -> bool:
    return services_of(connection).channels.mail_server is not None
