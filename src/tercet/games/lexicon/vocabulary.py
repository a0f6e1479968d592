"""Words in arrays that are mapped from disk, and the filters through which players search them."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, fields
from hashlib import blake2b
from pathlib import Path
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from tercet.games.lexicon.arrays import np

if TYPE_CHECKING:
    from numpy.typing import NDArray

OBSCURE = 100  # The grade of a word that no desk dictionary has.

_LETTER_KEYS = {
    letter: int.from_bytes(blake2b(letter.encode(), digest_size=8).digest())
    for letter in ascii_lowercase
}


def letter_key(letters: str) -> int:
    """A sum, so that order does not matter and the keys of parts add up to that of the whole."""
    return sum(_LETTER_KEYS[letter] for letter in letters) % 2**64


def is_plain(text: str) -> bool:
    """Whether it has only the letters that are on cards, in either case."""
    return text.isascii() and text.isalpha()


@dataclass(frozen=True, eq=False)
class Index:
    """One row for each word. Anagrams are sorted by rarity."""

    keys: NDArray[np.uint64]
    anagrams: NDArray[np.uint32]  # How many rows from this one on have its key.
    words: NDArray[np.bytes_]
    grades: NDArray[np.uint8]
    rude: NDArray[np.bool_]
    defined: NDArray[np.bool_]
    rarity: NDArray[np.uint16]  # The grade, but undefined words come later, and rude ones last.

    @classmethod
    def of(
        cls,
        graded: Mapping[str, int],
        rude_words: Container[str] = (),
        defined_words: Container[str] = (),
    ) -> Self:
        alphabetical = sorted(graded)
        words = np.array(alphabetical, np.bytes_)
        grades = np.array([graded[word] for word in alphabetical], np.uint8)
        rude = np.array([word in rude_words for word in alphabetical], np.bool_)
        defined = np.array([word in defined_words for word in alphabetical], np.bool_)
        rarity = (grades + OBSCURE * ~defined + 2 * OBSCURE * rude).astype(np.uint16)
        keys = _letter_keys(words)
        order = np.lexsort((rarity, keys))
        keys = keys[order]
        anagrams = keys.searchsorted(keys, "right") - np.arange(len(keys))
        return cls(
            keys,
            anagrams.astype(np.uint32),
            words[order],
            grades[order],
            rude[order],
            defined[order],
            rarity[order],
        )

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(*(load_array(folder, field.name) for field in fields(cls)))

    def save(self, folder: Path) -> None:
        for field in fields(self):
            save_array(folder, field.name, getattr(self, field.name))

    def row(self, word: str) -> int | None:
        if not is_plain(word):
            return None
        word = word.lower()
        first = int(self.keys.searchsorted(np.uint64(letter_key(word))))
        if first == len(self.keys):
            return None
        anagrams: list[bytes] = self.words[first : first + int(self.anagrams[first])].tolist()
        return first + anagrams.index(word.encode()) if word.encode() in anagrams else None


def load_array(folder: Path, name: str) -> NDArray[Any]:
    # A plain view of the map is much quicker to index than NumPy's memmap class.
    return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))


def save_array(folder: Path, name: str, array: NDArray[Any]) -> None:
    # Replaced, never overwritten: a running server may have the old file mapped.
    draft = folder / f"{name}.draft.npy"
    np.save(draft, array)
    draft.replace(folder / f"{name}.npy")


def _letter_keys(words: NDArray[np.bytes_]) -> NDArray[np.uint64]:
    of_byte = np.array([_LETTER_KEYS.get(chr(byte), 0) for byte in range(256)], np.uint64)
    keys = np.zeros(len(words), np.uint64)
    for column in words.view(np.uint8).reshape(len(words), words.itemsize).T:
        keys += of_byte[column]
    return keys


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
