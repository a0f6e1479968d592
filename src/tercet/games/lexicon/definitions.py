"""What a word means, and which letters are only a name or an abbreviation."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self, cast

from tercet.games.lexicon.arrays import np
from tercet.games.lexicon.vocabulary import is_plain, load_array, save_array

if TYPE_CHECKING:
    from numpy.typing import NDArray

Part = Literal["noun", "verb", "adjective", "adverb", ""]


@dataclass(frozen=True)
class Sense:
    base: str  # The word that is defined: "run" for "running".
    part: Part  # Empty for pronouns, prepositions, cries and the like.
    text: str


@dataclass(frozen=True)
class Definition:
    """Up to three senses, the everyday one first. `base` and `text` are those of the first."""

    base: str
    text: str
    senses: tuple[Sense, ...] = ()

    @classmethod
    def of(cls, senses: Sequence[Sense]) -> Self:
        return cls(senses[0].base, senses[0].text, tuple(senses))


@dataclass(frozen=True, eq=False)
class Definitions:
    spans: NDArray[np.uint32]  # For each row, where its definition starts and ends in `text`.
    text: NDArray[np.uint8]

    @classmethod
    def of(cls, by_row: Sequence[Definition | None]) -> Self:
        text = bytearray()
        spans: dict[Definition | None, tuple[int, int]] = {None: (0, 0)}
        for definition in by_row:
            if definition and definition not in spans:
                start = len(text)
                text += "\n".join(map(_packed, definition.senses)).encode()
                spans[definition] = start, len(text)
        return cls(
            np.array([spans[definition] for definition in by_row], np.uint32),
            np.frombuffer(text, np.uint8),
        )

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(load_array(folder, "definition_spans"), load_array(folder, "definition_text"))

    def save(self, folder: Path) -> None:
        save_array(folder, "definition_spans", self.spans)
        save_array(folder, "definition_text", self.text)

    def at(self, row: int) -> Definition | None:
        start, end = self.spans[row]
        lines = self.text[start:end].tobytes().decode().splitlines()
        return Definition.of([_unpacked(line) for line in lines]) if lines else None


def _packed(sense: Sense) -> str:
    return f"{sense.base} {sense.part} {sense.text}"


def _unpacked(line: str) -> Sense:
    base, part, text = line.split(" ", 2)
    return Sense(base, cast(Part, part), text)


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
