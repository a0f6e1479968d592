"""Times that no person could make are held back, and ratings against few people are provisional."""

from itertools import groupby, pairwise
from statistics import median

import sqlalchemy as sa
from alembic import op

revision = "0036"
down_revision = "0035"

_LOGS_OF_TIMES = sa.text("""
    SELECT changes.code, changes.events FROM changes
    WHERE changes.code IN (SELECT code FROM results WHERE measure = 'seconds' AND counts)
    ORDER BY changes.code, changes.seq
""").columns(code=sa.Text, events=sa.JSON)
_HOLD_ONE = sa.text(
    "UPDATE results SET held_back = TRUE WHERE code = :code AND player_id = :player"
)
_HOLD_DAILIES = """
    UPDATE results SET held_back = TRUE
    WHERE game = 'set' AND category = 'daily' AND counts AND figure < 4
"""
_LIST_THE_BESTS = """
    INSERT INTO bests (player_id, kind, game, label, merit, code)
    SELECT player_id, 'listed', game, category, merit, code FROM (
        SELECT *, ROW_NUMBER() OVER (
            PARTITION BY player_id, game, category ORDER BY merit DESC, finished_at
        ) AS place
        FROM (
            SELECT *, CASE WHEN measure = 'seconds' THEN -figure ELSE figure END AS merit
            FROM results WHERE counts AND NOT held_back
        ) AS believed
    ) AS ranked WHERE place = 1
"""
# A category of SET begins with its mode, and Quiddler has one mode.
_NOTE_RIVALS = """
    INSERT INTO rated_rivals (player_id, game, mode, rival_id)
    SELECT DISTINCT own.player_id, own.game, ratings.mode, theirs.player_id
    FROM results AS own
    JOIN results AS theirs ON theirs.code = own.code AND theirs.player_id <> own.player_id
    JOIN ratings ON ratings.player_id = own.player_id AND ratings.game = own.game
    WHERE own.rating_after IS NOT NULL AND theirs.rating_after IS NOT NULL
        AND (own.game <> 'set' OR own.category LIKE ratings.mode || '/%')
"""
_ESTABLISH = """
    UPDATE ratings SET provisional = FALSE WHERE 3 <= (
        SELECT COUNT(*) FROM rated_rivals AS met
        WHERE met.player_id = ratings.player_id AND met.game = ratings.game
            AND met.mode = ratings.mode
    )
"""
_RANK = "UPDATE ratings SET merit = rating + CASE WHEN provisional THEN 0 ELSE 1000000 END"


def upgrade() -> None:
    op.add_column(
        "results", sa.Column("held_back", sa.Boolean, nullable=False, server_default=sa.false())
    )
    _hold_back_times(op.get_bind())
    op.execute(_HOLD_DAILIES)
    op.execute(_LIST_THE_BESTS)
    held = sa.text("held_back")
    op.create_index(
        "ix_results_held_back", "results", ["finished_at"], sqlite_where=held, postgresql_where=held
    )

    op.create_table(
        "rated_rivals",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("player_id", "game", "mode")),
        sa.Column("rival_id", sa.Text, primary_key=True),
    )
    op.add_column(
        "ratings", sa.Column("provisional", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.add_column("ratings", sa.Column("merit", sa.Integer, nullable=False, server_default="0"))
    for statement in (_NOTE_RIVALS, _ESTABLISH, _RANK):
        op.execute(sa.text(statement))
    op.drop_index("ix_ratings_by_rating", "ratings")
    op.drop_index("ix_ratings_by_time", "ratings")
    op.create_index("ix_ratings_by_merit", "ratings", ["game", "mode", "merit", "player_id"])
    op.create_index("ix_ratings_by_time", "ratings", ["game", "mode", "rated_at", "player_id"])


def _hold_back_times(connection: sa.Connection) -> None:
    """A time that counts was never paused, so the events' own times give its splits."""
    too_fast = set()
    rows = connection.execute(_LOGS_OF_TIMES, execution_options={"yield_per": 1000})
    for code, changes in groupby(rows, lambda row: row.code):
        events = [event for change in changes for event in change.events]
        takes = [event["at"] for event in events if event["type"] == "taken"]
        if takes and median(b - a for a, b in pairwise([events[0]["at"], *takes])) < 0.5:
            too_fast.add(code)
    timed = sa.text("SELECT code, player_id FROM results WHERE measure = 'seconds' AND counts")
    for code, player in connection.execute(timed).all():
        if code in too_fast:
            connection.execute(_HOLD_ONE, {"code": code, "player": player})
