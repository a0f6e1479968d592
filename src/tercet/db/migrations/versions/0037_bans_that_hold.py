"""A ban holds for a player's browsers, and ends the invitation that let them in."""

import sqlalchemy as sa
from alembic import op

revision = "0037"
down_revision = "0036"


def upgrade() -> None:
    op.create_table(
        "browsers",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("used_by", sa.Text, primary_key=True, index=True),
        sa.Column("by_card", sa.Boolean, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False, index=True),
    )
    op.add_column("tokens", sa.Column("browser", sa.Text))
    op.add_column("admissions", sa.Column("invitation", sa.Text))
