"""Options that the server sets for the host: for a school, a rematch, a day or a club's words."""

import re
from calendar import monthrange
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Protocol

from pydantic import AfterValidator

from tercet.games.engine.errors import Invalid
from tercet.games.engine.model import Model


class RematchOptions(Protocol):
    def rematch_options(self, options: Any, state: Any, /) -> Model:
        """The next game's options, with whatever the players agreed during this one."""


class KeptOptions(Protocol):
    def no_longer_possible(self, options: Mapping[str, Any], /) -> Mapping[str, Any]:
        """Replacements for stored options that this server can no longer support."""


class SchoolOptions(Protocol):
    def school_options(self) -> Mapping[str, Any]:
        """Options that a school's server always sets."""


class SharedDealOptions(Protocol):
    def shared_deal_options(self) -> Mapping[str, Any]:
        """Options for a deal that others may still be playing when this game ends."""


class DaysOptions(Protocol):
    def days_options(self) -> Mapping[str, Any]:
        """Options for a game that waits for its players, however long they take."""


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


MOST_HOUSE_WORDS = 200
"""In each of the two lists, which travel with a table's options."""


class Skipped(Model):
    text: str
    why: Literal["title", "phrase", "not_letters", "too_short", "too_long"]


class WordsRead(Model):
    words: tuple[str, ...]
    skipped: tuple[Skipped, ...]


class HouseWords(Protocol):
    def read_words(self, text: str, /) -> WordsRead:
        """The words in a list that someone has typed or pasted."""

    def options_allowing(self, words: Sequence[str], /) -> Mapping[str, Any]: ...

    def options_banning(self, words: Sequence[str], /) -> Mapping[str, Any]:
        """The options must not spell the banned words, since players can read options."""

    def words_agreed(self, state: Any, /) -> Sequence[str]:
        """Those that the players have allowed during this game."""
