"""Challenges, and results that have not been seen. Earlier results count as seen."""

from alembic import op
from sqlalchemy import Column, Double, Text

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "unseen_results",
        Column("player_id", Text, primary_key=True),
        Column("code", Text, primary_key=True),
        Column("finished_at", Double, nullable=False),
    )
    op.create_table(
        "challenges",
        Column("id", Text, primary_key=True),
        Column("kind", Text, nullable=False, index=True, unique=True),
        Column("challenger_id", Text, nullable=False, index=True),
        Column("rival_id", Text, nullable=False, index=True),
        Column("game", Text, nullable=False),
        Column("pace", Text, nullable=False),
        Column("expires_at", Double, nullable=False),
        Column("answer", Text),
        Column("code", Text),
    )
    op.create_table(
        "refused_challengers",
        Column("player_id", Text, primary_key=True),
        Column("whom", Text, primary_key=True),
    )
