"""Bots. A bot gets its seat's view and nothing else, so it cannot cheat."""

from random import Random
from typing import Any, Protocol


class Bot(Protocol):
    def __call__(self, view: Any, rng: Random, /) -> Any:
        """Its move, or None to wait. It chooses afresh whenever its view changes."""

    def thinking_time(self, view: Any, move: Any, rng: Random, /) -> float:
        """Seconds before it makes this move."""


class Bots(Protocol):
    leavers_bot: int | None = None
    """The level of the bot that takes a leaver's seat, if the game cannot do without the seat."""

    def bot(self, level: int, /) -> Bot: ...
