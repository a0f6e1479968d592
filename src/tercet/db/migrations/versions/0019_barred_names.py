"""The names that the operator has taken from a player."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "barred_names",
        Column("player_id", Text, primary_key=True),
        Column("digest", Text, primary_key=True),
    )
