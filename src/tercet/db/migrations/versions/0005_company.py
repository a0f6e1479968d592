"""Public tables, chat, bans, ratings, shared screens and classes."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, Integer, Text, false

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("tables", Column("title", Text, nullable=False, server_default=""))
    op.add_column("tables", Column("public", Boolean, nullable=False, server_default=false()))
    op.add_column("tables", Column("locked", Boolean, nullable=False, server_default=false()))
    op.add_column("tables", Column("barred", JSON, nullable=False, server_default="[]"))
    op.add_column("tables", Column("classroom", Text))
    op.add_column("seats", Column("guest", Boolean, nullable=False, server_default=false()))
    op.create_index("ix_tables_by_host", "tables", ["host_id", "status"])
    op.create_index("ix_bests_by_label", "bests", ["game", "label", "merit"])
    op.create_table(
        "listings",
        Column("code", Text, primary_key=True),
        Column("until", Double, nullable=False),
    )
    op.create_table(
        "messages",
        Column("code", Text, ForeignKey("tables.code"), primary_key=True),
        Column("seq", Integer, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
        Column("text", Text, nullable=False),
    )
    op.create_table("bans", Column("player_id", Text, primary_key=True))
    op.create_table(
        "ratings",
        Column("player_id", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("mode", Text, primary_key=True),
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
        Column("rating", Integer, nullable=False),
        Column("games", Integer, nullable=False),
        Index("ix_ratings_by_rating", "game", "mode", "rating"),
    )
    op.create_table(
        "classrooms",
        Column("code", Text, primary_key=True),
        Column("teacher_id", Text, nullable=False, index=True),
        Column("game", Text, nullable=False),
        Column("options", JSON, nullable=False),
        Column("table_size", Integer, nullable=False),
        Column("used_at", Double, nullable=False),
    )
    op.create_table(
        "pupils",
        Column("code", Text, ForeignKey("classrooms.code", ondelete="CASCADE"), primary_key=True),
        Column("player_id", Text, primary_key=True, index=True),
        Column("table_code", Text),
    )
