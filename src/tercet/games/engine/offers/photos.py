"""Reading a photo of real cards."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from tercet.games.engine.errors import Invalid
from tercet.games.engine.model import Model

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
