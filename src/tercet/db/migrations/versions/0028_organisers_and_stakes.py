"""A table's organiser, and the stakes of games that release 0.1.0 left unfinished."""

from typing import Any

from alembic import op
from sqlalchemy import JSON, Boolean, Column, column, false, select, table, text

revision = "0028"
down_revision = "0027"

_tables = table(
    "tables",
    *map(column, ("code", "status", "chosen_deal", "paused_by_host")),
    column("stakes", JSON),
)
_seats = table(
    "seats", *map(column, ("code", "position", "player_id", "bot", "left", "hints", "guest"))
)
_changes = table("changes", *map(column, ("code", "seq", "at")), column("events", JSON))


def upgrade() -> None:
    op.drop_index("ix_tables_by_club")
    op.execute("ALTER TABLE tables RENAME COLUMN club TO organiser")
    op.add_column("tables", Column("directed", Boolean, nullable=False, server_default=false()))
    op.execute(
        "UPDATE tables SET directed = true, organiser = classroom WHERE classroom IS NOT NULL"
    )
    op.execute("ALTER TABLE tables DROP COLUMN classroom")
    organised = text("organiser IS NOT NULL")
    op.create_index(
        "ix_tables_by_organiser",
        "tables",
        ["organiser", "status"],
        sqlite_where=organised,
        postgresql_where=organised,
    )

    database = op.get_bind()
    for game in database.execute(select(_tables).filter_by(status="playing")).all():
        if game.stakes is None:
            database.execute(
                _tables.update().filter_by(code=game.code).values(stakes=_stakes(game))
            )


def _stakes(game: Any) -> dict[str, Any]:
    """A game that a bot has played in stays unrated, as that release had it."""
    database = op.get_bind()
    log = database.execute(select(_changes).filter_by(code=game.code).order_by("seq")).all()
    events = [event for change in log for event in change.events]
    seats = database.execute(select(_seats).filter_by(code=game.code).order_by("position")).all()
    dealt = seats[: events[0].get("seats", 1)] if events else seats
    stood_in = {each["seat"] for each in events if each["type"] == "bot_seated" and each["seated"]}
    reasons = {
        "shared_screen": any(seat.guest for seat in dealt),
        "bot": any(seat.bot or seat.position in stood_in for seat in dealt),
        "too_few_people": len(dealt) < 2,
        "chosen_deal": game.chosen_deal,
        "hints_allowed": any(seat.hints for seat in dealt),
    }
    why_not = next((reason for reason, applies in reasons.items() if applies), None)
    rated = [] if why_not else [seat for seat in dealt if seat.player_id]
    return {
        "why_not_rated": why_not,
        "rated": {str(seat.position): seat.player_id for seat in rated},
        "last": [seat.position for seat in rated if seat.left],
        "paused_at": log[-1].at if game.paused_by_host and log else None,
    }
