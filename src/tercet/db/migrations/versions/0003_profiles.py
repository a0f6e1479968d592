"""Profiles, daily puzzles and hints."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, Index, Integer, Text, false

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", Column("day", Text))
    op.add_column("seats", Column("hints", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "transfers",
        Column("digest", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "results",
        Column("player_id", Text, primary_key=True),
        Column("code", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("finished_at", Double, nullable=False),
        Column("category", Text, nullable=False),
        Column("measure", Text, nullable=False),
        Column("figure", Double, nullable=False),
        Column("completed", Boolean, nullable=False),
        Column("won", Boolean, nullable=False),
        Column("counts", Boolean, nullable=False),
        Index("ix_results_by_time", "player_id", "finished_at"),
        Index("ix_results_by_category", "player_id", "game", "category", "finished_at"),
    )
    op.create_table(
        "tallies",
        Column("player_id", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("sums", JSON, nullable=False),
    )
    op.create_table(
        "bests",
        Column("player_id", Text, primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("label", Text, primary_key=True),
        Column("merit", Double, nullable=False),
        Column("code", Text, nullable=False),
        Index("ix_bests_by_merit", "player_id", "kind", "merit"),
    )
    op.create_table(
        "rivalries",
        Column("player_id", Text, primary_key=True),
        Column("rival_id", Text, primary_key=True),
        Column("ahead", Integer, nullable=False),
        Column("level", Integer, nullable=False),
        Column("behind", Integer, nullable=False),
    )
    op.create_table(
        "attempts",
        Column("player_id", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("day", Text, primary_key=True),
        Column("code", Text, nullable=False),
        Column("on_its_day", Boolean),
        Index("ix_attempts_by_day", "game", "day"),
    )
