"""The database tables of people."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    false,
)

from tercet.db.database import metadata

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("deleted", Boolean, nullable=False, server_default=false()),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("label", Text, nullable=False, server_default=""),
    Column("first_seen", Double),
    Column("last_seen", Double),
)

personal_links = Table(
    "personal_links",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("made_at", Double, nullable=False),
    Index("ix_personal_links_by_digest", "digest", unique=True),
)

# Keys that sign a browser in once.
transfers = Table(
    "transfers",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("kind", Text, nullable=False, server_default="transfer"),
)

bans = Table("bans", metadata, Column("player_id", Text, primary_key=True))

# Neither key signs anyone in, and later mails repeat them, so they are not hashed.
mailboxes = Table(
    "mailboxes",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("address", Text, nullable=False, index=True),
    Column("confirmed", Boolean, nullable=False),
    Column("asked_at", Double, nullable=False),
    Column("confirm_key", Text, nullable=False, index=True),
    Column("unsubscribe_key", Text, nullable=False, index=True),
)

# `kind` is "shared" for the key in links to tables and clubs. The server's own have no inviter.
invitations = Table(
    "invitations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("digest", Text, nullable=False, index=True),
    Column("inviter_id", Text, index=True),
    Column("kind", Text, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("uses", Integer, nullable=False),
)

admissions = Table(
    "admissions",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("inviter_id", Text, nullable=False),
)

# A key is a "link" from the command line, or the "session" that using one gives.
operator_keys = Table(
    "operator_keys",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
)
