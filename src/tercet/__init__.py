"""Tercet: SET and Quiddler, for people who write code.

The names here and in `tercet.client` are public. Every other module is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "AmbiguousHand",
    "Board",
    "Bot",
    "Card",
    "Game",
    "Hand",
    "IllegalMove",
    "LayDown",
    "Malformed",
    "QuiddlerView",
    "Result",
    "SetView",
    "bot",
    "is_set",
    "is_word",
]

if TYPE_CHECKING:
    from tercet.games.engine.errors import IllegalMove, Malformed
    from tercet.games.engine.game import Result
    from tercet.games.quiddler.notation import AmbiguousHand
    from tercet.games.quiddler.play.view import QuiddlerView
    from tercet.games.quiddler.solver import LayDown
    from tercet.games.setgame.play.view import SetView
    from tercet.library.boards import Board, Card, is_set
    from tercet.library.game import Bot, Game, bot
    from tercet.library.hands import Hand, is_word
else:
    _HOMES = {
        "games.engine.errors": ("IllegalMove", "Malformed"),
        "games.engine.game": ("Result",),
        "library.boards": ("Board", "Card", "is_set"),
        "library.game": ("Bot", "Game", "bot"),
        "library.hands": ("Hand", "is_word"),
        "games.quiddler.notation": ("AmbiguousHand",),
        "games.quiddler.solver": ("LayDown",),
        "games.quiddler.play.view": ("QuiddlerView",),
        "games.setgame.play.view": ("SetView",),
    }

    # Loaded on first use, so that the commands start fast.
    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"tercet.{module}"), name)
        raise AttributeError(f"module 'tercet' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
