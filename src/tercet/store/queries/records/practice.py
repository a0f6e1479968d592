"""Each player's schedule of exercises in each game. The store never looks inside one."""

from sqlalchemy import Connection, select

from tercet.games.engine.model import Model, Time
from tercet.store.database import holding_and_replacing
from tercet.store.queries.people import players
from tercet.store.rows import Json
from tercet.store.schema import practice, results


def schedules_of(connection: Connection, player_id: str) -> dict[str, Json]:
    """By game."""
    rows = connection.execute(select(practice).filter_by(player_id=player_id))
    return {row.game: row.schedule for row in rows}


def schedule_of(connection: Connection, player_id: str, game: str) -> Json:
    query = select(practice.c.schedule).filter_by(player_id=player_id, game=game)
    return connection.scalar(query) or {}


def hold(connection: Connection, player_id: str, game: str) -> Json:
    """No other process can change it until this transaction ends."""
    holding, _ = holding_and_replacing(connection.dialect.name, practice)
    row = {"player_id": player_id, "game": game, "schedule": {}}
    schedule: Json = connection.execute(holding, row).one().schedule
    return schedule


def replace(connection: Connection, player_id: str, game: str, schedule: Model) -> None:
    """Nothing is kept for a player who has deleted their profile meanwhile."""
    own = (practice.c.player_id == player_id) & (practice.c.game == game)
    if players.deleted(connection, [player_id]):
        connection.execute(practice.delete().where(own))
    else:
        connection.execute(practice.update().where(own), {"schedule": schedule.model_dump()})


def recent_games(
    connection: Connection, player_id: str, game: str, since: Time, limit: int
) -> list[str]:
    """The codes of finished games, newest first."""
    own = select(results.c.code).filter_by(player_id=player_id, game=game)
    query = own.where(results.c.finished_at > since).order_by(results.c.finished_at.desc())
    return list(connection.scalars(query.limit(limit)))
