"""What a club decides for its tables: who may watch, their names, and the house words."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from tercet.clubs import house_words
from tercet.clubs.model import ON_THE_ROSTER
from tercet.clubs.schema import club_members, clubs
from tercet.games.engine.model import Json
from tercet.tables.state.policy import Policy


@dataclass(frozen=True, slots=True)
class ClubsAsOrganisers:
    school: bool = False

    def policy(self, connection: Connection, code: str) -> Policy:
        """A deleted club has no members, so each of its tables is left to those who sat there."""
        if connection.scalar(select(clubs.c.by_approval).filter_by(code=code)) is False:
            return Policy()
        known = select(*club_members.c["player_id", "status", "name"]).filter_by(club=code)
        rows = connection.execute(known).all()
        return Policy(
            viewers=frozenset(id for id, status, _ in rows if status in ON_THE_ROSTER),
            shut_out=frozenset(id for id, status, _ in rows if status not in ON_THE_ROSTER),
            names={} if self.school else {id: name for id, _, name in rows if name},
        )

    def options(self, connection: Connection, code: str, game: str) -> Json:
        return house_words.as_options(connection, code, game)
