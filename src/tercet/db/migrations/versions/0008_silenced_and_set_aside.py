"""People whom a host has silenced, and typed text that a school's server has set aside."""

from alembic import op
from sqlalchemy import JSON, Column, Integer, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("tables", Column("silenced", JSON, nullable=False, server_default="[]"))
    op.create_table(
        "set_aside",
        Column("kind", Text, nullable=False),
        Column("key", Text, nullable=False),
        Column("position", Integer, nullable=False),
        Column("text", Text, nullable=False),
    )
