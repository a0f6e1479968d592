"""Tells people, wherever they are, that one of their tables has changed."""

from dataclasses import dataclass
from typing import Literal, get_args

from sqlalchemy import Connection

from tercet.db.news import announce
from tercet.people.players import topic_of
from tercet.tables.state.record import Status, TableRecord

Field = Literal[
    "seats",
    "status",
    "starts_at",
    "awaited",
    "awaited_since",
    "rematch",
    "title",
    "proposal",
    "reclaims",
]
Changed = Literal["created"] | Field

LOBBY = "lobby"
"""The news topic of the list of public tables."""

_FIELDS = get_args(Field)
_LISTED_FIELDS = ("seats", "status", "title", "options", "public", "locked")


@dataclass(frozen=True, slots=True)
class Headline:
    """It holds nothing that anyone typed, so it always fits in a PostgreSQL notification."""

    code: str
    game: str
    changed: tuple[Changed, ...]
    status: Status
    starts_at: float | None
    rematch: str | None
    classroom: str | None
    host: str
    seated: tuple[str, ...]
    awaited: tuple[str, ...]


def announce_created(connection: Connection, record: TableRecord) -> None:
    announce(connection, list(map(topic_of, record.members)), _headline(record, ("created",)))
    _tell_lists(connection, record)


def announce_changes(connection: Connection, old: TableRecord, new: TableRecord) -> None:
    """Those who have just stopped being members are told too."""
    if changed := tuple(name for name in _FIELDS if getattr(old, name) != getattr(new, name)):
        audience = list(map(topic_of, old.members | new.members))
        announce(connection, audience, _headline(new, changed))
    if any(getattr(old, name) != getattr(new, name) for name in _LISTED_FIELDS):
        _tell_lists(connection, old, new)


def tables_of(group: str) -> str:
    """The news topic of the tables that belong together under this code."""
    return f"tables/{group}"


def _tell_lists(connection: Connection, *records: TableRecord) -> None:
    topics = {LOBBY for each in records if each.public}
    if topics := topics | {tables_of(each.organiser) for each in records if each.organiser}:
        announce(connection, topics)


def _headline(record: TableRecord, changed: tuple[Changed, ...]) -> Headline:
    return Headline(
        code=record.code,
        game=record.game,
        changed=changed,
        status=record.status,
        starts_at=record.starts_at,
        rematch=record.rematch,
        classroom=record.organiser if record.directed else None,
        host=record.host_id,
        seated=tuple(record.people),
        awaited=tuple(filter(None, (record.seats[seat].owner for seat in record.awaited))),
    )
