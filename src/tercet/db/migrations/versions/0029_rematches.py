"""A rematch knows its last game, and over days it is a challenge."""

from alembic import op
from sqlalchemy import JSON, Column, Text

revision = "0029"
down_revision = "0028"


def upgrade() -> None:
    op.add_column("tables", Column("last_game", JSON))
    op.add_column("challenges", Column("rematch", Text))
    op.create_index("ix_challenges_rematch", "challenges", ["rematch"])
