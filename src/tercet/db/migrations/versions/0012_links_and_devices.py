"""Personal links, what is known of each device, and which profiles were deleted."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Text, false

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "personal_links",
        Column("player_id", Text, primary_key=True),
        Column("digest", Text, nullable=False),
        Column("made_at", Double, nullable=False),
    )
    op.create_index("ix_personal_links_by_digest", "personal_links", ["digest"], unique=True)
    op.add_column("transfers", Column("kind", Text, nullable=False, server_default="transfer"))
    op.add_column("tokens", Column("label", Text, nullable=False, server_default=""))
    op.add_column("tokens", Column("first_seen", Double))
    op.add_column("tokens", Column("last_seen", Double))
    op.add_column("players", Column("deleted", Boolean, nullable=False, server_default=false()))
    # Deleting a profile left this name and no token. A school's server may have set the name aside.
    op.execute(
        "UPDATE players SET deleted = TRUE WHERE id NOT IN (SELECT player_id FROM tokens) AND "
        "(name = 'Former player' OR id IN (SELECT key FROM set_aside WHERE text = 'Former player'))"
    )
