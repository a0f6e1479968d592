"""When each rating last changed, and the indexes for a period's lists and a player's place."""

from alembic import op
from sqlalchemy import JSON, Column, Double, column, func, select, table

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column("ratings", Column("rated_at", Double))
    _date_the_ratings()
    op.drop_index("ix_ratings_by_rating")
    op.create_index("ix_ratings_by_rating", "ratings", ["game", "mode", "rating", "player_id"])
    op.create_index(
        "ix_ratings_by_time",
        "ratings",
        ["game", "mode", "rated_at", "player_id", "rating", "games"],
    )
    op.drop_index("ix_bests_by_label")
    op.create_index("ix_bests_by_label", "bests", ["game", "label", "kind", "merit", "player_id"])
    op.drop_index("ix_results_by_category")
    op.create_index(
        "ix_results_by_category",
        "results",
        ["player_id", "game", "category", "finished_at", "counts", "figure"],
    )
    op.create_index(
        "ix_results_by_period",
        "results",
        ["game", "category", "finished_at", "counts", "player_id", "figure"],
    )


def _date_the_ratings() -> None:
    ratings = table("ratings", *map(column, ("player_id", "game", "mode", "rated_at")))
    results = table(
        "results",
        *map(column, ("player_id", "code", "game", "finished_at", "counts", "rating_after")),
    )
    tables = table("tables", column("code"), column("options", JSON), column("stakes"))
    seats = table("seats", *map(column, ("code", "player_id", "bot")))
    # Before stakes were stored, a game was rated if it counted and all its seats were people's.
    at_the_table = select(seats.c.code).where(seats.c.code == tables.c.code).correlate(tables)
    was_rated_without_stakes = (
        tables.c.stakes.is_(None)
        & results.c.counts
        & at_the_table.where(seats.c.player_id != results.c.player_id).correlate(results).exists()
        & ~at_the_table.where(seats.c.bot.is_not(None)).exists()
    )
    latest = (
        select(func.max(results.c.finished_at))
        .join_from(results, tables, tables.c.code == results.c.code)
        .where(results.c.player_id == ratings.c.player_id, results.c.game == ratings.c.game)
        .where(func.coalesce(tables.c.options["mode"].as_string(), "classic") == ratings.c.mode)
        .where(results.c.rating_after.is_not(None) | was_rated_without_stakes)
    )
    op.execute(ratings.update().values(rated_at=latest.scalar_subquery()))
