"""Going over a finished game."""

from collections.abc import Sequence
from typing import Any, Protocol

from tercet.games.engine.model import Model


class Review(Protocol):
    review_type: Any

    def review(self, events: Sequence[Any], /) -> Model:
        """This may be slow, so it runs in another process."""


class Splits(Protocol):
    """A game against the clock, whose runs can be raced."""

    def splits(self, state: Any, /) -> tuple[float, ...]:
        """What the game's clock read at each step of progress. Rivals are shown these."""
