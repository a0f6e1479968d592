"""The ladder of rivals. A player starts at the best bot that they have beaten alone and unaided."""

import sqlalchemy as sa
from alembic import op

revision = "0032"
down_revision = "0031"

_FROM_PAST_WINS = """
    INSERT INTO footholds (player_id, game, level, step)
    SELECT results.player_id, results.game, MAX(seats.bot), 0.5
    FROM results JOIN seats ON seats.code = results.code AND seats.player_id IS NULL
    WHERE results.won AND seats.bot IS NOT NULL
        AND COALESCE(results.why_no_record, '') NOT IN ('hint', 'chosen_deal', 'bot')
        AND (SELECT COUNT(*) FROM seats AS taken WHERE taken.code = results.code) = 2
    GROUP BY results.player_id, results.game
"""


def upgrade() -> None:
    op.add_column("seats", sa.Column("ladder_level", sa.Double))
    op.create_table(
        "footholds",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("level", sa.Double, nullable=False),
        sa.Column("step", sa.Double, nullable=False),
    )
    op.execute(_FROM_PAST_WINS)
