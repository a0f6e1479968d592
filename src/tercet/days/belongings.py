"""What home pages, challenges and notices keep about a player."""

from sqlalchemy import Connection, select

from tercet.days import rivals, unseen
from tercet.days.notices.subscriptions import hosts_of
from tercet.days.schema import (
    challenges,
    outbox,
    refused_challengers,
    subscriptions,
    unseen_results,
)
from tercet.games.engine.model import Json, Time
from tercet.people.belongings import Belongings
from tercet.people.devices import SignedIn


def _forget(connection: Connection, player_id: str) -> None:
    """The notice of a challenge holds its sender's name."""
    made = select(challenges.c.id).filter_by(challenger_id=player_id)
    connection.execute(outbox.delete().where(outbox.c.code.in_(made)))


def _export(connection: Connection, device: SignedIn, now: Time) -> Json:
    player_id = device.player.id
    return {
        "push_services": hosts_of(connection, player_id),
        "challenges": rivals.involving(connection, player_id),
        "refused_challengers": rivals.refused_by(connection, player_id),
        "unseen_results": unseen.codes(connection, player_id, None),
    }


BELONGINGS = Belongings(
    export=_export,
    deleted_with_player=(
        *(table.c.player_id for table in (outbox, subscriptions, unseen_results)),
        *challenges.c["challenger_id", "rival_id"],
        *refused_challengers.c,
    ),
    forget=_forget,
    deleted_with_game=(unseen_results.c.code,),
    keeping_games=(outbox.c.code, challenges.c.code, challenges.c.rematch),
)
