"""Queries about players. Only a token's digest is stored."""

from hashlib import sha256

from sqlalchemy import Connection, select

from tercet.store.records import Player
from tercet.store.schema import players, seats, tokens


def add(connection: Connection, player: Player, token: str) -> None:
    connection.execute(players.insert(), {"id": player.id, "name": player.name})
    connection.execute(tokens.insert(), {"digest": _digest(token), "player_id": player.id})


def with_token(connection: Connection, token: str) -> Player | None:
    query = select(players.c.id, players.c.name).join(tokens)
    row = connection.execute(query.where(tokens.c.digest == _digest(token))).first()
    return Player(*row) if row else None


def rename(connection: Connection, player: Player) -> None:
    connection.execute(players.update().where(players.c.id == player.id).values(name=player.name))
    connection.execute(
        seats.update().where(seats.c.player_id == player.id).values(name=player.name)
    )


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
