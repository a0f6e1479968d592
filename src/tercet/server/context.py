"""What routes ask for: the hall, the table in the path, and who is calling."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from tercet.server.refusals import Unidentified
from tercet.store import players
from tercet.store.records import Player
from tercet.tables.dailies import check_may_see
from tercet.tables.errors import NotYours
from tercet.tables.hall import Hall
from tercet.tables.live import LiveTable

COOKIE = "tercet"


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]


async def _visitor(connection: HTTPConnection, hall: TheHall) -> Player | None:
    if header := connection.headers.get("authorization"):
        scheme, _, token = header.partition(" ")
        if scheme.lower() == "bearer":
            if player := await hall.store.read(players.with_token, token.strip()):
                return player
            raise Unidentified("That token is not known here. Get one from POST /api/players.")
    if token := connection.cookies.get(COOKIE, ""):
        require_own_page(connection)
        return await hall.store.read(players.with_token, token)
    return None


Visitor = Annotated[Player | None, Depends(_visitor)]


async def _caller(visitor: Visitor) -> Player:
    return identified(visitor)


async def _table(code: str, hall: TheHall, visitor: Visitor) -> LiveTable:
    table = await hall.open(code)
    await check_may_see(hall.store, table.snapshot.record, visitor)
    return table


Caller = Annotated[Player, Depends(_caller)]
TheTable = Annotated[LiveTable, Depends(_table)]


def identified(visitor: Player | None) -> Player:
    if visitor is None:
        raise Unidentified("Send a token from POST /api/players as Authorization: Bearer TOKEN.")
    return visitor


def require_own_page(connection: HTTPConnection) -> None:
    """Browsers attach our cookie to other sites' requests too, but they say whose they are."""
    origin = connection.headers.get("origin")
    if origin and origin.partition("://")[2] != connection.headers.get("host"):
        raise NotYours(f"A page from {origin} cannot act for a player here.")
