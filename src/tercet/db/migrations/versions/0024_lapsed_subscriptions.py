"""A subscription that its service has dropped is kept, so that the page knows to renew it."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.add_column(
        "subscriptions", Column("lapsed", Boolean, nullable=False, server_default=false())
    )
