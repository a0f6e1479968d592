"""An address stays when its owner unsubscribes, and is marked when its mail is refused."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0027"
down_revision = "0026"


def upgrade() -> None:
    for name in ("unsubscribed", "refused"):
        op.add_column("mailboxes", Column(name, Boolean, nullable=False, server_default=false()))
