"""A member may share another's screen, and a guest's seat may be a member's."""

import sqlalchemy as sa
from alembic import op

revision = "0031"
down_revision = "0030"


def upgrade() -> None:
    op.add_column("club_members", sa.Column("screen_of", sa.Text))
    op.add_column("seats", sa.Column("guest_id", sa.Text))
    known = sa.text("guest_id IS NOT NULL")
    op.create_index(
        "ix_seats_by_guest", "seats", ["guest_id"], sqlite_where=known, postgresql_where=known
    )
