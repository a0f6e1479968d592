"""The games that a table can run. Nothing else on the server names one."""

from tercet.engine.game import AnyGame
from tercet.setgame.game import SetGame

_ALL: list[AnyGame] = [
    SetGame(),
]

GAMES = {game.name: game for game in _ALL}
