"""Words in the order of a key that anagrams share, as arrays that can be mapped from disk."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, fields
from hashlib import blake2b
from pathlib import Path
from string import ascii_lowercase
from typing import Any, Self

import numpy as np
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
