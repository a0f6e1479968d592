"""The list of public tables."""

from fastapi import APIRouter
from pydantic import Field

from tercet.games.engine.model import Model
from tercet.games.registry.setup import stored
from tercet.server.context import TheHall
from tercet.store.queries.play import listings
from tercet.store.rows import Status, TableRecord
from tercet.tables.state.shown import AnyOptions

router = APIRouter(prefix="/api/tables")


class PublicTable(Model):
    code: str
    game: str
    options: AnyOptions
    title: str
    status: Status
    names: tuple[str, ...]
    players: tuple[str | None, ...] = Field(description="Ids for `names`; null for bots, guests.")
    has_room: bool


@router.get("")
async def public_tables(hall: TheHall) -> list[PublicTable]:
    """Those at which somebody is, with the ones that have not started first."""
    records = [] if hall.school else await hall.store.read(listings.listed, hall.clock())
    return [_listed(record) for record in records]


def _listed(record: TableRecord) -> PublicTable:
    setup = stored(record.game, record.options)
    return PublicTable(
        code=record.code,
        game=record.game,
        options=setup.options,
        title=record.title,
        status=record.status,
        names=tuple(seat.name for seat in record.seats if not seat.left),
        players=tuple(None if s.guest else s.player_id for s in record.seats if not s.left),
        has_room=not record.locked and len(record.seats) < setup.seat_counts[-1],
    )
