"""The database keeps `--school` and `--invite-only`."""

from alembic import op
from sqlalchemy import Boolean, Column, Text

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    op.create_table(
        "settings",
        Column("name", Text, primary_key=True),
        Column("is_on", Boolean, nullable=False),
    )
    # Text is set aside only while the last start was a school's.
    op.execute("INSERT INTO settings SELECT 'school', true WHERE EXISTS (SELECT 1 FROM set_aside)")
