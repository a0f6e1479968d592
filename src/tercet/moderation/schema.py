"""The database tables of keeping order."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    Table,
    Text,
)

from tercet.db.database import metadata

# The protections that the host has turned on or off. One that was never chosen has no row.
settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("is_on", Boolean, nullable=False),
)

# Names and titles that a school's server has replaced. `key` is a player's id or a table's code.
set_aside = Table(
    "set_aside",
    metadata,
    Column("kind", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("position", Integer, nullable=False),
    Column("text", Text, nullable=False),
)

# `author_id` typed the text, and `player_id` is whose name or message it is.
reports = Table(
    "reports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("reporter_id", Text),
    Column("at", Double, nullable=False),
    Column("kind", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("author_id", Text),
    Column("player_id", Text),
    Column("code", Text),
    Column("seq", Integer),
    Column("closed_at", Double),
    Column("done", JSON, nullable=False, server_default="[]"),
)

# What stood around a reported text.
report_lines = Table(
    "report_lines",
    metadata,
    Column("report", Text, ForeignKey("reports.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("player_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
)

# The names that the operator has taken from a player.
barred_names = Table(
    "barred_names",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("digest", Text, primary_key=True),
)
