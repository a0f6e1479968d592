"""Words that a club allows or bans at all its tables."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol

from tercet.games.engine.model import Model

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
        """They must not hold the words as text, which a school may not show."""

    def words_agreed(self, state: Any, /) -> Sequence[str]:
        """Those that the players have allowed during this game."""
