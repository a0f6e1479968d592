"""Classes become clubs. A class's latest tables become the first round of its first event."""

from itertools import groupby
from typing import Any

from alembic import op
from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    text,
)

revision = "0015"
down_revision = "0014"

_MOVE_CLASSES = """
    INSERT INTO clubs SELECT code, used_at, game, options, table_size, 'random', NULL, '', NULL,
        false, true, '{}', paused, 1, 0, 0, used_at FROM classrooms;
    INSERT INTO club_members SELECT code, teacher_id, 'benched', true, '', NULL, false, NULL, 0
        FROM classrooms;
    INSERT INTO club_members SELECT code, player_id, 'playing', false, '', NULL, false, NULL, 0
        FROM pupils;
    UPDATE tables SET club = classroom WHERE classroom IS NOT NULL
"""
_LATEST_SEATS = """
    SELECT t.classroom, t.code, t.status, t.chosen_deal, s.position, s.player_id,
        r.won, r.completed, r.measure, r.figure
    FROM tables t JOIN seats s ON s.code = t.code
    LEFT JOIN results r ON r.code = t.code AND r.player_id = s.player_id
    WHERE t.code IN (SELECT table_code FROM pupils) ORDER BY t.classroom, t.code, s.position
"""
_FIRST_ROUND = """
    INSERT INTO club_events VALUES (:club, 1, 1, '', NULL, false);
    INSERT INTO club_rounds SELECT classroom, 1, 'online', 1, 1, 1, game, options, :size, 'random',
        0, created_at, NULL FROM tables WHERE code = :table;
    UPDATE clubs SET last_round = 1 WHERE code = :club
"""
_KEEP_FORMER_PUPILS = """
    INSERT INTO club_members SELECT DISTINCT club, player_id, 'removed', false, '', NULL, false,
        NULL, 0 FROM club_entries e WHERE player_id IS NOT NULL AND NOT EXISTS (
            SELECT 1 FROM club_members m WHERE m.club = e.club AND m.player_id = e.player_id)
"""


def upgrade() -> None:
    op.add_column("tables", Column("club", Text))
    in_club = text("club IS NOT NULL")
    partial: dict[str, Any] = {"sqlite_where": in_club, "postgresql_where": in_club}
    op.create_index("ix_tables_by_club", "tables", ["club", "status"], **partial)
    entries = _create_tables()
    _run(_MOVE_CLASSES)
    seats = op.get_bind().execute(text(_LATEST_SEATS)).all()
    for club, in_class in groupby(seats, key=lambda seat: seat.classroom):
        games = [list(each) for _, each in groupby(in_class, key=lambda seat: seat.code)]
        first = games[0][0]
        size = 1 if first.chosen_deal else max(2, *map(len, games))
        _run(_FIRST_ROUND, club=club, table=first.code, size=size)
        rows = [_entry(seat, game, n) for n, game in enumerate(games, 1) for seat in game]
        op.bulk_insert(entries, rows)
    _run(_KEEP_FORMER_PUPILS)
    op.drop_table("pupils")
    op.drop_table("classrooms")


def _run(statements: str, **values: object) -> None:
    for statement in statements.split(";"):
        op.get_bind().execute(text(statement), values)


def _entry(seat: Any, game: list[Any], number: int) -> dict[str, object]:
    """Stored results say who won, and not the order of the rest."""
    played = any(each.measure for each in game)
    won = seat.won if seat.player_id else not any(each.won for each in game)
    return {
        "club": seat.classroom,
        "round": 1,
        "game": number,
        "position": seat.position,
        "player_id": seat.player_id,
        "table_code": seat.code,
        "seed": None,
        "state": "playing" if seat.status != "finished" else "played" if played else "unplayed",
        "place": (1 if won else 2) if played else None,
        "score": int(seat.figure) if seat.measure == "points" else None,
        "seconds": seat.figure if seat.measure == "seconds" and seat.completed else None,
        "entered": False,
    }


def _club_key() -> Column[str]:
    return Column("club", Text, ForeignKey("clubs.code", ondelete="CASCADE"), primary_key=True)


def _create_tables() -> Table:
    op.create_table(
        "clubs",
        Column("code", Text, primary_key=True),
        Column("created_at", Double, nullable=False),
        Column("game", Text, nullable=False),
        Column("options", JSON, nullable=False),
        Column("table_size", Integer, nullable=False),
        Column("seating", Text, nullable=False),
        Column("qualifiers", Integer),
        Column("name", Text, nullable=False),
        Column("named_by", Text),
        Column("by_approval", Boolean, nullable=False),
        Column("tables_count", Boolean, nullable=False),
        Column("house_rules", JSON, nullable=False),
        Column("paused", Boolean, nullable=False),
        Column("season", Integer, nullable=False),
        Column("last_round", Integer, nullable=False),
        Column("version", Integer, nullable=False),
        Column("used_at", Double, nullable=False),
    )
    op.create_table(
        "club_members",
        _club_key(),
        Column("player_id", Text, primary_key=True, index=True),
        Column("status", Text, nullable=False),
        Column("leader", Boolean, nullable=False),
        Column("name", Text, nullable=False),
        Column("named_by", Text),
        Column("may_get_card", Boolean, nullable=False),
        Column("card", Text, index=True),
        Column("seen_at", Double, nullable=False),
    )
    op.create_table(
        "club_events",
        _club_key(),
        Column("number", Integer, primary_key=True),
        Column("season", Integer, nullable=False),
        Column("name", Text, nullable=False),
        Column("named_by", Text),
        Column("ended", Boolean, nullable=False),
    )
    op.create_table(
        "club_rounds",
        _club_key(),
        Column("id", Integer, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("season", Integer, nullable=False),
        Column("event", Integer),
        Column("number", Integer),
        Column("game", Text, nullable=False),
        Column("options", JSON, nullable=False),
        Column("table_size", Integer, nullable=False),
        Column("seating", Text, nullable=False),
        Column("bracket_size", Integer, nullable=False),
        Column("started_at", Double, nullable=False),
        Column("key", Text),
        Index("ix_club_rounds_by_event", "club", "event", "number", unique=True),
        Index("ix_club_rounds_by_key", "club", "key", unique=True),
    )
    return op.create_table(
        "club_entries",
        _club_key(),
        Column("round", Integer, primary_key=True),
        Column("game", Integer, primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("player_id", Text),
        Column("table_code", Text, index=True),
        Column("seed", Integer),
        Column("state", Text, nullable=False),
        Column("place", Integer),
        Column("score", Integer),
        Column("seconds", Double),
        Column("entered", Boolean, nullable=False),
    )
