"""How well each game was played, as its review found. A grade is kept with the game's result."""

from collections.abc import Mapping

from pydantic import Field
from sqlalchemy import Connection, select

from tercet.games.engine.model import Model, Seat, Time
from tercet.games.engine.offers.review import Grade
from tercet.records.schema import results
from tercet.tables.schema import seats
from tercet.tables.state.record import TableRecord

GAMES_CHARTED = 30


class GradedGame(Model):
    code: str
    finished_at: Time
    grade: Grade | None = Field(description="Null until the game has been reviewed.")


def latest(connection: Connection, player_id: str, game: str) -> list[GradedGame]:
    """Games against others that were played to the end, oldest first."""
    had_rivals = select(seats).where(seats.c.code == results.c.code, seats.c.position > 0).exists()
    query = (
        select(*results.c["code", "finished_at", "grade"])
        .filter_by(player_id=player_id, game=game, completed=True)
        .where(had_rivals)
        .order_by(results.c.finished_at.desc())
    )
    games = [GradedGame(**row) for row in connection.execute(query.limit(GAMES_CHARTED)).mappings()]
    return [each for each in reversed(games) if each.grade != {}]


def keep(connection: Connection, record: TableRecord, grades: Mapping[Seat, Grade]) -> None:
    """Whoever has none, or left their seat to a bot, gets an empty one, which is not charted."""
    ungraded = results.update().where(results.c.grade.is_(None)).filter_by(code=record.code)
    for seat, sitter in enumerate(record.seats):
        if sitter.player_id and not sitter.guest:
            own = ungraded.filter_by(player_id=sitter.player_id)
            connection.execute(own.values(grade={} if sitter.left else grades.get(seat, {})))


def leave_out(connection: Connection, player_id: str, code: str) -> None:
    """For a player whose seat has passed to someone else, or whose game cannot be reviewed."""
    own = results.update().filter_by(player_id=player_id, code=code)
    connection.execute(own.where(results.c.grade.is_(None)).values(grade={}))
