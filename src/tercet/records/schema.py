"""The database tables of what finished games leave."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    Table,
    Text,
    false,
    text,
    true,
)

from tercet.db.database import metadata

_HELD = text("held_back")

results = Table(
    "results",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("category", Text, nullable=False),
    Column("measure", Text, nullable=False),
    Column("figure", Double, nullable=False),
    Column("completed", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("counts", Boolean, nullable=False),
    Column("why_no_record", Text),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Column("grade", JSON(none_as_null=True)),
    Column("held_back", Boolean, nullable=False, server_default=false()),
    Index("ix_results_held_back", "finished_at", sqlite_where=_HELD, postgresql_where=_HELD),
    Index("ix_results_by_time", "player_id", "finished_at"),
    Index(
        "ix_results_by_category", "player_id", "game", "category", "finished_at", "counts", "figure"
    ),
    # With `counts` before the time, SQLite would use this for one player's games too.
    Index(
        "ix_results_by_period", "game", "category", "finished_at", "counts", "player_id", "figure"
    ),
)

tallies = Table(
    "tallies",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("sums", JSON, nullable=False),
)

practice = Table(
    "practice",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("schedule", JSON, nullable=False),
)

footholds = Table(
    "footholds",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("level", Double, nullable=False),
    Column("step", Double, nullable=False),
)

# The daily puzzles whose cards a player has seen offline.
rehearsals = Table(
    "rehearsals",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("day", Text, primary_key=True),
)

# `shown` is null for someone who has sat down at a public table, and not yet played at one.
public_profiles = Table(
    "public_profiles",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("shown", Boolean),
)

# `merit` is higher for better, so a time is stored negated. Of the kind `listed` is the best that
# others may see, which leaves out times that are held back.
bests = Table(
    "bests",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("label", Text, primary_key=True),
    Column("merit", Double, nullable=False),
    Column("code", Text, nullable=False),
    Index("ix_bests_by_merit", "player_id", "kind", "merit"),
    Index("ix_bests_by_label", "game", "label", "kind", "merit", "player_id"),
)

rivalries = Table(
    "rivalries",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("rival_id", Text, primary_key=True),
    Column("ahead", Integer, nullable=False),
    Column("level", Integer, nullable=False),
    Column("behind", Integer, nullable=False),
)


ratings = Table(
    "ratings",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("mode", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("games", Integer, nullable=False),
    Column("rated_at", Double),
    Column("provisional", Boolean, nullable=False, server_default=true()),
    # The order of the list: by rating, with the provisional ones last.
    Column("merit", Integer, nullable=False, server_default="0"),
    Index("ix_ratings_by_merit", "game", "mode", "merit", "player_id"),
    Index("ix_ratings_by_time", "game", "mode", "rated_at", "player_id"),
)

# Whom a player has met in rated games. Rows are added only while their rating is provisional.
rated_rivals = Table(
    "rated_rivals",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("mode", Text, primary_key=True),
    Column("rival_id", Text, primary_key=True),
)
