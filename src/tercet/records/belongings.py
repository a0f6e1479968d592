"""What the records keep about a player."""

from sqlalchemy import Connection, func, select

from tercet.games.engine.model import Model
from tercet.people.belongings import Belongings
from tercet.records.schema import attempts, bests, practice, ratings, results, rivalries, tallies


class OwnDaily(Model):
    game: str
    day: str
    code: str
    on_its_day: bool | None


def dailies_of(connection: Connection, player_id: str) -> list[OwnDaily]:
    query = select(*attempts.c["game", "day", "code", "on_its_day"]).filter_by(player_id=player_id)
    rows = connection.execute(query.order_by(attempts.c.day, attempts.c.game))
    return [OwnDaily(**row) for row in rows.mappings()]


def _count_finished(connection: Connection, player_id: str) -> int:
    query = select(func.count()).select_from(results).filter_by(player_id=player_id)
    return connection.execute(query).scalar_one()


_TABLES = (results, tallies, bests, rivalries, ratings, attempts, practice)

BELONGINGS = Belongings(
    deleted_with_player=(*(table.c.player_id for table in _TABLES), rivalries.c.rival_id),
    deleted_with_game=(results.c.code,),
    keeping_games=(bests.c.code, attempts.c.code),
    count_games=_count_finished,
)
