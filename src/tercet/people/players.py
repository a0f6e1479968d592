"""Queries about players. Only a token's digest is stored."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from hashlib import sha256

from sqlalchemy import Connection, bindparam, select

from tercet.clubs import roster
from tercet.days.schema import challenges, outbox, refused_challengers, unseen_results
from tercet.db.store import Lookup, Store
from tercet.moderation.schema import barred_names, report_lines, reports, set_aside
from tercet.people.schema import (
    admissions,
    bans,
    invitations,
    mailboxes,
    personal_links,
    players,
    tokens,
    transfers,
)
from tercet.records.schema import attempts, bests, practice, ratings, results, rivalries, tallies
from tercet.tables.schema import messages, seats, tables
from tercet.tools import score_sheets

IS_BANNED = players.c.id.in_(select(bans))

_PLAYERS = select(players.c.id, players.c.name, IS_BANNED)
_WITH_DIGEST = Lookup(_PLAYERS.join(tokens).where(tokens.c.digest == bindparam("key")))

_MOODS = "Amber Bold Brisk Calm Clever Coral Dapper Eager Jolly Keen Lucky Merry Nimble Sunny"
_ANIMALS = "Badger Finch Gecko Heron Koala Lemur Lynx Mole Newt Otter Owl Panda Puffin Seal Wren"


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    banned: bool = False


@dataclass(frozen=True, slots=True)
class Sighting:
    """A device, as one of its requests showed it."""

    token: str
    label: str
    at: float


def add(connection: Connection, player: Player, token: str) -> None:
    connection.execute(players.insert(), {"id": player.id, "name": player.name})
    connection.execute(tokens.insert(), {"digest": digest_of(token), "player_id": player.id})


def sign_up(connection: Connection, player: Player, device: Sighting) -> None:
    connection.execute(players.insert(), {"id": player.id, "name": player.name})
    add_device(connection, player.id, device)


def add_device(connection: Connection, player_id: str, device: Sighting) -> None:
    row = {"digest": digest_of(device.token), "player_id": player_id, "label": device.label}
    connection.execute(tokens.insert(), {**row, "first_seen": device.at, "last_seen": device.at})


def with_token(connection: Connection, token: str) -> Player | None:
    row = _WITH_DIGEST.row(connection, digest_of(token))
    return Player(*row) if row else None


async def token_holder(store: Store, token: str) -> Player | None:
    row = await store.look_up(_WITH_DIGEST, digest_of(token))
    return Player(row[0], row[1], bool(row[2])) if row else None


def drop_token(connection: Connection, token: str) -> None:
    connection.execute(tokens.delete().where(tokens.c.digest == digest_of(token)))


def everyone(connection: Connection) -> list[Player]:
    """Those who have not deleted their profile."""
    query = _PLAYERS.where(~players.c.deleted).order_by(players.c.name)
    return [Player(*row) for row in connection.execute(query)]


def search(connection: Connection, text: str, most: int) -> list[Player]:
    """By id, or by part of a name. With no text, those who are banned."""
    matches = (players.c.id == text) | players.c.name.icontains(text, autoescape=True)
    tagged = players.c.id.startswith(text[1:], autoescape=True)
    wanted = IS_BANNED if not text else matches | tagged if text[0] == "#" else matches
    query = _PLAYERS.where(wanted, ~players.c.deleted).order_by(players.c.name).limit(most)
    return [Player(*row) for row in connection.execute(query)]


def named(connection: Connection, ids: Collection[str]) -> list[Player]:
    query = _PLAYERS.where(players.c.id.in_(ids)).order_by(players.c.name)
    return [Player(*row) for row in connection.execute(query)]


def deleted(connection: Connection, ids: Collection[str]) -> set[str]:
    query = select(players.c.id).where(players.c.id.in_(ids), players.c.deleted)
    return set(connection.scalars(query))


def banned(connection: Connection) -> set[str]:
    return set(connection.scalars(select(bans)))


def set_banned(connection: Connection, player_id: str, is_banned: bool) -> None:
    connection.execute(bans.delete().where(bans.c.player_id == player_id))
    if is_banned:
        connection.execute(bans.insert(), {"player_id": player_id})
        connection.execute(invitations.delete().filter_by(inviter_id=player_id))
        roster.void_cards_of_leader(connection, player_id)


def rename(connection: Connection, player: Player) -> None:
    connection.execute(players.update().where(players.c.id == player.id).values(name=player.name))
    connection.execute(
        seats.update()
        .where(seats.c.player_id == player.id, ~seats.c.guest)
        .values(name=player.name)
    )


def forget(connection: Connection, player_id: str, former_name: str) -> None:
    """Everything goes but the bare id, to which other people's games still point."""
    records = (results, tallies, bests, rivalries, ratings, attempts, unseen_results)
    ways_in = (tokens, personal_links, transfers)
    for table in (*ways_in, messages, mailboxes, outbox, barred_names, practice, *records):
        connection.execute(table.delete().where(table.c.player_id == player_id))
    connection.execute(players.update().where(players.c.id == player_id).values(deleted=True))
    theirs = select(tables.c.code).where(tables.c.host_id == player_id)
    typed = (set_aside.c.key == player_id) | set_aside.c.key.in_(theirs)
    connection.execute(set_aside.delete().where(typed))
    connection.execute(rivalries.delete().where(rivalries.c.rival_id == player_id))
    made = select(challenges.c.id).where(challenges.c.challenger_id == player_id)
    connection.execute(outbox.delete().where(outbox.c.code.in_(made)))
    for column in (challenges.c.challenger_id, challenges.c.rival_id, *refused_challengers.c):
        connection.execute(column.table.delete().where(column == player_id))
    of_reports = (reports.c.author_id, reports.c.player_id, report_lines.c.player_id)
    for column in (invitations.c.inviter_id, *admissions.c, *of_reports):
        connection.execute(column.table.delete().where(column == player_id))
    connection.execute(reports.update().filter_by(reporter_id=player_id).values(reporter_id=None))
    roster.forget(connection, player_id)
    score_sheets.forget(connection, player_id)
    connection.execute(
        seats.update().where(seats.c.player_id == player_id).values(name=former_name)
    )
    connection.execute(tables.update().where(tables.c.host_id == player_id).values(title=""))


def digest_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def suggested_name() -> str:
    return f"{secrets.choice(_MOODS.split())} {secrets.choice(_ANIMALS.split())}"


def assigned_name() -> str:
    """For a school. Without the number, most classes would have two pupils of one name."""
    return f"{suggested_name()} {10 + secrets.randbelow(50)}"


def is_assigned(name: str) -> bool:
    match name.split():
        case [mood, animal, number]:
            return mood in _MOODS.split() and animal in _ANIMALS.split() and number.isdecimal()
    return False


def new_token() -> str:
    return secrets.token_urlsafe(32)


def topic_of(player_id: str) -> str:
    return f"player/{player_id}"
