"""How long a game over days has waited for each player."""

from alembic import op
from sqlalchemy import JSON, Column, column, table

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("tables", Column("awaited_since", JSON, nullable=False, server_default="{}"))
    op.add_column("tables", Column("reminded", JSON, nullable=False, server_default="[]"))
    # Games in progress are woken once, and their waits are timed from then.
    tables = table("tables", column("status"), column("options", JSON), column("wake_at"))
    op.execute(
        tables.update()
        .where(tables.c.status == "playing", tables.c.options["pace"].as_string() == "days")
        .values(wake_at=1.0)
    )
