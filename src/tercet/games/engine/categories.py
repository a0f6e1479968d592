"""Categories of records. Only games of one category are compared."""

from collections.abc import Mapping
from dataclasses import dataclass


def category_key(*parts: str | bool) -> str:
    """Such as `classic/2-seats/call`, from the parts that are not False. Keys are stored."""
    return "/".join(part for part in parts if isinstance(part, str))


@dataclass(frozen=True, slots=True)
class Categories:
    """One game's words for each part of a key. Text that it does not know passes unchanged."""

    words: Mapping[str, str]

    def in_words(self, key: str) -> str:
        return ", ".join(self.words.get(part, part) for part in key.split("/"))
