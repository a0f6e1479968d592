"""What the worker runs for practice. It imports the games, and neither database nor server."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from tercet.games.engine.errors import parse
from tercet.games.engine.model import Model, Seat
from tercet.games.engine.offers.practice import Exercise, Position
from tercet.games.registry.practice import PRACTICE
from tercet.games.registry.setup import Json, stored


def exercises(game: str, options: Json, events: list[Json], seat: Seat) -> Sequence[Exercise]:
    setup = stored(game, options)
    offered = setup.offers.practice
    return offered.exercises(setup.events(events), seat) if offered else ()


def questions(game: str, positions: Sequence[Position], seed: str) -> list[Model]:
    return [PRACTICE[game].question(position, seed) for position in positions]


def solution(game: str, position: Position, seed: str, answer: Json | None) -> Model:
    """Refuses a wrong answer."""
    offered = PRACTICE[game]
    if answer is not None:
        offered.check_answer(position, seed, parse(TypeAdapter(offered.answer_type), answer))
    return offered.solution(position, seed)
