"""What the records keep about a player."""

from sqlalchemy import Connection, func, select

from tercet.games.engine.model import Json, Model, Time
from tercet.people.belongings import Belongings
from tercet.people.devices import SignedIn
from tercet.records import profiles
from tercet.records.practice import schedules_of
from tercet.records.public_profiles import is_shown
from tercet.records.rivals import footholds_of
from tercet.records.schema import (
    bests,
    footholds,
    practice,
    public_profiles,
    rated_rivals,
    ratings,
    rehearsals,
    results,
    rivalries,
    tallies,
)
from tercet.tables.schema import attempts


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


_TABLES = (results, tallies, bests, rivalries, ratings, attempts, practice, footholds)


def _export(connection: Connection, device: SignedIn, now: Time) -> Json:
    player_id = device.player.id
    return {
        **dict(profiles.of_player(connection, device.player, None)),
        "tallies": profiles.tallies_of(connection, player_id),
        "practice": schedules_of(connection, player_id),
        "dailies": dailies_of(connection, player_id),
        "public_profile": is_shown(connection, player_id),
        "ladders": footholds_of(connection, player_id),
    }


BELONGINGS = Belongings(
    export=_export,
    deleted_with_player=(
        *(table.c.player_id for table in _TABLES),
        public_profiles.c.player_id,
        rehearsals.c.player_id,
        *rated_rivals.c["player_id", "rival_id"],
        rivalries.c.rival_id,
    ),
    deleted_with_game=(results.c.code,),
    keeping_games=(bests.c.code, attempts.c.code),
    count_games=_count_finished,
)
