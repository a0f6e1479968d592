"""What reports and the operator keep about a player."""

from sqlalchemy import Connection, select

from tercet.games.engine.model import Json, Time
from tercet.moderation.reports import made_by
from tercet.moderation.schema import barred_names, report_lines, reports, set_aside
from tercet.people.belongings import Belongings
from tercet.people.devices import SignedIn
from tercet.tables.schema import tables


def _forget(connection: Connection, player_id: str) -> None:
    """Reports that they made stay, without their name."""
    hosted = select(tables.c.code).filter_by(host_id=player_id)
    typed = (set_aside.c.key == player_id) | set_aside.c.key.in_(hosted)
    connection.execute(set_aside.delete().where(typed))
    connection.execute(reports.update().filter_by(reporter_id=player_id).values(reporter_id=None))


def _export(connection: Connection, device: SignedIn, now: Time) -> Json:
    return {"reports": made_by(connection, device.player.id)}


BELONGINGS = Belongings(
    export=_export,
    deleted_with_player=(
        *(table.c.player_id for table in (barred_names, report_lines, reports)),
        reports.c.author_id,
    ),
    forget=_forget,
    naming_players=(reports.c.reporter_id,),
    deleted_with_game=(set_aside.c.key,),
    keeping_games=(reports.c.code,),
)
