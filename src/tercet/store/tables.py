"""Queries about tables."""

from collections.abc import Container
from dataclasses import asdict, fields

from sqlalchemy import Connection, exists, func, select

from tercet.store import history
from tercet.store.records import ChangeRecord, Commit, SeatRecord, TableRecord
from tercet.store.schema import attempts, changes, seats, tables

_SEAT_COLUMNS = [seats.c[field.name] for field in fields(SeatRecord)]
_CHANGE_COLUMNS = changes.c.keys()
_INSERT_CHANGES = changes.insert()
_EXPIRED_AT_ONCE = 200


def save(connection: Connection, *commits: Commit) -> None:
    rows = [
        {name: getattr(c.change, name) for name in _CHANGE_COLUMNS} for c in commits if c.change
    ]
    if rows:
        connection.execute(_INSERT_CHANGES, rows)
    for commit in commits:
        _save_records(connection, commit)


def _save_records(connection: Connection, commit: Commit) -> None:
    if record := commit.updated:
        connection.execute(tables.update().where(tables.c.code == record.code), _row(record))
        if commit.reseated:
            connection.execute(seats.delete().where(seats.c.code == record.code))
            _insert_seats(connection, record)
        if commit.outcomes:
            history.record_outcomes(connection, record, commit.outcomes)
    if record := commit.created:
        connection.execute(tables.insert(), _row(record))
        _insert_seats(connection, record)
        if record.day:
            history.begin_attempt(connection, record)


def find(connection: Connection, code: str) -> TableRecord | None:
    row = connection.execute(tables.select().where(tables.c.code == code)).first()
    if row is None:
        return None
    query = select(*_SEAT_COLUMNS).where(seats.c.code == code).order_by(seats.c.position)
    seated = tuple(SeatRecord(*seat) for seat in connection.execute(query))
    return TableRecord(**row._asdict(), seats=seated)


def with_history(
    connection: Connection, code: str
) -> tuple[TableRecord, list[ChangeRecord]] | None:
    if (record := find(connection, code)) is None:
        return None
    query = changes.select().where(changes.c.code == code).order_by(changes.c.seq)
    return record, [ChangeRecord(**row._asdict()) for row in connection.execute(query)]


def unfinished(connection: Connection, player_id: str, limit: int | None) -> list[TableRecord]:
    """The newest tables at which this player still holds a seat."""
    seated = select(seats.c.code).where(seats.c.player_id == player_id, ~seats.c.left)
    query = (
        select(tables.c.code)
        .where(tables.c.code.in_(seated), tables.c.status != "finished")
        .order_by(tables.c.created_at.desc())
        .limit(limit)
    )
    codes = connection.scalars(query).all()
    return [record for code in codes if (record := find(connection, code))]


def count_unfinished(connection: Connection, player_id: str) -> int:
    seated = (seats.c.player_id == player_id) & ~seats.c.left
    query = select(func.count()).select_from(seats.join(tables))
    return connection.scalar(query.where(seated, tables.c.status != "finished")) or 0


def delete_unstarted(connection: Connection, before: float, in_use: Container[str]) -> None:
    """Tables that were never started, and at which nothing has happened since that time."""
    since = exists().where(changes.c.code == tables.c.code, changes.c.at >= before)
    old = select(tables.c.code).where(tables.c.status == "waiting", tables.c.created_at < before)
    found = connection.scalars(old.where(~since).limit(_EXPIRED_AT_ONCE).with_for_update())
    if codes := [code for code in found if code not in in_use]:
        for table in (attempts, changes, seats, tables):
            connection.execute(table.delete().where(table.c.code.in_(codes)))


def _row(record: TableRecord) -> dict[str, object]:
    return {column.name: getattr(record, column.name) for column in tables.c}


def _insert_seats(connection: Connection, record: TableRecord) -> None:
    rows = [
        {"code": record.code, "position": position, **asdict(seat)}
        for position, seat in enumerate(record.seats)
    ]
    if rows:
        connection.execute(seats.insert(), rows)
