"""The list of public tables."""

from collections.abc import Sequence
from functools import partial

from pydantic import Field
from sqlalchemy import Connection, exists, select

from tercet.db.database import holding_and_replacing
from tercet.db.news import announce
from tercet.games.engine.model import Model, Time
from tercet.games.registry.setup import stored
from tercet.http.live.topics import Reading, Share, Topic
from tercet.people.players import in_public
from tercet.tables.headlines import LOBBY
from tercet.tables.runtime.hall import Hall
from tercet.tables.saved import find_all
from tercet.tables.schema import listings, tables
from tercet.tables.state.record import Status, TableRecord
from tercet.tables.state.shown import AnyOptions

TABLES_SHOWN = 50
LISTED_SECONDS = 30


def renew(connection: Connection, codes: Sequence[str], now: Time) -> None:
    """Lists these tables for a while longer, and drops any whose time is up."""
    lapsed = connection.execute(listings.delete().where(listings.c.until <= now)).rowcount
    known = connection.scalars(select(listings.c.code).where(listings.c.code.in_(codes))).all()
    if codes:
        _, renewing = holding_and_replacing(connection.dialect.name, listings)
        connection.execute(
            renewing, [{"code": each, "until": now + LISTED_SECONDS} for each in codes]
        )
    if lapsed or len(known) < len(codes):
        announce(connection, [LOBBY])


def has_lapsed(connection: Connection, now: Time) -> bool:
    return bool(connection.scalar(select(exists().where(listings.c.until <= now))))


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


class PublicTable(Model):
    code: str
    game: str
    options: AnyOptions
    title: str
    status: Status
    names: tuple[str, ...]
    bots: tuple[int, ...] = Field(description="Which of `names` are bots.")
    players: tuple[str | None, ...] = Field(description="Ids for `names`; null for bots, guests.")
    has_room: bool
    matched: bool = Field(description="While it waits, `/api/tables/quick` is the way to sit.")


def public_table(record: TableRecord) -> PublicTable:
    setup = stored(record.game, record.options)
    seats = [seat for seat in record.seats if not seat.left]
    return PublicTable(
        code=record.code,
        game=record.game,
        options=setup.options,
        title=record.title,
        status=record.status,
        names=tuple(in_public(s.name, s.player_id) for s in seats),
        players=tuple(None if s.guest else s.player_id for s in seats),
        bots=tuple(at for at, seat in enumerate(seats) if seat.player_id is None),
        has_room=not record.locked and len(record.seats) < setup.seat_counts[-1],
        matched=record.matched,
    )


async def public_tables(hall: Hall) -> list[PublicTable]:
    """Those at which somebody is, with the ones that have not started first."""
    records = [] if hall.school else await hall.store.read(listed, hall.clock())
    return [public_table(record) for record in records]


def topic(hall: Hall) -> Topic:
    async def read() -> Reading:
        return lambda _: Share("everyone", partial(public_tables, hall))

    return Topic([LOBBY], read)
