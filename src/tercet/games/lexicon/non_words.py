"""Names and abbreviations, so that a ruling can say why one does not count."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

from tercet.games.lexicon.index import is_plain, load_array, save_array


@dataclass(frozen=True)
class Written:
    kind: Literal["name", "abbreviation"]
    spelling: str  # With its capitals: "Paris", "USA", "etc".


@dataclass(frozen=True, eq=False)
class NonWords:
    letters: NDArray[np.bytes_]  # In lower case, sorted.
    spellings: NDArray[np.bytes_]
    names: NDArray[np.bool_]

    @classmethod
    def of(cls, written: Mapping[str, Written]) -> Self:
        letters = sorted(written)
        return cls(
            np.array(letters, np.bytes_),
            np.array([written[word].spelling for word in letters], np.bytes_),
            np.array([written[word].kind == "name" for word in letters], np.bool_),
        )

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(*(load_array(folder, name) for name in _FILES))

    def save(self, folder: Path) -> None:
        for name, array in zip(_FILES, (self.letters, self.spellings, self.names), strict=True):
            save_array(folder, name, array)

    def find(self, word: str) -> Written | None:
        if not is_plain(word) or len(word) > self.letters.itemsize:
            return None
        letters = word.lower().encode()
        row = int(self.letters.searchsorted(letters))
        if row == len(self.letters) or self.letters[row] != letters:
            return None
        return Written("name" if self.names[row] else "abbreviation", self.spellings[row].decode())


_FILES = ("non_word_letters", "non_word_spellings", "non_word_names")
