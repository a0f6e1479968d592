"""Each player's schedule of exercises."""

from alembic import op
from sqlalchemy import JSON, Column, Text

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.create_table(
        "practice",
        Column("player_id", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("schedule", JSON, nullable=False),
    )
