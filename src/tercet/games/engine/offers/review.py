"""Reviewing a finished game, and practising the moments that cost a player most.

These functions may search, so they run in another process.
"""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from typing import Any, Protocol

from tercet.games.engine.model import Input, Model, Seat


class Review(Protocol):
    review_type: Any

    def review(self, events: Sequence[Any], /) -> Model:
        """This may be slow, so it runs in another process."""


Grade = dict[str, float]
"""How well one seat played, by each of the game's own measures. It is stored."""


class GradedReview(Protocol):
    """A `Review` that judges choices. That is slow, so it is made in parts, to show progress."""

    def review_parts(self, events: Sequence[Any], /) -> int: ...

    def review_part(self, events: Sequence[Any], part: int, /) -> Any:
        """Anything that pickles."""

    def review_from(self, events: Sequence[Any], parts: Sequence[Any], /) -> Model: ...

    def grades(self, review: Any, /) -> Mapping[Seat, Grade]: ...


class Splits(Protocol):
    """A game against the clock, whose runs can be raced."""

    def splits(self, state: Any, /) -> tuple[float, ...]:
        """What the game's clock read at each step of progress. Rivals are shown these."""


Position = dict[str, Any]
"""Plain JSON that only its game reads. It is stored, so a new field needs a default."""


class Exercise(Model):
    id: str
    position: Position
    cost: float
    """What it cost the player, in the game's own unit. The costliest is practised first."""
    quick_seconds: float


def exercise_id(cards: Iterable[str]) -> str:
    """The same for the same cards, so that a deal played twice gives each exercise once."""
    return sha256(" ".join(sorted(cards)).encode()).hexdigest()[:16]


class Practice(Protocol):
    question_type: Any
    answer_type: type[Input]
    solution_type: Any

    def exercises(self, events: Sequence[Any], seat: Seat, /) -> Sequence[Exercise]:
        """Where this seat's player lost time or points in a finished game."""

    def question(self, position: Position, seed: str, /) -> Model:
        """The position in a disguise that depends on the seed. It gives no answer away."""

    def check_answer(self, position: Position, seed: str, answer: Any, /) -> None:
        """Raises `IllegalMove` or `Malformed`, which says why the answer is wrong."""

    def solution(self, position: Position, seed: str, /) -> Model: ...
