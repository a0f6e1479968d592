"""A table's running tally. `tables.state.matches` keeps it."""

from pydantic import Field

from tercet.games.engine.model import Model


class Match(Model):
    """As it stood before this table's own game."""

    first_to: int | None = None
    games: int = 0
    wins: dict[str, int] = Field(default_factory=dict)
    """By contestant, including any who have no seat just now."""
