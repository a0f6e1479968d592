"""What home pages, challenges and notices keep about a player."""

from sqlalchemy import Connection, select

from tercet.days.schema import (
    challenges,
    outbox,
    refused_challengers,
    subscriptions,
    unseen_results,
)
from tercet.people.belongings import Belongings


def _forget(connection: Connection, player_id: str) -> None:
    """The notice of a challenge holds its sender's name."""
    made = select(challenges.c.id).filter_by(challenger_id=player_id)
    connection.execute(outbox.delete().where(outbox.c.code.in_(made)))


BELONGINGS = Belongings(
    deleted_with_player=(
        *(table.c.player_id for table in (outbox, subscriptions, unseen_results)),
        *challenges.c["challenger_id", "rival_id"],
        *refused_challengers.c,
    ),
    forget=_forget,
    deleted_with_game=(unseen_results.c.code,),
    keeping_games=(outbox.c.code, challenges.c.code),
)
