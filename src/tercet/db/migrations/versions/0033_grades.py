"""A result keeps the grade that its game's review gave."""

import sqlalchemy as sa
from alembic import op

revision = "0033"
down_revision = "0032"


def upgrade() -> None:
    op.add_column("results", sa.Column("grade", sa.JSON))
