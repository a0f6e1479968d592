"""The database tables of games over days."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    Table,
    Text,
    false,
)

from tercet.db.database import metadata

# One row: this server's VAPID key pair, to which browsers tie their subscriptions.
push_keys = Table(
    "push_keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private", Text, nullable=False),
    Column("public", Text, nullable=False),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("device", Text, ForeignKey("tokens.digest", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("service", Text, nullable=False),
    Column("endpoint", Text, nullable=False, index=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("lapsed", Boolean, nullable=False, server_default=false()),
)

# A row for each notice and recipient. It has no foreign key, so that it can never fail a move.
outbox = Table(
    "outbox",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("code", Text),
    Column("facts", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("service", Text, nullable=False),
    Column("recipient", Text, nullable=False),
    Column("due_at", Double, nullable=False, index=True),
    Column("attempts", Integer, nullable=False),
    Column("claim", Text),
)

unseen_results = Table(
    "unseen_results",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("code", Text, primary_key=True),
    Column("finished_at", Double, nullable=False),
)

# `kind` names the two people in either order, the game, the pace and any rematch's table.
challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False, index=True, unique=True),
    Column("challenger_id", Text, nullable=False, index=True),
    Column("rival_id", Text, nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("pace", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("answer", Text),
    Column("code", Text),
    Column("rematch", Text, index=True),
)

# `whom` is a player's id, or "everyone".
refused_challengers = Table(
    "refused_challengers",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("whom", Text, primary_key=True),
)
