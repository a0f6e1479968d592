"""Tools for games with real cards, which need no table, and a reference to use at a table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from tercet.games.engine.model import Input, Model, Seat


@dataclass(frozen=True, slots=True)
class Tool:
    question_type: type[Input]
    """It has the field `options`, if the game has options that a school must set."""
    answer_type: type[Model]
    answer: Callable[[Any], Model]


class Tools(Protocol):
    def tools(self) -> Mapping[str, Tool]: ...


class LookUp(Protocol):
    """A reference, such as a dictionary, that players may consult as far as the rules allow."""

    look_up_type: Any

    def look_up(self, state: Any, seat: Seat | None, text: str, /) -> Model: ...
