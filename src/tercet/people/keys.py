"""The one kind of key: a secret with an owner, a purpose, an expiry and a count of uses.

Only its digest is stored. In a link it goes after the #, so that it reaches no log or referrer.
"""

import secrets
from collections.abc import Collection
from dataclasses import asdict, dataclass
from hashlib import sha256
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection

from tercet.games.engine.model import Time
from tercet.people.schema import keys

Purpose = Literal[
    "personal",
    "card",
    "transfer",
    "install",
    "mailed",
    "confirm",
    "invitation",
    "open_invitation",
    "operator_link",
    "operator_session",
]

_MINUTE, _HOUR, _DAY = 60, 3600, 24 * 3600


class Terms(NamedTuple):
    seconds: int | None = None
    """How long it lasts, if not for ever."""
    works_once: bool = False
    replaces_last: bool = False


TERMS: dict[Purpose, Terms] = {
    "personal": Terms(replaces_last=True),
    "card": Terms(replaces_last=True),
    "transfer": Terms(10 * _MINUTE, works_once=True, replaces_last=True),
    "install": Terms(_HOUR, works_once=True, replaces_last=True),
    "mailed": Terms(15 * _MINUTE, works_once=True),
    "confirm": Terms(3 * _DAY),
    "invitation": Terms(7 * _DAY, works_once=True),
    "open_invitation": Terms(2 * _DAY),
    "operator_link": Terms(10 * _MINUTE, works_once=True),
    "operator_session": Terms(_HOUR),
}

SIGNING_IN: tuple[Purpose, ...] = ("personal", "card", "transfer", "install", "mailed")
_WORKING_ONCE = [purpose for purpose, terms in TERMS.items() if terms.works_once]


@dataclass(frozen=True, slots=True)
class Key:
    id: str
    digest: str
    purpose: Purpose
    owner_id: str | None
    """None for the operator's."""
    subject: str | None
    made_at: Time
    expires_at: Time | None
    uses: int = 0


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def new_id() -> str:
    return secrets.token_hex(8)


def digest_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def add(
    connection: Connection,
    secret: str,
    purpose: Purpose,
    owner_id: str | None,
    now: Time,
    *,
    subject: str | None = None,
    id: str | None = None,
) -> Key:
    terms = TERMS[purpose]
    if terms.replaces_last:
        end(connection, [purpose], owner_id=owner_id)
    expires_at = terms.seconds and now + terms.seconds
    key = Key(id or new_id(), digest_of(secret), purpose, owner_id, subject, now, expires_at)
    connection.execute(keys.insert(), asdict(key))
    return key


def find(
    connection: Connection, secret: str, purposes: Collection[Purpose], now: Time
) -> Key | None:
    """If it works. It is not used up."""
    query = keys.select().filter_by(digest=digest_of(secret)).where(_works(purposes, now))
    row = connection.execute(query).first()
    return Key(*row) if row else None


def use(
    connection: Connection, secret: str, purposes: Collection[Purpose], now: Time
) -> Key | None:
    """One statement decides, so that two processes cannot both use a key that works once."""
    working = keys.update().filter_by(digest=digest_of(secret)).where(_works(purposes, now))
    row = connection.execute(working.values(uses=keys.c.uses + 1).returning(*keys.c)).first()
    return Key(*row) if row else None


def of_owner(
    connection: Connection, owner_id: str, purposes: Collection[Purpose], now: Time
) -> list[Key]:
    """Those that work, newest first."""
    query = keys.select().filter_by(owner_id=owner_id).where(_works(purposes, now))
    return [Key(*row) for row in connection.execute(query.order_by(keys.c.made_at.desc()))]


def end(connection: Connection, /, purposes: Collection[Purpose], **columns: str | None) -> None:
    connection.execute(keys.delete().where(keys.c.purpose.in_(purposes)).filter_by(**columns))


def delete_expired(connection: Connection, now: Time) -> None:
    connection.execute(keys.delete().where(keys.c.expires_at <= now))


def _works(purposes: Collection[Purpose], now: Time) -> ColumnElement[bool]:
    in_time = keys.c.expires_at.is_(None) | (keys.c.expires_at > now)
    has_room = keys.c.purpose.not_in(_WORKING_ONCE) | (keys.c.uses == 0)
    return keys.c.purpose.in_(purposes) & in_time & has_room
