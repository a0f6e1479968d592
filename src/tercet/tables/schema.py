"""The database tables that hold game tables."""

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
    false,
    text,
)

from tercet.db.database import metadata

_ORGANISED = text("organiser IS NOT NULL")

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
    Column("day", Text),
    Column("title", Text, nullable=False, server_default=""),
    Column("titled_by", Text),
    Column("public", Boolean, nullable=False, server_default=false()),
    Column("locked", Boolean, nullable=False, server_default=false()),
    Column("barred", JSON, nullable=False, server_default="[]"),
    Column("organiser", Text),
    Column("directed", Boolean, nullable=False, server_default=false()),
    Column("yet_to_come", JSON, nullable=False, server_default="[]"),
    Column("wake_at", Double),
    Column("awaited_since", JSON, nullable=False, server_default="{}"),
    Column("reminded", JSON, nullable=False, server_default="[]"),
    Column("silenced", JSON, nullable=False, server_default="[]"),
    Column("stakes", JSON),
    Column("to_beat", JSON),
    Column("match", JSON),
    Column("reclaims", JSON, nullable=False, server_default="[]"),
    Column("last_game", JSON),
    Column("opening_key", Text),
    Column("matched", Boolean, nullable=False, server_default=false()),
    Index("ix_tables_by_opening_key", "opening_key", unique=True),
    Index(
        "ix_tables_by_organiser",
        "organiser",
        "status",
        sqlite_where=_ORGANISED,
        postgresql_where=_ORGANISED,
    ),
    Index("ix_tables_by_wake_up", "wake_at"),
    Index("ix_tables_by_status", "status", "created_at"),
    Index("ix_tables_by_host", "host_id", "status"),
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
    Column("hints", Boolean, nullable=False, server_default=false()),
    Column("guest", Boolean, nullable=False, server_default=false()),
    Column("guest_id", Text),
    Column("ladder_level", Double),
)
_HAS_GUEST_ID = seats.c.guest_id.is_not(None)
Index(
    "ix_seats_by_guest",
    seats.c.guest_id,
    sqlite_where=_HAS_GUEST_ID,
    postgresql_where=_HAS_GUEST_ID,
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

# Each seat's latest private draft, and the `seq` at which it was made.
drafts = Table(
    "drafts",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Column("event", JSON, nullable=False),
)

# The ids of the moves that only saved a draft. They are deleted when the game ends.
draft_moves = Table(
    "draft_moves",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("move_id", Text, nullable=False),
)

# The public tables at which somebody is. The process that holds one keeps renewing its row.
listings = Table(
    "listings",
    metadata,
    Column("code", Text, primary_key=True),
    Column("until", Double, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    Column("code", Text, ForeignKey("tables.code"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("text", Text, nullable=False),
)


# Each player's first table for a day's puzzle.
attempts = Table(
    "attempts",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("on_its_day", Boolean),
    Index("ix_attempts_by_day", "game", "day"),
)
