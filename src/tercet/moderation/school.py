"""A school's server shows nothing that anyone typed, even in a database that was used before.

Such text is set aside when the server starts, and put back when it starts with `--no-school`.
"""

from collections.abc import Callable

from sqlalchemy import Connection, select

from tercet.moderation.schema import set_aside
from tercet.people.players import Player
from tercet.people.schema import players as players_table
from tercet.tables.saved import rename_player
from tercet.tables.schema import seats, tables


def set_typed_text_aside(
    connection: Connection, is_assigned: Callable[[str], bool], assign: Callable[[], str]
) -> None:
    kept = []
    for id, name in connection.execute(select(*players_table.c["id", "name"])).all():
        if not is_assigned(name):
            kept.append({"kind": "name", "key": id, "position": 0, "text": name})
            rename_player(connection, Player(id, assign()))
    guests = select(seats.c.code, seats.c.position, seats.c.name).where(seats.c.guest)
    for code, position, name in connection.execute(guests).all():
        if not is_assigned(name):
            kept.append({"kind": "guest", "key": code, "position": position, "text": name})
            _rename_guest(connection, code, position, assign())
    titled = select(tables.c.code, tables.c.title).where(tables.c.title != "")
    for code, title in connection.execute(titled).all():
        kept.append({"kind": "title", "key": code, "position": 0, "text": title})
        _set_title(connection, code, "")
    # At a club's table, a seat may carry the name that a leader typed for its player.
    own_name = select(players_table.c.name).where(players_table.c.id == seats.c.player_id)
    in_clubs = seats.c.code.in_(select(tables.c.code).where(tables.c.organiser.is_not(None)))
    peoples = seats.update().where(in_clubs, seats.c.player_id.is_not(None), ~seats.c.guest)
    connection.execute(peoples.values(name=own_name.scalar_subquery()))
    if kept:
        connection.execute(set_aside.insert(), kept)


def put_typed_text_back(connection: Connection) -> None:
    for row in connection.execute(select(set_aside)).all():
        if row.kind == "name":
            rename_player(connection, Player(row.key, row.text))
        elif row.kind == "guest":
            _rename_guest(connection, row.key, row.position, row.text)
        else:
            _set_title(connection, row.key, row.text)
    connection.execute(set_aside.delete())


def _rename_guest(connection: Connection, code: str, position: int, name: str) -> None:
    guest = (seats.c.code == code) & (seats.c.position == position) & seats.c.guest
    connection.execute(seats.update().where(guest).values(name=name))


def _set_title(connection: Connection, code: str, title: str) -> None:
    connection.execute(tables.update().where(tables.c.code == code).values(title=title))
