"""Queries about tables."""

from dataclasses import asdict, fields

from sqlalchemy import Connection, select

from tercet.store import history
from tercet.store.records import ChangeRecord, Commit, SeatRecord, TableRecord
from tercet.store.schema import changes, seats, tables

_SEAT_COLUMNS = [seats.c[field.name] for field in fields(SeatRecord)]


def save(connection: Connection, commit: Commit) -> None:
    if change := commit.change:
        connection.execute(changes.insert(), {c.name: getattr(change, c.name) for c in changes.c})
    if record := commit.updated:
        connection.execute(tables.update().where(tables.c.code == record.code), _row(record))
        if commit.reseated:
            connection.execute(seats.delete().where(seats.c.code == record.code))
            _insert_seats(connection, record)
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


def _row(record: TableRecord) -> dict[str, object]:
    return {column.name: getattr(record, column.name) for column in tables.c}


def _insert_seats(connection: Connection, record: TableRecord) -> None:
    rows = [
        {"code": record.code, "position": position, **asdict(seat)}
        for position, seat in enumerate(record.seats)
    ]
    if rows:
        connection.execute(seats.insert(), rows)
