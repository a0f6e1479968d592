"""Invitations, reports and the operator's keys."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "invitations",
        Column("id", Text, primary_key=True),
        Column("digest", Text, nullable=False, index=True),
        Column("inviter_id", Text, index=True),
        Column("kind", Text, nullable=False),
        Column("made_at", Double, nullable=False),
        Column("expires_at", Double, nullable=False),
        Column("uses", Integer, nullable=False),
    )
    op.create_table(
        "admissions",
        Column("player_id", Text, primary_key=True),
        Column("inviter_id", Text, nullable=False),
    )
    op.create_table(
        "reports",
        Column("id", Text, primary_key=True),
        Column("reporter_id", Text),
        Column("at", Double, nullable=False),
        Column("kind", Text, nullable=False),
        Column("text", Text, nullable=False),
        Column("author_id", Text),
        Column("player_id", Text),
        Column("code", Text),
        Column("seq", Integer),
        Column("dismissed", Boolean, nullable=False),
    )
    op.create_table(
        "report_lines",
        Column("report", Text, ForeignKey("reports.id", ondelete="CASCADE"), primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("player_id", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("text", Text, nullable=False),
    )
    op.create_table(
        "operator_keys",
        Column("digest", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
