"""What routes ask for: the hall, the table in the path, and who is calling.

These call each other directly. FastAPI's own nesting of dependencies took longer than a move.
"""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from tercet.games.registry.setup import for_school
from tercet.server.cookie import token_in_cookie
from tercet.server.devices_in_use import DevicesInUse
from tercet.server.guards.quotas import Quotas, address_of
from tercet.server.refusals import TooFast, Unidentified
from tercet.store.queries.play import tables
from tercet.store.rows import Player
from tercet.tables.errors import NoSuchTable, NotYours
from tercet.tables.runtime.hall import Hall
from tercet.tables.runtime.table import LiveTable
from tercet.tables.secrecy import check_may_see
from tercet.tables.state.snapshot import Snapshot

_VISITOR = "tercet.visitor"
_TOKEN = "tercet.token"


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def _quotas(connection: HTTPConnection) -> Quotas:
    quotas: Quotas = connection.app.state.quotas
    return quotas


async def _devices(connection: HTTPConnection) -> DevicesInUse:
    devices: DevicesInUse = connection.app.state.devices
    return devices


TheDevices = Annotated[DevicesInUse, Depends(_devices)]
TheHall = Annotated[Hall, Depends(_hall)]
TheQuotas = Annotated[Quotas, Depends(_quotas)]


async def visitor_of(connection: HTTPConnection) -> Player | None:
    if _VISITOR not in connection.scope:
        connection.scope[_VISITOR] = await _token_holder(connection, await _hall(connection))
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
    if player := await hall.store.token_holder(token):
        connection.scope[_TOKEN] = token
        connection.app.state.devices.saw(player.id, token, connection)
    return player


def token_of(connection: HTTPConnection) -> str:
    """The token by which the route's `Caller` or `Visitor` was recognised."""
    token: str = connection.scope[_TOKEN]
    return token


Visitor = Annotated[Player | None, Depends(visitor_of)]


async def _caller(connection: HTTPConnection) -> Player:
    player = identified(await visitor_of(connection))
    (await _quotas(connection)).moves.count(player.id)
    return player


Caller = Annotated[Player, Depends(_caller)]


async def _table_maker(connection: HTTPConnection) -> Player:
    hall, quotas = await _hall(connection), await _quotas(connection)
    player = await _caller(connection)
    quotas.new_tables.count(player.id)
    if await hall.store.read(tables.count_unfinished, player.id) >= (
        most := quotas.limits.open_tables
    ):
        raise TooFast(
            f"You have {most} unfinished tables, which is the limit. End one first.",
            60,
            code="too_many_tables",
            limit=most,
        )
    return player


async def _table(code: str, connection: HTTPConnection) -> LiveTable:
    hall, quotas = await _hall(connection), await _quotas(connection)
    visitor = await visitor_of(connection)
    try:
        table = await hall.open(code)
    except NoSuchTable:
        quotas.wrong_codes.count(address_of(connection))
        raise
    record = table.snapshot.record
    # A guesser must not learn that a code was right, but their classmates must play on.
    if visitor is None or visitor.id not in record.members:
        quotas.wrong_codes.check(address_of(connection))
    if visitor and visitor.id in record.barred:
        raise NotYours("You have been removed from this table.", code="removed")
    if hall.school and not _suits_a_school(table.snapshot):
        raise NotYours("This game was not made for a school's server.", code="not_a_school_game")
    await check_may_see(hall.store, record, visitor)
    return table


TableMaker = Annotated[Player, Depends(_table_maker)]
TheTable = Annotated[LiveTable, Depends(_table)]


def _suits_a_school(table: Snapshot) -> bool:
    """Other tables may hold unchecked words, in their options or agreed during the game."""
    options = table.setup.options
    if table.state is not None and (agreed := table.setup.offers.rematch_options):
        options = agreed.rematch_options(options, table.state)
    forced = for_school(table.record.game)
    return all(getattr(options, name) == value for name, value in forced.items())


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


def require_own_page(connection: HTTPConnection) -> None:
    """Browsers attach our cookie to other sites' requests too, but they say whose they are."""
    origin = connection.headers.get("origin")
    if origin is None or origin == connection.app.state.network.public_origin:
        return
    if origin.partition("://")[2] != connection.headers.get("host"):
        raise NotYours(f"A page from {origin} cannot act for a player here.", code="foreign_page")
