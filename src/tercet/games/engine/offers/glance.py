"""A game in a few words, for a list of games."""

from typing import Any, Protocol

from pydantic import Field

from tercet.games.engine.model import Model, Seat


class Deed(Model):
    seat: Seat | None
    words: str = Field(description="They follow that seat's name. With no seat, they stand alone.")


class Glance(Model):
    """It holds only what a spectator may know."""

    progress: str | None = None
    last_move: Deed | None = None
    request: Deed | None = Field(default=None, description="What the awaited seats are asked.")


class Glances(Protocol):
    def glance(self, state: Any, /) -> Glance: ...
