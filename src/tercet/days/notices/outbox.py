"""Notices that wait to be sent, and why one did not go."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field
from typing import Literal

from sqlalchemy import Connection, func, literal, select, union_all

from tercet.days.schema import outbox, subscriptions
from tercet.games.engine.model import Json
from tercet.people.addresses import Mail
from tercet.people.schema import mailboxes

Kind = Literal[
    "sat",
    "turn",
    "answer",
    "proposal",
    "reclaim",
    "reminder",
    "last_call",
    "may_end",
    "stand_in",
    "ended",
    "challenged",
    "confirm",
    "sign_in",
    "address_removed",
]

MAIL = "mail"
"""The service of every email. A push has the name of its push service."""


@dataclass(frozen=True, slots=True)
class Notice:
    player_id: str
    kind: Kind
    code: str | None
    created_at: float
    facts: Json = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Delivery:
    """One notice on its way to one recipient: a device's token digest, or an email address."""

    id: str
    notice: Notice
    service: str
    recipient: str
    attempts: int


def add(notices: Sequence[Notice], connection: Connection) -> None:
    """For each device and confirmed address at which its player has asked to be told."""
    for notice in notices:
        devices = select(subscriptions.c.service, subscriptions.c.device).where(
            subscriptions.c.player_id == notice.player_id, ~subscriptions.c.lapsed
        )
        address = select(literal(MAIL), mailboxes.c.address).where(
            mailboxes.c.player_id == notice.player_id,
            mailboxes.c.confirmed,
            ~mailboxes.c.unsubscribed,
        )
        for service, recipient in connection.execute(union_all(devices, address)).all():
            add_for(connection, notice, service, recipient)


def mail(connection: Connection, asked: Mail) -> None:
    add_for(
        connection, Notice(asked.player_id, asked.kind, asked.table, asked.at), MAIL, asked.address
    )


def add_for(connection: Connection, notice: Notice, service: str, recipient: str) -> None:
    """It replaces an unsent notice of the same kind about the same game."""
    same = {"player_id": notice.player_id, "kind": notice.kind, "code": notice.code}
    connection.execute(outbox.delete().filter_by(recipient=recipient, **same))
    row = {"id": secrets.token_hex(12), "service": service, "recipient": recipient, "attempts": 0}
    connection.execute(outbox.insert(), asdict(notice) | row | {"due_at": notice.created_at})


def due(
    connection: Connection,
    now: float,
    busy_services: Collection[str],
    busy_recipients: Collection[str],
    limit: int,
) -> list[Delivery]:
    query = outbox.select().where(
        outbox.c.due_at <= now,
        outbox.c.service.not_in(busy_services),
        outbox.c.recipient.not_in(busy_recipients),
    )
    return [
        Delivery(
            row.id,
            Notice(row.player_id, row.kind, row.code, row.created_at, row.facts),
            row.service,
            row.recipient,
            row.attempts,
        )
        for row in connection.execute(query.order_by(outbox.c.due_at).limit(limit))
    ]


def backlog(connection: Connection) -> tuple[int, float | None]:
    """How many wait, and when the oldest was made."""
    count, oldest = connection.execute(select(func.count(), func.min(outbox.c.created_at))).one()
    return count, oldest


def claim(connection: Connection, id: str, mark: str, now: float, until: float) -> None:
    """Of several processes, only the first finds it still due. `is_claimed` says which."""
    still_due = outbox.update().where(outbox.c.id == id, outbox.c.due_at <= now)
    connection.execute(still_due.values(claim=mark, due_at=until, attempts=outbox.c.attempts + 1))


def is_claimed(connection: Connection, id: str, mark: str) -> bool:
    return connection.scalar(select(outbox.c.id).filter_by(id=id, claim=mark)) is not None


def renew_claim(connection: Connection, id: str, mark: str, until: float) -> None:
    connection.execute(outbox.update().filter_by(id=id, claim=mark).values(due_at=until))


def release_claims(connection: Connection, now: float) -> None:
    claimed = outbox.update().where(outbox.c.claim.is_not(None))
    connection.execute(claimed.values(claim=None, due_at=now))


def put_off(connection: Connection, id: str, until: float) -> None:
    connection.execute(outbox.update().where(outbox.c.id == id).values(claim=None, due_at=until))


def remove(connection: Connection, id: str) -> None:
    connection.execute(outbox.delete().where(outbox.c.id == id))


class Undeliverable(Exception):
    """Another try would fail too."""


class Gone(Undeliverable):
    """The push service no longer knows this subscription."""


# These texts are logged, so they hold no endpoint, address or key.
class TryLater(Exception):
    def __init__(self, why: str, seconds: float = 0) -> None:
        """`seconds` is the least that the service has asked us to wait."""
        super().__init__(why)
        self.seconds = seconds
