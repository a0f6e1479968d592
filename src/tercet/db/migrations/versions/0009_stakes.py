"""A table's stakes, its mark to beat and its opening key; a result's reason and rating change."""

from alembic import op
from sqlalchemy import JSON, Column, Integer, Text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("tables", Column("stakes", JSON))
    op.add_column("tables", Column("to_beat", JSON))
    op.add_column("tables", Column("opening_key", Text))
    op.create_index("ix_tables_by_opening_key", "tables", ["opening_key"], unique=True)
    op.add_column("results", Column("why_no_record", Text))
    op.add_column("results", Column("rating_before", Integer))
    op.add_column("results", Column("rating_after", Integer))
