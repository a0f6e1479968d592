"""The list of public tables."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from tercet.games.engine.model import Time
from tercet.store.database import holding_and_replacing
from tercet.store.queries.play.tables import find_all
from tercet.store.rows import TableRecord
from tercet.store.schema import listings, tables

TABLES_SHOWN = 50
LISTED_SECONDS = 30


def renew(connection: Connection, codes: Sequence[str], now: Time) -> None:
    connection.execute(listings.delete().where(listings.c.until <= now))
    _, renewing = holding_and_replacing(connection.dialect.name, listings)
    connection.execute(renewing, [{"code": code, "until": now + LISTED_SECONDS} for code in codes])


def listed(connection: Connection, now: Time) -> list[TableRecord]:
    """Those that have not started come first."""
    query = (
        select(tables.c.code)
        .where(tables.c.code.in_(select(listings.c.code).where(listings.c.until > now)))
        .where(tables.c.public, tables.c.status != "finished")
        .order_by(tables.c.status != "waiting", tables.c.created_at.desc())
        .limit(TABLES_SHOWN)
    )
    return find_all(connection, connection.scalars(query).all())
