"""Whose profile others can open. Everyone's starts hidden."""

import sqlalchemy as sa
from alembic import op

revision = "0035"
down_revision = "0034"


def upgrade() -> None:
    op.create_table(
        "public_profiles",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("shown", sa.Boolean),
    )
