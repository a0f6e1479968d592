"""Push subscriptions, email addresses, and the outbox."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "push_keys",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("private", Text, nullable=False),
        Column("public", Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        Column("device", Text, ForeignKey("tokens.digest", ondelete="CASCADE"), primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
        Column("service", Text, nullable=False),
        Column("endpoint", Text, nullable=False, index=True),
        Column("p256dh", Text, nullable=False),
        Column("auth", Text, nullable=False),
    )
    op.create_table(
        "mailboxes",
        Column("player_id", Text, primary_key=True),
        Column("address", Text, nullable=False, index=True),
        Column("confirmed", Boolean, nullable=False),
        Column("asked_at", Double, nullable=False),
        Column("confirm_key", Text, nullable=False, index=True),
        Column("unsubscribe_key", Text, nullable=False, index=True),
    )
    op.create_table(
        "outbox",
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
