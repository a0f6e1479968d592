"""Players and their names."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import Connection, select

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.lexicon.rudeness import rude_word_in
from tercet.languages.names import ANIMALS, FORMER_PLAYER, MOODS
from tercet.people import keys
from tercet.people.schema import (
    bans,
    players,
)

IS_BANNED = players.c.id.in_(select(bans))

_PLAYERS = select(players.c.id, players.c.name, IS_BANNED)


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    banned: bool = False


def add(connection: Connection, player: Player) -> None:
    connection.execute(players.insert(), {"id": player.id, "name": player.name})


def hold(connection: Connection, player_id: str) -> None:
    """Until the transaction ends, so that changes to a profile's ways in happen one at a time."""
    query = select(players.c.id).filter_by(id=player_id)
    connection.execute(query.with_for_update(key_share=True))


def everyone(connection: Connection) -> list[Player]:
    """Those who have not deleted their profile."""
    query = _PLAYERS.where(~players.c.deleted).order_by(players.c.name)
    return [Player(*row) for row in connection.execute(query)]


def search(connection: Connection, text: str, most: int) -> list[Player]:
    """By id, or by part of a name. With no text, those who are banned, even if deleted."""
    matches = (players.c.id == text) | players.c.name.icontains(text, autoescape=True)
    tagged = players.c.id.startswith(text[1:], autoescape=True)
    found = (matches | tagged if text.startswith("#") else matches) & ~players.c.deleted
    query = _PLAYERS.where(found if text else IS_BANNED).order_by(players.c.name).limit(most)
    return [Player(*row) for row in connection.execute(query)]


def named(connection: Connection, ids: Collection[str]) -> list[Player]:
    query = _PLAYERS.where(players.c.id.in_(ids)).order_by(players.c.name)
    return [Player(*row) for row in connection.execute(query)]


def deleted(connection: Connection, ids: Collection[str]) -> set[str]:
    query = select(players.c.id).where(players.c.id.in_(ids), players.c.deleted)
    return set(connection.scalars(query))


def gone(connection: Connection, ids: Collection[str]) -> set[str]:
    """Those of them who have been deleted or banned."""
    query = select(players.c.id).where(players.c.id.in_(ids), players.c.deleted | IS_BANNED)
    return set(connection.scalars(query))


def banned(connection: Connection) -> set[str]:
    return set(connection.scalars(select(bans)))


def set_banned(connection: Connection, player_id: str, is_banned: bool) -> None:
    connection.execute(bans.delete().where(bans.c.player_id == player_id))
    if is_banned:
        connection.execute(bans.insert(), {"player_id": player_id})


def rename(connection: Connection, player: Player) -> None:
    connection.execute(players.update().filter_by(id=player.id).values(name=player.name))


def mark_deleted(connection: Connection, player_id: str) -> None:
    """The bare id stays, because other people's games still point to it."""
    gone: dict[str, object] = {"name": FORMER_PLAYER, "deleted": True}
    gone |= dict.fromkeys(("picked_language", "browser_language"))
    connection.execute(players.update().filter_by(id=player_id).values(gone))


def has_own_way_in(connection: Connection, player_id: str) -> bool:
    return bool(connection.scalar(select(players.c.own_way_in).filter_by(id=player_id)))


def note_own_way_in(connection: Connection, player_id: str) -> None:
    """From now on, no club's leader can sign in as them."""
    connection.execute(players.update().filter_by(id=player_id).values(own_way_in=True))
    keys.end(connection, ["card"], owner_id=player_id)


def suggested_name() -> str:
    return f"{secrets.choice(MOODS)} {secrets.choice(ANIMALS)}"


def assigned_name() -> str:
    """For a school. Without the number, most classes would have two pupils of one name."""
    return f"{suggested_name()} {10 + secrets.randbelow(50)}"


def is_assigned(name: str) -> bool:
    match name.split():
        case [mood, animal, number]:
            return mood in MOODS and animal in ANIMALS and number.isdecimal()
    return False


@lru_cache(4096)
def in_public(name: str, player_id: str | None) -> str:
    """A name is never refused, since it may be a real one. Strangers are not shown a rude one."""
    if is_assigned(f"{name} 1") or is_assigned(name):  # One of our own needs no dictionary.
        return name
    return f"Player {(player_id or '')[:4]}".strip() if rude_word_in(name, lexicon()) else name


def topic_of(player_id: str) -> str:
    return f"player/{player_id}"
