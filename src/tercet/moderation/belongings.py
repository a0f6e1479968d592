"""What reports and the operator keep about a player."""

from sqlalchemy import Connection, func, select

from tercet.games.engine.model import Json, Time
from tercet.moderation.reports import made_by
from tercet.moderation.schema import barred_names, report_lines, reports, set_aside
from tercet.people.belongings import Belongings
from tercet.people.devices import SignedIn
from tercet.tables.schema import tables


def _forget(connection: Connection, player_id: str) -> None:
    """Reports about them stay whole. Those that they made stay, without their name."""
    titled = select(tables.c.code).where(
        func.coalesce(tables.c.titled_by, tables.c.host_id) == player_id
    )
    hosted = select(tables.c.code).filter_by(host_id=player_id)
    typed = (set_aside.c.key == player_id) | set_aside.c.key.in_(hosted.union(titled))
    connection.execute(set_aside.delete().where(typed))
    connection.execute(reports.update().filter_by(reporter_id=player_id).values(reporter_id=None))


def _export(connection: Connection, device: SignedIn, now: Time) -> Json:
    return {"reports": made_by(connection, device.player.id)}


BELONGINGS = Belongings(
    export=_export,
    deleted_with_player=(barred_names.c.player_id,),
    forget=_forget,
    naming_players=(*reports.c["reporter_id", "author_id", "player_id"], report_lines.c.player_id),
    deleted_with_game=(set_aside.c.key,),
    keeping_games=(reports.c.code,),
)
