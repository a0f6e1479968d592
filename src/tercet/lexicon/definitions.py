"""Short definitions, stored once each and found by a word's row in the index."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from tercet.lexicon.index import load_array, save_array


@dataclass(frozen=True)
class Definition:
    base: str  # The word that is defined: "run" for "running".
    text: str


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
                text += f"{definition.base} {definition.text}".encode()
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
        base, _, text = self.text[start:end].tobytes().decode().partition(" ")
        return Definition(base, text) if text else None
