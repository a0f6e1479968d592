"""Writing a table's changes. Of each private draft only the latest is kept, outside the log."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from pydantic_core import to_json
from sqlalchemy import JSON, Connection

from tercet.db.database import Write, holding_and_replacing, upsert
from tercet.db.errors import CodeTaken
from tercet.db.plain_sql import delete_rows, insert_rows, update_row
from tercet.db.writer import JointWrite
from tercet.games.engine.model import Fact, Seat
from tercet.tables import chat, headlines
from tercet.tables.schema import attempts, changes, draft_moves, drafts, seats, tables
from tercet.tables.state.record import ChangeRecord, Said, TableRecord

_CHANGES_AT_ONCE = 200

_UNLESS_THE_CODE_IS_TAKEN = "ON CONFLICT (code) DO NOTHING RETURNING code"
_COLUMNS = [column.name for column in tables.c]
_JSON_COLUMNS = {column.name for column in tables.c if isinstance(column.type, JSON)}


@dataclass(frozen=True, slots=True)
class Commit(JointWrite):
    """Stored whole or not at all."""

    change: ChangeRecord | None = None
    logged: bool = True
    """A change to nothing but a private draft stays out of the table's log."""
    private_drafts: tuple[tuple[Seat, Fact], ...] = ()
    updated: tuple[TableRecord, TableRecord] | None = None
    """The table's record as it was, and as it is now."""
    created: TableRecord | None = None
    round_tables: tuple[TableRecord, ...] = ()
    """New tables that are made together."""
    follow_ups: tuple[Write, ...] = ()
    """What follows from the change, such as a finished game's records."""
    said: Said | None = None

    @classmethod
    def save_all(cls, connection: Connection, writes: Sequence[Self]) -> None:
        save(connection, *writes)

    @property
    def moved_at(self) -> str | None:
        return self.change.code if self.change and self.change.move_id else None


def save(connection: Connection, *commits: Commit) -> None:
    # In one statement, because the driver gives up the GIL at each, and then waits for it.
    logged = [_change_row(commit.change) for commit in commits if commit.change and commit.logged]
    for start in range(0, len(logged), _CHANGES_AT_ONCE):
        insert_rows(connection, changes, logged[start : start + _CHANGES_AT_ONCE])
    for commit in commits:
        if commit.change and commit.private_drafts:
            _replace_drafts(connection, commit.change, commit.private_drafts)
        if commit.change and not commit.logged:
            _remember_move(connection, commit.change)
        if commit.change and commit.said:
            chat.add(connection, commit.change, commit.said)
        if commit.updated:
            _update_table(connection, *commit.updated)
        if commit.created:
            _create_table(connection, commit.created)
        for record in commit.round_tables:
            _create_table(connection, record)
        for write in commit.follow_ups:
            write(connection)


def _change_row(change: ChangeRecord) -> dict[str, object]:
    return {
        "code": change.code,
        "seq": change.seq,
        "at": change.at,
        "events": to_json(change.events).decode(),
        "player_id": change.player_id,
        "move_id": change.move_id,
    }


def _create_table(connection: Connection, record: TableRecord) -> None:
    if not insert_rows(connection, tables, [_row(record, _COLUMNS)], _UNLESS_THE_CODE_IS_TAKEN):
        raise CodeTaken(f"there is a table {record.code} already")
    _insert_seats(connection, record)
    headlines.announce_created(connection, record)
    if record.day:
        begin_attempt(connection, record)


def _update_table(connection: Connection, old: TableRecord, new: TableRecord) -> None:
    changed = [name for name in _COLUMNS if getattr(old, name) != getattr(new, name)]
    if changed:
        update_row(connection, tables, new.code, _row(new, changed))
    if new.seats is not old.seats:
        delete_rows(connection, seats, new.code)
        _insert_seats(connection, new)
    if new.status == "finished":
        delete_rows(connection, draft_moves, new.code)
    headlines.announce_changes(connection, old, new)


def _row(record: TableRecord, columns: Iterable[str]) -> dict[str, object]:
    row = {name: getattr(record, name) for name in columns}
    return row | {name: to_json(row[name]).decode() for name in _JSON_COLUMNS & row.keys()}


def _insert_seats(connection: Connection, record: TableRecord) -> None:
    rows = [
        {"code": record.code, "position": position, **vars(seat)}
        for position, seat in enumerate(record.seats)
    ]
    insert_rows(connection, seats, rows)


def _replace_drafts(
    connection: Connection, change: ChangeRecord, made: Iterable[tuple[Seat, Fact]]
) -> None:
    _, replacing = holding_and_replacing(connection.dialect.name, drafts)
    when = {"code": change.code, "seq": change.seq, "at": change.at}
    connection.execute(replacing, [when | {"seat": seat, "event": event} for seat, event in made])


def _remember_move(connection: Connection, change: ChangeRecord) -> None:
    """So that an old draft which is sent again, even after a restart, replaces no newer one."""
    if change.move_id:
        row = {name: getattr(change, name) for name in ("code", "seq", "player_id", "move_id")}
        connection.execute(draft_moves.insert(), row)


def begin_attempt(connection: Connection, record: TableRecord) -> None:
    """Keeps a player's first table for a day's puzzle, and ignores later ones."""
    row = {"player_id": record.host_id, "game": record.game, "day": record.day, "code": record.code}
    connection.execute(upsert(connection.dialect.name, attempts).on_conflict_do_nothing(), row)
