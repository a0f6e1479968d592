"""A club's members, and the cards that sign them in."""

from collections.abc import Collection, Mapping

from sqlalchemy import ColumnElement, Connection, bindparam, exists, select

from tercet.clubs.model import ON_THE_ROSTER, Member
from tercet.clubs.schema import club_entries, club_members, clubs
from tercet.games.engine.model import Time
from tercet.people.schema import players

_OWN_COLUMNS = [column for column in club_members.c if column.name != "club"]


def members(connection: Connection, code: str) -> dict[str, Member]:
    query = (
        select(*_OWN_COLUMNS, players.c.name.label("profile_name"))
        .join(players, players.c.id == club_members.c.player_id)
        .where(club_members.c.club == code)
        .order_by(club_members.c.player_id)
    )
    return {row["player_id"]: Member(**row) for row in connection.execute(query).mappings()}


def add(connection: Connection, code: str, member: Member) -> None:
    row = {column.name: getattr(member, column.name) for column in _OWN_COLUMNS}
    connection.execute(club_members.insert(), {"club": code, **row})


def add_with_profile(connection: Connection, code: str, member: Member) -> None:
    """The profile has no device until its card is used."""
    connection.execute(players.insert(), {"id": member.player_id, "name": member.profile_name})
    add(connection, code, member)


def update(connection: Connection, code: str, player_id: str, **fields: object) -> None:
    connection.execute(club_members.update().where(_is(code, player_id)).values(**fields))


def delete(connection: Connection, code: str, player_id: str) -> None:
    connection.execute(club_members.delete().where(_is(code, player_id)))


def move_results(connection: Connection, code: str, player_id: str, to: str) -> None:
    theirs = club_entries.update().filter_by(club=code, player_id=player_id)
    connection.execute(theirs.values(player_id=to))


def note_seen(connection: Connection, seen: Mapping[tuple[str, str], Time]) -> None:
    """By club's code and player's id. In order, so that two processes cannot deadlock."""
    rows = [{"code": code, "id": id, "at": at} for (code, id), at in sorted(seen.items())]
    update = club_members.update().filter_by(club=bindparam("code"), player_id=bindparam("id"))
    connection.execute(update.values(seen_at=bindparam("at")), rows)


def is_shut_out(connection: Connection, code: str, player_id: str | None) -> bool:
    belongs = exists().where(_is(code, player_id), club_members.c.status.in_(ON_THE_ROSTER))
    closed = select(clubs.c.code).where(clubs.c.code == code, clubs.c.by_approval, ~belongs)
    return connection.scalar(closed) is not None


def among(connection: Connection, code: str, ids: Collection[str]) -> set[str]:
    """Those of them who are on the roster."""
    query = select(club_members.c.player_id).filter_by(club=code)
    chosen = club_members.c.player_id.in_(ids), club_members.c.status.in_(ON_THE_ROSTER)
    return set(connection.scalars(query.where(*chosen)))


def card_holder(connection: Connection, digest: str) -> str | None:
    query = select(club_members.c.player_id).filter_by(card=digest)
    player_id: str | None = connection.scalar(query)
    return player_id


def stop_cards(connection: Connection, player_id: str) -> None:
    """They have a way in of their own now, so no leader can sign in as them again."""
    theirs = club_members.update().filter_by(player_id=player_id)
    connection.execute(theirs.values(may_get_card=False, card=None))


def void_cards_of_leader(connection: Connection, leader_id: str) -> None:
    """Every card of the clubs that they lead, since they may have kept a copy of each."""
    theirs = select(club_members.c.club).filter_by(player_id=leader_id, leader=True)
    members = club_members.update().where(club_members.c.club.in_(theirs))
    connection.execute(members.values(card=None))


def forget(connection: Connection, player_id: str) -> None:
    """Their results stay, without a name. A club that nobody else leads goes with them."""
    leads = select(club_members.c.club).where(club_members.c.leader)
    theirs = leads.where(club_members.c.player_id == player_id)
    others = leads.where(club_members.c.player_id != player_id)
    connection.execute(clubs.delete().where(clubs.c.code.in_(theirs), clubs.c.code.not_in(others)))
    stop_cards(connection, player_id)
    entries = club_members.update().filter_by(player_id=player_id)
    connection.execute(entries.values(status="removed", leader=False, name=""))


def _is(code: str, player_id: str | None) -> ColumnElement[bool]:
    return (club_members.c.club == code) & (club_members.c.player_id == player_id)
