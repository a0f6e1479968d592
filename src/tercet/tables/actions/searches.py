"""What a worker process runs for a table. It imports the games, and no database or server."""

from typing import Any

from tercet.games.engine.game import AnyGame
from tercet.games.engine.model import Fact, Model, Seat, Time
from tercet.games.registry import GAMES


def start(name: str, options: Model, seats: int, seed: str, now: Time) -> list[Fact]:
    return list(_game(name, options).start(options, seats, seed, now))


def decide(name: str, options: Model, state: Any, seat: Seat, move: Model, now: Time) -> list[Fact]:
    return list(_game(name, options).decide(state, seat, move, now))


def _game(name: str, options: Model) -> AnyGame:
    return next(game for game in GAMES if game.name == name and game.plays(options))
