"""A player's own games of one category, for judging their pace. An index bounds each query."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from tercet.games.engine.model import Time
from tercet.store.queries.play import tables
from tercet.store.schema import bests, results


class OwnCategory(NamedTuple):
    player_id: str
    game: str
    category: str


class TimedGame(NamedTuple):
    code: str
    finished_at: Time
    seconds: float
    counts: bool


def best_time(connection: Connection, own: OwnCategory) -> tuple[str, float] | None:
    """The game's code, and its seconds."""
    query = select(bests.c.code, bests.c.merit).filter_by(
        player_id=own.player_id, kind="seconds", game=own.game, label=own.category
    )
    best = connection.execute(query).first()
    return (best.code, -best.merit) if best else None


def ended_at(connection: Connection, player_id: str, code: str) -> Time:
    """A game that was given up has no result, so its last change stands in."""
    query = select(results.c.finished_at).filter_by(player_id=player_id, code=code)
    return connection.scalar(query) or tables.latest_changes(connection, [code])[code].at


def games_until(
    connection: Connection, own: OwnCategory, until: Time, limit: int
) -> list[TimedGame]:
    """Newest first."""
    query = (
        select(*results.c["code", "finished_at", "figure", "counts"])
        .filter_by(**own._asdict())
        .where(results.c.finished_at <= until)
        .order_by(results.c.finished_at.desc())
    )
    return [TimedGame(*row) for row in connection.execute(query.limit(limit))]
