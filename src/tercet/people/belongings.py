"""What a profile holds besides its records: for its download, and to say what could be lost."""

from sqlalchemy import Connection, func, select, union

from tercet.clubs.schema import club_members, clubs
from tercet.games.engine.model import Json, Model
from tercet.records.schema import attempts, results
from tercet.tables.schema import messages, seats, tables
from tercet.tools.schema import score_sheets


class OwnMessage(Model):
    code: str
    text: str


class OwnClass(Model):
    code: str
    game: str
    options: Json
    teaching: bool


class OwnDaily(Model):
    game: str
    day: str
    code: str
    on_its_day: bool | None


def count_games(connection: Connection, player_id: str) -> int:
    """Finished or not. A club that they lead counts as one, and so does a score sheet."""
    unfinished = select(tables.c.code).where(tables.c.status != "finished")
    codes = union(
        select(results.c.code).where(results.c.player_id == player_id),
        unfinished.join(seats).where(seats.c.player_id == player_id, ~seats.c.left),
        unfinished.where(tables.c.host_id == player_id),
        select(club_members.c.club).filter_by(player_id=player_id, leader=True),
        select(score_sheets.c.id).filter_by(player_id=player_id),
    )
    return connection.execute(select(func.count()).select_from(codes.subquery())).scalar_one()


def messages_of(connection: Connection, player_id: str) -> list[OwnMessage]:
    query = select(*messages.c["code", "text"]).where(messages.c.player_id == player_id)
    in_order = query.order_by(messages.c.code, messages.c.seq)
    return [OwnMessage(**row) for row in connection.execute(in_order).mappings()]


def classes_of(connection: Connection, player_id: str) -> list[OwnClass]:
    teaching = club_members.c.leader.label("teaching")
    query = select(*clubs.c["code", "game", "options"], teaching).join(club_members)
    theirs = query.where(club_members.c.player_id == player_id, club_members.c.status != "removed")
    rows = connection.execute(theirs.order_by(clubs.c.used_at))
    return [OwnClass(**row) for row in rows.mappings()]


def dailies_of(connection: Connection, player_id: str) -> list[OwnDaily]:
    query = select(*attempts.c["game", "day", "code", "on_its_day"]).filter_by(player_id=player_id)
    rows = connection.execute(query.order_by(attempts.c.day, attempts.c.game))
    return [OwnDaily(**row) for row in rows.mappings()]
