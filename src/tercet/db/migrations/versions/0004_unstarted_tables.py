"""An index for finding the tables that were never started."""

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_index("ix_tables_by_status", "tables", ["status", "created_at"])
