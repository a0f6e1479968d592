"""A bot is a function from a view and a source of chance to a move, or to None for now."""

from collections.abc import Callable
from random import Random
from typing import Any

from tercet.games.engine.errors import Malformed
from tercet.games.registry.setup import set_up

Bot = Callable[[Any, Random], Any]

LEVELS = range(1, 6)

_USUAL_SECONDS = (0.5, 1.5)


def bot(game: str, level: int) -> Bot:
    """One of the table's own bots, from level 1 to 5."""
    if level not in LEVELS:
        raise Malformed(
            f"There is no bot of level {level}. The levels go from 1 to 5.",
            code="no_such_bot",
            level=level,
        )
    if (bots := set_up(game, {}).offers.bots) is None:
        raise Malformed(f"The game “{game}” has no bots.", code="no_bots", game=game)
    return bots.bot(level)


def think(bot: Bot, view: Any, rng: Random) -> tuple[Any, float]:
    """The bot's move, and the seconds until it makes it."""
    if (move := bot(view, rng)) is None:
        return None, 0.0
    timing = getattr(bot, "thinking_time", None)
    return move, timing(view, move, rng) if timing else rng.uniform(*_USUAL_SECONDS)
