"""The tables as they are today. A change here needs a migration."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, MetaData, Table, Text

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
)

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("options", JSON, nullable=False),
    Column("seed", Text, nullable=False),
    Column("chosen_deal", Boolean, nullable=False),
    Column("host_id", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("status", Text, nullable=False),
    Column("awaited", JSON, nullable=False, server_default="[]"),
    Column("paused_by_host", Boolean, nullable=False),
    Column("starts_at", Double),
    Column("rematch", Text),
)

seats = Table(
    "seats",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("player_id", Text, ForeignKey("players.id"), index=True),
    Column("bot", Integer),
    Column("left", Boolean, nullable=False),
)

changes = Table(
    "changes",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("events", JSON, nullable=False),
    Column("player_id", Text),
    Column("move_id", Text),
)
