"""A round's table knows who has come, and a club whether it plays with real cards."""

import sqlalchemy as sa
from alembic import op

revision = "0030"
down_revision = "0029"

_YET_TO_COME = """
    SELECT seats.code, seats.player_id FROM seats JOIN tables ON tables.code = seats.code
    WHERE tables.directed AND tables.status <> 'finished' AND seats.player_id IS NOT NULL
    AND NOT EXISTS (
        SELECT 1 FROM changes WHERE changes.code = seats.code
        AND changes.player_id = seats.player_id AND changes.move_id IS NOT NULL
    )
"""
_REAL_CARDS = """
    UPDATE clubs SET real_cards = true WHERE 'real_cards' = (
        SELECT kind FROM club_rounds WHERE club = clubs.code AND event IS NOT NULL
        ORDER BY id DESC LIMIT 1
    )
"""


def upgrade() -> None:
    op.add_column("tables", sa.Column("yet_to_come", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("club_rounds", sa.Column("withdrawn", sa.JSON))
    for table, name in (("clubs", "real_cards"), ("club_entries", "met_before")):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute(_REAL_CARDS)

    people: dict[str, list[str]] = {}
    for code, player_id in op.get_bind().execute(sa.text(_YET_TO_COME)):
        people.setdefault(code, []).append(player_id)
    tables = sa.table("tables", sa.column("code"), sa.column("yet_to_come", sa.JSON))
    for code, ids in people.items():
        op.get_bind().execute(tables.update().filter_by(code=code).values(yet_to_come=ids))
