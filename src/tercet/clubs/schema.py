"""The database tables of clubs."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    false,
)

from tercet.db.database import metadata

# `game` to `real_cards` plan the next round. For the name columns, see `model.Named`.
clubs = Table(
    "clubs",
    metadata,
    Column("code", Text, primary_key=True),
    Column("created_at", Double, nullable=False),
    Column("game", Text, nullable=False),
    Column("options", JSON, nullable=False),
    Column("table_size", Integer, nullable=False),
    Column("seating", Text, nullable=False),
    Column("qualifiers", Integer),
    Column("real_cards", Boolean, nullable=False, server_default=false()),
    Column("name", Text, nullable=False),
    Column("named_by", Text),
    Column("earlier_names", JSON, nullable=False, server_default="{}"),
    Column("by_approval", Boolean, nullable=False),
    Column("tables_count", Boolean, nullable=False),
    Column("language", Text),
    Column("house_rules", JSON, nullable=False),
    Column("paused", Boolean, nullable=False),
    Column("season", Integer, nullable=False),
    Column("last_round", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("used_at", Double, nullable=False),
)


def _club_key() -> Column[str]:
    return Column("club", Text, ForeignKey("clubs.code", ondelete="CASCADE"), primary_key=True)


# `may_get_card` is set for those whose profile the club made.
club_members = Table(
    "club_members",
    metadata,
    _club_key(),
    Column("player_id", Text, primary_key=True, index=True),
    Column("status", Text, nullable=False),
    Column("leader", Boolean, nullable=False),
    Column("name", Text, nullable=False),
    Column("named_by", Text),
    Column("earlier_names", JSON, nullable=False, server_default="{}"),
    Column("may_get_card", Boolean, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("screen_of", Text),
)

club_events = Table(
    "club_events",
    metadata,
    _club_key(),
    Column("number", Integer, primary_key=True),
    Column("season", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("named_by", Text),
    Column("earlier_names", JSON, nullable=False, server_default="{}"),
    Column("ended", Boolean, nullable=False),
)

# A round of an event, or a single game outside any. `key` makes storing that game safe to repeat.
club_rounds = Table(
    "club_rounds",
    metadata,
    _club_key(),
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("season", Integer, nullable=False),
    Column("event", Integer),
    Column("number", Integer),
    Column("game", Text, nullable=False),
    Column("options", JSON, nullable=False),
    Column("table_size", Integer, nullable=False),
    Column("seating", Text, nullable=False),
    Column("bracket_size", Integer, nullable=False),
    Column("withdrawn", JSON),
    Column("started_at", Double, nullable=False),
    Column("key", Text),
    Index("ix_club_rounds_by_event", "club", "event", "number", unique=True),
    Index("ix_club_rounds_by_key", "club", "key", unique=True),
)

# One seat in one game of a round. A bot's has no `player_id`.
club_entries = Table(
    "club_entries",
    metadata,
    _club_key(),
    Column("round", Integer, primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("player_id", Text),
    Column("table_code", Text, index=True),
    Column("seed", Integer),
    Column("state", Text, nullable=False),
    Column("place", Integer),
    Column("score", Integer),
    Column("seconds", Double),
    Column("entered", Boolean, nullable=False),
    Column("met_before", Boolean, nullable=False, server_default=false()),
)

# A word is `allowed`, `banned`, or `agreed` at one of the club's tables and not yet kept.
club_words = Table(
    "club_words",
    metadata,
    _club_key(),
    Column("game", Text, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("typed_by", Text),
    Column("at", Double, nullable=False),
)
