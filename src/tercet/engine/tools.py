"""Help for people who play with real cards. A tool needs no table and no player."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tercet.engine.model import Input, Model


@dataclass(frozen=True, slots=True)
class Tool:
    question_type: type[Input]
    """It has the field `options`, if the game has options that a school must set."""
    answer_type: type[Model]
    answer: Callable[[Any], Model]
