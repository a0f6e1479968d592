"""Daily puzzles. A game is given the day as text, and never reads the date."""

import re
from calendar import monthrange
from typing import Annotated, Any, Protocol

from pydantic import AfterValidator

from tercet.games.engine.errors import Invalid


def _real_day(text: str) -> str:
    parts = re.fullmatch(r"([1-9]\d{3})-(0[1-9]|1[0-2])-(\d\d)", text, re.ASCII)
    if not parts or not 1 <= int(parts[3]) <= monthrange(int(parts[1]), int(parts[2]))[1]:
        raise Invalid(
            f"“{text[:20]}” is not a day. Write one as YYYY-MM-DD.",
            code="not_a_day",
            text=text[:20],
        )
    return text


Day = Annotated[str, AfterValidator(_real_day)]


class Daily(Protocol):
    def day(self, options: Any, /) -> str | None:
        """The day whose puzzle these options ask for. Every game takes it as the option `daily`."""

    def daily_deal(self, day: str, /) -> dict[str, Any]: ...
