"""Players, tables, seats and changes."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
    )
    op.create_table(
        "tokens",
        Column("digest", Text, primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    )
    op.create_table(
        "tables",
        Column("code", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("options", JSON, nullable=False),
        Column("seed", Text, nullable=False),
        Column("chosen_deal", Boolean, nullable=False),
        Column("host_id", Text, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("status", Text, nullable=False),
        Column("paused_by_host", Boolean, nullable=False),
        Column("starts_at", Double),
        Column("rematch", Text),
    )
    op.create_table(
        "seats",
        Column("code", Text, ForeignKey("tables.code"), primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("player_id", Text, ForeignKey("players.id"), index=True),
        Column("bot", Integer),
        Column("left", Boolean, nullable=False),
    )
    op.create_table(
        "changes",
        Column("code", Text, ForeignKey("tables.code"), primary_key=True),
        Column("seq", Integer, primary_key=True),
        Column("at", Double, nullable=False),
        Column("events", JSON, nullable=False),
        Column("player_id", Text),
        Column("move_id", Text),
    )
