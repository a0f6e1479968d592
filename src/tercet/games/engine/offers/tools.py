"""Tools for real cards, such as reading a photo, and a reference to use at a table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from tercet.games.engine.errors import Invalid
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


MEGABYTES = 20
MOST_BYTES = MEGABYTES * 1024 * 1024


class PhotoTooLarge(Invalid):
    """It has too many bytes, or too many pixels."""

    code = "photo_too_large"


def check_file_size(size: int) -> None:
    if size > MOST_BYTES:
        detail = f"The photo is too large: the limit is {MEGABYTES} MB."
        raise PhotoTooLarge(detail, limit=MEGABYTES, unit="MB")


@dataclass(frozen=True, slots=True)
class PhotoTool:
    answer_type: type[Model]
    answer: Callable[[bytes], Model]
    """A module's function, which is given the file in another process."""


class Photos(Protocol):
    def photo_tool(self) -> PhotoTool: ...
