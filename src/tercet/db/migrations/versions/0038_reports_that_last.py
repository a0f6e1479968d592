"""A report says when it was closed and what was done, and a title says who typed it."""

import sqlalchemy as sa
from alembic import op

revision = "0038"
down_revision = "0037"


def upgrade() -> None:
    op.add_column("tables", sa.Column("titled_by", sa.Text))
    op.add_column("reports", sa.Column("closed_at", sa.Double))
    op.add_column("reports", sa.Column("done", sa.JSON, nullable=False, server_default="[]"))
    op.execute("UPDATE reports SET closed_at = at WHERE dismissed")
    # Not in a batch: SQLite would make the table again, and so delete every report's lines.
    op.drop_column("reports", "dismissed")
