"""The tally that a table carries to its rematch."""

from alembic import op
from sqlalchemy import JSON, Column

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("tables", Column("match", JSON))
