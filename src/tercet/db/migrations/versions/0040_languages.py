"""A player has the language that they picked and their browser's, and a club has a default."""

import sqlalchemy as sa
from alembic import op

revision = "0040"
down_revision = "0039"


def upgrade() -> None:
    op.add_column("players", sa.Column("picked_language", sa.Text))
    op.add_column("players", sa.Column("browser_language", sa.Text))
    op.add_column("clubs", sa.Column("language", sa.Text))
