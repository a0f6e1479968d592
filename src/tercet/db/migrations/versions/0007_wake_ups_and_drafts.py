"""Stored wake-ups, and private drafts outside the log."""

from alembic import op
from sqlalchemy import JSON, Column, Double, ForeignKey, Integer, Text, column, select, table

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("tables", Column("wake_at", Double))
    op.create_index("ix_tables_by_wake_up", "tables", ["wake_at"])
    op.create_table(
        "drafts",
        Column("code", Text, ForeignKey("tables.code"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("seq", Integer, nullable=False),
        Column("at", Double, nullable=False),
        Column("event", JSON, nullable=False),
    )
    op.create_table(
        "draft_moves",
        Column("code", Text, ForeignKey("tables.code"), primary_key=True),
        Column("seq", Integer, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("move_id", Text, nullable=False),
    )
    _wake_games_that_may_have_stalled()


def _wake_games_that_may_have_stalled() -> None:
    """A game over days may have been waiting for a bot when its server last stopped."""
    seats = table("seats", column("code"), column("bot"))
    tables = table(
        "tables", column("code"), column("status"), column("options", JSON), column("wake_at")
    )
    op.execute(
        tables.update()
        .where(tables.c.status == "playing", tables.c.options["pace"].as_string() == "days")
        .where(tables.c.code.in_(select(seats.c.code).where(seats.c.bot.is_not(None))))
        .values(wake_at=1.0)
    )
