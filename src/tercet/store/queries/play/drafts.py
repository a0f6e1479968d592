"""Seats' private drafts. Only the latest of each is kept, outside the table's log."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from tercet.games.engine.model import Fact, Seat
from tercet.store.database import holding_and_replacing
from tercet.store.queries.plain_sql import delete_rows
from tercet.store.rows import ChangeRecord
from tercet.store.schema import draft_moves, drafts


def replace(
    connection: Connection, change: ChangeRecord, made: Iterable[tuple[Seat, Fact]]
) -> None:
    _, replacing = holding_and_replacing(connection.dialect.name, drafts)
    when = {"code": change.code, "seq": change.seq, "at": change.at}
    connection.execute(replacing, [when | {"seat": seat, "event": event} for seat, event in made])


def remember_move(connection: Connection, change: ChangeRecord) -> None:
    """So that an old draft which is sent again, even after a restart, replaces no newer one."""
    if change.move_id:
        row = {name: getattr(change, name) for name in ("code", "seq", "player_id", "move_id")}
        connection.execute(draft_moves.insert(), row)


def forget_moves(connection: Connection, code: str) -> None:
    delete_rows(connection, draft_moves, code)


def as_changes(connection: Connection, code: str) -> list[ChangeRecord]:
    """The latest drafts, and the ids of all that were sent, as if they were in the log."""
    latest = connection.execute(select(drafts).where(drafts.c.code == code))
    sent = connection.execute(select(draft_moves).where(draft_moves.c.code == code))
    return [
        *(ChangeRecord(code, row.seq, 0.0, (), row.player_id, row.move_id) for row in sent),
        *(ChangeRecord(code, row.seq, row.at, [row.event]) for row in latest),
    ]
