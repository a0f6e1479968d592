"""Whether a teacher has paused a class."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("classrooms", Column("paused", Boolean, nullable=False, server_default=false()))
