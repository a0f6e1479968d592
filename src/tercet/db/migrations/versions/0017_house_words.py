"""A club's allowed and banned words."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Text

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.create_table(
        "club_words",
        Column("club", Text, ForeignKey("clubs.code", ondelete="CASCADE"), primary_key=True),
        Column("game", Text, primary_key=True),
        Column("word", Text, primary_key=True),
        Column("status", Text, nullable=False),
        Column("typed_by", Text),
        Column("at", Double, nullable=False),
    )
