"""The words that one player may use, to be searched by their letters."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tercet.games.lexicon.index import OBSCURE, Index, is_plain

LONGEST_WORD = 45


class Matches(NamedTuple):
    """One entry for each word found, in the order of the keys asked, and then of rarity."""

    asked: NDArray[np.intp]  # The position of the word's key among those asked.
    words: NDArray[np.bytes_]
    rarity: NDArray[np.uint16]  # As in the index.


@dataclass(frozen=True)
class Vocabulary:
    """A filter on an index, which it shares and never copies."""

    index: Index
    max_grade: int = OBSCURE
    rude: bool = False
    only_defined: bool = False

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        """From any list, in any case. Entries that no cards could spell are left out."""
        plain = (word.lower() for word in words if is_plain(word) and len(word) <= LONGEST_WORD)
        return cls(Index.of(dict.fromkeys(plain, OBSCURE)))

    def __contains__(self, word: str) -> bool:
        row = self.index.row(word)
        return row is not None and bool(self._allows(np.array(row)))

    def words(self) -> list[str]:
        rows = np.arange(len(self.index.words))
        return sorted(word.decode() for word in self.index.words[self._allows(rows)].tolist())

    def matching(self, keys: NDArray[np.uint64]) -> Matches:
        """Every word whose `letter_key` is one of these."""
        asked, rows = self._rows(keys)
        allowed = self._allows(rows)
        asked, rows = asked[allowed], rows[allowed]
        return Matches(asked, self.index.words[rows], self.index.rarity[rows])

    def _rows(self, keys: NDArray[np.uint64]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        index = self.index
        if not len(index.keys):
            return np.empty(0, np.intp), np.empty(0, np.intp)
        nearest = np.minimum(index.keys.searchsorted(keys), len(index.keys) - 1)
        hits = np.flatnonzero(index.keys[nearest] == keys)
        first = nearest[hits]
        counts = index.anagrams[first].astype(np.intp)
        # Each hit stands for a run of rows: first, first + 1, and so on.
        rows = (first - (counts.cumsum() - counts)).repeat(counts)
        return hits.repeat(counts), rows + np.arange(len(rows))

    def _allows(self, rows: NDArray[np.intp]) -> NDArray[np.bool_]:
        allowed = self.index.grades[rows] <= self.max_grade
        if self.only_defined:
            allowed &= self.index.defined[rows]
        return allowed if self.rude else allowed & ~self.index.rude[rows]
