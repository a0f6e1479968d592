"""The seats that a table waits for, so that a player's turns can be listed without loading it."""

from alembic import op
from sqlalchemy import JSON, Column

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", Column("awaited", JSON, nullable=False, server_default="[]"))
