"""One table for every key, shared devices, a name for the installation, and seat requests."""

import secrets
from hashlib import sha256

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, Integer, Text, false, text

revision = "0022"
down_revision = "0021"

# Each gives a key's id, digest, purpose, owner, subject, making, expiry and uses.
_EARLIER_KEYS = (
    "SELECT NULL, digest, 'personal', player_id, NULL, made_at, NULL, 0 FROM personal_links",
    "SELECT NULL, digest, kind, player_id, NULL, 0, expires_at, 0 FROM transfers",
    "SELECT NULL, card, 'card', player_id, club, 0, NULL, 0 FROM club_members"
    " WHERE card IS NOT NULL",
    "SELECT id, digest, CASE kind WHEN 'single' THEN 'invitation' ELSE 'open_invitation' END,"
    " inviter_id, NULL, made_at, expires_at, uses FROM invitations",
    "SELECT NULL, digest, 'operator_' || kind, NULL, NULL, 0, expires_at, 0 FROM operator_keys",
)
_CONFIRM_SECONDS = 3 * 24 * 3600


def upgrade() -> None:
    keys = op.create_table(
        "keys",
        Column("id", Text, primary_key=True),
        Column("digest", Text, nullable=False, index=True),
        Column("purpose", Text, nullable=False),
        Column("owner_id", Text, index=True),
        Column("subject", Text),
        Column("made_at", Double, nullable=False),
        Column("expires_at", Double),
        Column("uses", Integer, nullable=False),
    )
    rows = [
        dict(zip(keys.c.keys(), (id or secrets.token_hex(8), *rest), strict=True))
        for id, *rest in _earlier_keys()
    ]
    op.bulk_insert(keys, rows)

    for table in ("personal_links", "transfers", "invitations", "operator_keys"):
        op.drop_table(table)
    op.drop_index("ix_club_members_card")
    op.drop_index("ix_mailboxes_confirm_key")
    with op.batch_alter_table("club_members") as members:
        members.drop_column("card")
    with op.batch_alter_table("mailboxes") as mailboxes:
        mailboxes.drop_column("confirm_key")
        mailboxes.drop_column("asked_at")

    op.add_column("players", Column("own_way_in", Boolean, nullable=False, server_default=false()))
    op.add_column("tokens", Column("expires_at", Double))
    op.add_column("tokens", Column("club", Text))
    op.create_index("ix_tokens_expires_at", "tokens", ["expires_at"])
    op.add_column("tables", Column("reclaims", JSON, nullable=False, server_default="[]"))
    op.create_table(
        "installation",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("name", Text, nullable=False),
    )


def _earlier_keys() -> list[tuple[object, ...]]:
    database = op.get_bind()
    found = [tuple(row) for query in _EARLIER_KEYS for row in database.execute(text(query))]
    asked = text("SELECT confirm_key, player_id, address, asked_at FROM mailboxes")
    for key, player_id, address, at in database.execute(asked):
        digest = sha256(key.encode()).hexdigest()
        found.append((None, digest, "confirm", player_id, address, at, at + _CONFIRM_SECONDS, 0))
    return found
