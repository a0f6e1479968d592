"""What the workers run for records. It imports the games, and neither database nor server."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from tercet.games.engine.errors import IllegalMove, parse
from tercet.games.engine.model import Json, Model, Seat
from tercet.games.engine.offers.review import Exercise, Grade, GradedReview, Position
from tercet.games.registry import GAMES
from tercet.games.registry.offers import PRACTICE
from tercet.games.registry.setup import set_up, stored

SeatTallies = Mapping[Seat, Mapping[str, float]]


class StoredGame(NamedTuple):
    game: str
    options: Json
    events: list[Json]


def load_games() -> int:
    """Does nothing, but makes the worker import this module, which is most of its start-up."""
    return len(GAMES)


def review_as_json(game: StoredGame) -> bytes:
    setup = stored(game.game, game.options)
    if (offered := setup.offers.review) is None:
        raise IllegalMove("This game has no review.", code="no_review")
    return offered.review(setup.events(game.events)).model_dump_json().encode()


def is_graded(game: StoredGame) -> bool:
    return stored(game.game, game.options).offers.graded_review is not None


def review_parts(game: StoredGame) -> int:
    offered, events = _graded(game)
    return offered.review_parts(events)


def review_part(game: StoredGame, part: int) -> object:
    offered, events = _graded(game)
    return offered.review_part(events, part)


def graded_review(game: StoredGame, parts: Sequence[object]) -> tuple[bytes, Mapping[Seat, Grade]]:
    offered, events = _graded(game)
    review = offered.review_from(events, parts)
    return review.model_dump_json().encode(), offered.grades(review)


def _graded(game: StoredGame) -> tuple[GradedReview, Sequence[Any]]:
    setup = stored(game.game, game.options)
    assert setup.offers.graded_review
    return setup.offers.graded_review, setup.events(game.events)


def exercises(game: str, options: Json, events: list[Json], seat: Seat) -> Sequence[Exercise]:
    setup = stored(game, options)
    offered = setup.offers.practice
    return offered.exercises(setup.events(events), seat) if offered else ()


def miss_tallies(games: Mapping[str, StoredGame]) -> dict[str, SeatTallies]:
    return {code: _miss_tallies(*game) for code, game in games.items()}


def _miss_tallies(game: str, options: Json, events: list[Json]) -> SeatTallies:
    setup = stored(game, options)
    offered = setup.offers.misses
    return offered.miss_tallies(setup.events(events)) if offered and events else {}


def questions(game: str, positions: Sequence[Position], seed: str) -> list[Model]:
    return [PRACTICE[game].question(position, seed) for position in positions]


def solution(game: str, position: Position, seed: str, answer: Json | None) -> Model:
    """Refuses a wrong answer."""
    offered = PRACTICE[game]
    if answer is not None:
        offered.check_answer(position, seed, parse(TypeAdapter(offered.answer_type), answer))
    return offered.solution(position, seed)


def daily_deal(game: str, day: str) -> dict[str, Any]:
    if (daily := set_up(game, {"daily": day}).offers.daily) is None:
        raise IllegalMove("This game has no daily puzzle.", code="no_daily")
    return daily.daily_deal(day)
