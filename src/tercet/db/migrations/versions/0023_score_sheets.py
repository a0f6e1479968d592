"""Score sheets, kept with a profile."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.create_table(
        "score_sheets",
        Column("player_id", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("sheet", Text, nullable=False),
    )
