"""The keys to the operator's page. Only a key's digest is stored."""

from typing import Literal

from sqlalchemy import ColumnElement, Connection, exists, select

from tercet.games.engine.model import Time
from tercet.people.players import digest_of
from tercet.people.schema import operator_keys

Kind = Literal["link", "session"]

SECONDS: dict[Kind, int] = {"link": 600, "session": 3600}


def add(connection: Connection, kind: Kind, key: str, now: Time) -> None:
    connection.execute(operator_keys.delete().where(operator_keys.c.expires_at <= now))
    row = {"digest": digest_of(key), "kind": kind, "expires_at": now + SECONDS[kind]}
    connection.execute(operator_keys.insert(), row)


def exchange(connection: Connection, link: str, session: str, now: Time) -> None:
    """If the link is good, it is used up and the session begins."""
    if connection.execute(operator_keys.delete().where(_is("link", link, now))).rowcount:
        add(connection, "session", session, now)


def works(connection: Connection, kind: Kind, key: str, now: Time) -> bool:
    return bool(connection.scalar(select(exists().where(_is(kind, key, now)))))


def drop(connection: Connection, key: str) -> None:
    connection.execute(operator_keys.delete().filter_by(digest=digest_of(key)))


def _is(kind: Kind, key: str, now: Time) -> ColumnElement[bool]:
    keys = operator_keys.c
    return (keys.digest == digest_of(key)) & (keys.kind == kind) & (keys.expires_at > now)
