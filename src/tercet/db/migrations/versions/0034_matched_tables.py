"""Tables at which strangers are matched."""

import sqlalchemy as sa
from alembic import op

revision = "0034"
down_revision = "0033"


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("matched", sa.Boolean, nullable=False, server_default=sa.false())
    )
