"""A club's members."""

from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, exists, select

from tercet.clubs.model import ON_THE_ROSTER, Member
from tercet.clubs.schema import club_entries, club_members, clubs
from tercet.games.engine.model import Time
from tercet.people.players import Player, is_assigned
from tercet.people.schema import keys, players
from tercet.tables.runtime.policies import announce_policy_change
from tercet.tables.state.policy import Guest

_OWN_COLUMNS = [column for column in club_members.c if column.name != "club"]
_HAS_CARD = exists().where(
    keys.c.owner_id == club_members.c.player_id,
    keys.c.purpose == "card",
    keys.c.subject == club_members.c.club,
)


def members(connection: Connection, code: str) -> dict[str, Member]:
    query = (
        select(*_OWN_COLUMNS, players.c.name.label("profile_name"), players.c.own_way_in)
        .add_columns(_HAS_CARD.label("has_card"))
        .join(players, players.c.id == club_members.c.player_id)
        .where(club_members.c.club == code)
        .order_by(club_members.c.player_id)
    )
    return {row["player_id"]: _member(**row) for row in connection.execute(query).mappings()}


def _member(*, own_way_in: bool, may_get_card: bool, **row: Any) -> Member:
    return Member(**row, may_get_card=may_get_card and not own_way_in)


def add(connection: Connection, code: str, member: Member) -> None:
    row = {column.name: getattr(member, column.name) for column in _OWN_COLUMNS}
    connection.execute(club_members.insert(), {"club": code, **row})


def add_with_profile(connection: Connection, code: str, member: Member) -> None:
    """The profile has no device until its card is used."""
    connection.execute(players.insert(), {"id": member.player_id, "name": member.profile_name})
    add(connection, code, member)


def update(connection: Connection, code: str, player_id: str, **fields: object) -> None:
    connection.execute(club_members.update().where(_is(code, player_id)).values(**fields))
    announce_policy_change(connection, code)


def delete(connection: Connection, code: str, player_id: str) -> None:
    connection.execute(club_members.delete().where(_is(code, player_id)))
    announce_policy_change(connection, code)


def move_results(connection: Connection, code: str, player_id: str, to: str) -> None:
    theirs = club_entries.update().filter_by(club=code, player_id=player_id)
    connection.execute(theirs.values(player_id=to))


def guests(connection: Connection, code: str) -> list[Guest]:
    query = (
        select(players.c.id, players.c.name, club_members.c.screen_of)
        .join(club_members, players.c.id == club_members.c.player_id)
        .where(club_members.c.club == code, club_members.c.screen_of.is_not(None))
        .where(club_members.c.status.in_(ON_THE_ROSTER))
    )
    return [Guest(*row) for row in connection.execute(query.order_by(players.c.id))]


def end_sharing(connection: Connection, code: str, player_id: str) -> None:
    """Of their own screen, and of another's."""
    either = (club_members.c.player_id == player_id) | (club_members.c.screen_of == player_id)
    sharing = club_members.update().where(club_members.c.club == code, either)
    connection.execute(sharing.values(screen_of=None))


def note_seen(connection: Connection, seen: Mapping[tuple[str, str], Time]) -> None:
    """By club's code and player's id. In order, so that two processes cannot deadlock."""
    rows = [{"code": code, "id": id, "at": at} for (code, id), at in sorted(seen.items())]
    update = club_members.update().filter_by(club=bindparam("code"), player_id=bindparam("id"))
    connection.execute(update.values(seen_at=bindparam("at")), rows)


def own_name(connection: Connection, player: Player, *, school: bool) -> str | None:
    """The name that a member knows themselves by, while their profile has a made-up one."""
    if school or not is_assigned(player.name):
        return None
    query = select(club_members.c.name).filter_by(player_id=player.id, may_get_card=True)
    return connection.scalar(query.where(club_members.c.status.in_(ON_THE_ROSTER))) or None


def default_language(connection: Connection, player_id: str) -> str | None:
    """Of their clubs that set one: the club that made their profile, or else the oldest."""
    query = select(clubs.c.language).join(club_members).where(clubs.c.language.is_not(None))
    theirs = club_members.c.player_id == player_id, club_members.c.status.in_(ON_THE_ROSTER)
    order = club_members.c.may_get_card.desc(), clubs.c.created_at
    return connection.scalar(query.where(*theirs).order_by(*order).limit(1)) or None


def among(connection: Connection, code: str, ids: Collection[str]) -> set[str]:
    """Those of them who are on the roster."""
    query = select(club_members.c.player_id).filter_by(club=code)
    chosen = club_members.c.player_id.in_(ids), club_members.c.status.in_(ON_THE_ROSTER)
    return set(connection.scalars(query.where(*chosen)))


def _is(code: str, player_id: str | None) -> ColumnElement[bool]:
    return (club_members.c.club == code) & (club_members.c.player_id == player_id)
