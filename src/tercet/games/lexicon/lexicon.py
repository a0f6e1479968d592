"""What Tercet knows of a word: whether it is one, how familiar it is, and what it means."""

from functools import cache, cached_property
from itertools import product
from pathlib import Path
from string import ascii_lowercase
from typing import Literal, NamedTuple

from tercet.games.lexicon.definitions import Definition, Definitions, NonWords, Written
from tercet.games.lexicon.vocabulary import OBSCURE, Index, Vocabulary

__all__ = ["DATA", "OBSCURE", "Definition", "Dictionary", "Lexicon", "Written", "lexicon"]

DATA = Path(__file__).with_name("data")

Dictionary = Literal["full", "everyday", "host"]

_HIGHEST_GRADE: dict[Dictionary, int] = {"full": OBSCURE, "everyday": 70, "host": OBSCURE}


class HostList(NamedTuple):
    name: str
    words: Index
    dealing: Index  # Those of its words that solitaires are dealt from.


class Lexicon:
    """Read-only, so threads may share it. Any text may be asked about, in any case."""

    def __init__(self) -> None:
        self._vocabulary = cache(Vocabulary)
        # Set once, before any game. Without it, `host` means `full`, so stored games go on.
        self.host_list: HostList | None = None

    # Mapped on first use, since a device may not have fetched them yet.

    @cached_property
    def _index(self) -> Index:
        return Index.load(DATA)

    @cached_property
    def _definitions(self) -> Definitions:
        return Definitions.load(DATA)

    @cached_property
    def _non_words(self) -> NonWords:
        return NonWords.load(DATA)

    def has(self, word: str, dictionary: Dictionary = "full") -> bool:
        """True for rude words too."""
        index = self._index_of(dictionary)
        row = index.row(word)
        return row is not None and int(index.grades[row]) <= _HIGHEST_GRADE[dictionary]

    def is_rude(self, word: str) -> bool:
        row = self._index.row(word)
        return row is not None and bool(self._index.rude[row])

    def grade(self, word: str) -> int | None:
        """From 10, which every child knows, to 70, or OBSCURE if only `full` has the word."""
        row = self._index.row(word)
        return None if row is None else int(self._index.grades[row])

    def define(self, word: str) -> Definition | None:
        row = self._index.row(word)
        return None if row is None else self._definitions.at(row)

    def written_as(self, word: str) -> Written | None:
        """The name or abbreviation with these letters, unless they are an ordinary word."""
        return self._non_words.find(word)

    def two_letter_words(self, dictionary: Dictionary) -> list[str]:
        return [
            word for word in _pairs_in(self._index_of(dictionary)) if self.has(word, dictionary)
        ]

    def vocabulary(
        self,
        dictionary: Dictionary = "full",
        *,
        max_grade: int = OBSCURE,
        rude: bool = False,
        defined: bool = False,
    ) -> Vocabulary:
        """`rude` adds the rude words, and `defined` keeps only words with a definition."""
        max_grade = min(max_grade, _HIGHEST_GRADE[dictionary])
        return self._vocabulary(self._index_of(dictionary), max_grade, rude, defined)

    def dealing_vocabulary(self, dictionary: Dictionary = "full") -> Vocabulary:
        """Familiar words that no grade or mark can change, so a seed always deals the same."""
        host_list = self.host_list if dictionary == "host" else None
        return Vocabulary(host_list.dealing if host_list else _dealing_index())

    def _index_of(self, dictionary: Dictionary) -> Index:
        return self.host_list.words if dictionary == "host" and self.host_list else self._index


@cache
def _pairs_in(index: Index) -> list[str]:
    pairs = map("".join, product(ascii_lowercase, repeat=2))
    return [pair for pair in pairs if index.row(pair) is not None]


@cache
def _dealing_index() -> Index:
    return Index.load(DATA / "dealing")


@cache
def lexicon() -> Lexicon:
    return Lexicon()
