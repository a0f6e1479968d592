"""A club's own row. Every change locks it, so changes happen one at a time in all processes."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection, exists, func, select

from tercet.clubs import roster
from tercet.clubs.model import ON_THE_ROSTER, Club
from tercet.clubs.schema import club_members, club_words, clubs
from tercet.db.database import upsert
from tercet.db.errors import CodeTaken
from tercet.db.news import announce
from tercet.games.engine.model import Time
from tercet.people import keys
from tercet.refusals import NotFound
from tercet.tables import saved
from tercet.tables.runtime.hall import Hall
from tercet.tables.runtime.policies import announce_policy_change
from tercet.tables.schema import tables
from tercet.tables.state.record import TableRecord

CLUBS_LISTED = 50
TABLES_LISTED = 50
_EXPIRY_SECONDS = 30

_IS_OPEN_TABLE = tables.c.status.in_(["waiting", "playing"]) & ~tables.c.directed


@dataclass(frozen=True, slots=True)
class OwnClub:
    code: str
    game: str
    name: str
    named_by: str | None
    earlier_names: dict[str, str]
    leader: bool
    others_here: int
    open_tables: int


def add(connection: Connection, club: Club) -> None:
    insert = upsert(connection.dialect.name, clubs).on_conflict_do_nothing()
    row = {column.name: getattr(club, column.name) for column in clubs.c}
    if not connection.scalar(insert.returning(clubs.c.code), row):
        raise CodeTaken(f"there is a club {club.code} already")
    for member in club.members.values():
        roster.add(connection, club.code, member)


def update(connection: Connection, code: str, /, **fields: object) -> None:
    changed = clubs.update().where(clubs.c.code == code)
    connection.execute(changed.values(version=clubs.c.version + 1, **fields))
    announce(connection, [news_of(code)])


def note_renamed(connection: Connection, player_id: str) -> None:
    """Tells their clubs' pages, which show the name on their profile."""
    theirs = select(club_members.c.club).filter_by(player_id=player_id)
    announce(connection, [news_of(code) for code in connection.scalars(theirs.limit(CLUBS_LISTED))])


def lock_those_of(connection: Connection, player_id: str) -> None:
    """A club is locked before its members' profiles and keys, so that no two writers deadlock."""
    theirs = select(club_members.c.club).filter_by(player_id=player_id)
    query = select(clubs.c.code).where(clubs.c.code.in_(theirs)).order_by(clubs.c.code)
    connection.execute(query.with_for_update(key_share=True))


def news_of(code: str) -> str:
    """The news topic on which a club's changes are announced."""
    return f"club/{code}"


def delete(connection: Connection, code: str) -> None:
    keys.end(connection, ["card"], subject=code)
    connection.execute(clubs.delete().where(clubs.c.code == code))
    announce_policy_change(connection, code)
    announce(connection, [news_of(code)])


def find(connection: Connection, code: str) -> Club | None:
    row = connection.execute(select(clubs).where(clubs.c.code == code)).first()
    return Club(**row._asdict(), members=roster.members(connection, code)) if row else None


def is_paused(connection: Connection, code: str) -> bool:
    return bool(connection.scalar(select(clubs.c.paused).filter_by(code=code)))


def of_player(connection: Connection, player_id: str, here_since: Time) -> list[OwnClub]:
    """The most recently used first."""
    others = club_members.alias()
    here = select(func.count()).where(
        others.c.club == clubs.c.code,
        others.c.player_id != player_id,
        others.c.status.in_(ON_THE_ROSTER),
        others.c.seen_at >= here_since,
    )
    open_now = select(func.count()).where(tables.c.organiser == clubs.c.code, _IS_OPEN_TABLE)
    query = (
        select(*clubs.c["code", "game", "name", "named_by", "earlier_names"], club_members.c.leader)
        .add_columns(here.scalar_subquery(), open_now.scalar_subquery())
        .join(club_members)
        .where(club_members.c.player_id == player_id, club_members.c.status.in_(ON_THE_ROSTER))
        .order_by(clubs.c.used_at.desc())
    )
    return [OwnClub(*row) for row in connection.execute(query.limit(CLUBS_LISTED))]


def open_tables(connection: Connection, code: str) -> list[TableRecord]:
    """Newest first."""
    query = select(tables.c.code).where(tables.c.organiser == code, _IS_OPEN_TABLE)
    newest = query.order_by(tables.c.created_at.desc()).limit(TABLES_LISTED)
    return saved.find_all(connection, connection.scalars(newest).all())


def open_tables_of(connection: Connection, code: str, player_id: str) -> list[str]:
    """The codes of those that the player hosts or sits at."""
    records = saved.unfinished_of(connection, player_id, None)
    return [each.code for each in records if each.organiser == code and not each.directed]


def delete_unused(connection: Connection, before: Time) -> None:
    """Only a club that its founder left empty: no other member, name, word or table."""
    people = select(func.count()).where(club_members.c.club == clubs.c.code).scalar_subquery()
    any_table = exists().where(tables.c.organiser == clubs.c.code)
    any_word = exists().where(club_words.c.club == clubs.c.code)
    unused = (clubs.c.used_at < before, clubs.c.last_round == 0, clubs.c.name == "")
    connection.execute(clubs.delete().where(*unused, people == 1, ~any_table, ~any_word))


async def expire_forever(hall: Hall, unused_seconds: float) -> None:
    await hall.clock.repeat(
        lambda: hall.store.write(delete_unused, hall.clock() - unused_seconds), _EXPIRY_SECONDS
    )


def no_such_club(code: str) -> NotFound:
    return NotFound(f"There is no club with the code {code}.", code="no_such_club", typed=code)


async def change(hall: Hall, code: str, write: Callable[[Connection, Club], None]) -> None:
    """Locks the club and passes it to `write`. If that raises, nothing changes."""
    await hall.store.write(locked, code, hall.clock(), write)


def locked(
    connection: Connection, code: str, now: float, write: Callable[[Connection, Club], None]
) -> None:
    update(connection, code, used_at=now)  # This takes the row's lock.
    if (club := find(connection, code)) is None:
        raise no_such_club(code)
    write(connection, club)
