"""The games that a table can run. Nothing else on the server names one."""

from tercet.games.engine.game import AnyGame
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.game import QuiddlerGame
from tercet.games.quiddler.solitaire.game import SolitaireGame
from tercet.games.setgame.game import SetGame
from tercet.games.setgame.puzzle.game import PuzzleGame

GAMES: list[AnyGame] = [
    SetGame(),
    PuzzleGame(),
    QuiddlerGame(lexicon()),
    SolitaireGame(lexicon()),
]


def title_of(name: str) -> str:
    """A game's name as players write it."""
    return {"set": "SET"}.get(name, name.capitalize())
