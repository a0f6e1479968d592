"""Cuts pasted text into rows and cells, and says what kind of thing each cell holds."""

import csv
import re
from dataclasses import dataclass
from typing import Literal

from tercet.games.lexicon.spelling import normalised

Kind = Literal["empty", "words", "number", "address", "code"]

_DELIMITERS = "\t;|,\N{FULLWIDTH COMMA}\N{IDEOGRAPHIC COMMA}\N{ARABIC COMMA}"
_MARKER = re.compile(
    r"\s*(?:(?:\(?\d+[.):]|#\d+)(?!\d)|\d+ +[-–] |\d+ (?=\w)|[-–—*+]\s|[•◦▪●○■·‣☐\uf0b7])\s*"
)
_RULED_LINE = re.compile(r"[-–—_=*:\s]*")
# Each part of the address stops at the mark after it, so a failed match is never retried.
_ADDRESS = re.compile(r"[^\s@]+@[^\s.]+\.\S+")
_NUMBER = re.compile(r"[\d\s.,/:%+()-]+")
_CODE = re.compile(r"\b\d|^[a-z]+-?\d+$|^[a-z]$", re.I)


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    kinds: tuple[Kind, ...]
    numbered: bool
    """It began with a list's number or bullet."""

    @staticmethod
    def of(cells: list[str]) -> "Row":
        # A line break stays, since a name that holds one may be two.
        tidied = ["\n".join(filter(None, map(tidy, cell.split("\n")))) for cell in cells]
        marker = _MARKER.match(tidied[0]) if tidied else None
        if marker:
            tidied[0] = tidied[0][marker.end() :]
        return Row(tuple(tidied), tuple(map(_kind, tidied)), bool(marker))

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def of_words(self) -> list[str]:
        return [cell for cell, kind in zip(self.cells, self.kinds, strict=True) if kind == "words"]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def kind(self, column: int) -> Kind:
        return self.kinds[column] if column < len(self.kinds) else "empty"


@dataclass(frozen=True)
class Grid:
    rows: list[Row]
    """Without blank and ruled lines."""
    delimiter: str
    typed_commas: bool
    """A space follows each comma, as in "Hopper, Grace". No spreadsheet writes that."""


def read_grid(text: str) -> Grid:
    text = re.sub("[\ufeff\u200b\u200e\u200f\0]", "", normalised("NFC", text))
    lines = re.sub(r"[^\S\t\n]", " ", "\n".join(text.splitlines())).split("\n")
    unquoted = re.sub('"[^"]*"', "x", "\n".join(lines))
    delimiter = _delimiter(unquoted.split("\n"))
    try:  # Read together, since a quoted cell can run over several lines.
        cut = _cut([f"{line}\n" for line in lines], delimiter)
    except csv.Error:
        cut = [_cut_alone(line, delimiter) for line in lines]
    rows = [row for row in map(Row.of, cut) if not _RULED_LINE.fullmatch("".join(row.cells))]
    # A word processor puts a tab after a list's number, in some rows or in all.
    numbers_are_a_column = any(row.cells[0] and len(row.filled) > 1 for row in rows[:1]) and all(
        len(row.cells) <= len(rows[0].cells) for row in rows
    )
    if not numbers_are_a_column:
        rows = [_without_its_number(row) for row in rows]
    typed_commas = delimiter == "," and ", " in unquoted and not re.search(r",[^\s,]", unquoted)
    return Grid(rows, delimiter, typed_commas)


def tidy(text: str) -> str:
    return " ".join(text.split())


def _delimiter(lines: list[str]) -> str:
    """The rarer marks come first, because cells often hold commas."""
    cut_by = {mark: sum(mark in line.strip(" ") for line in lines) for mark in _DELIMITERS}
    return next(mark for mark in _DELIMITERS if 2 * cut_by[mark] >= max(cut_by.values()))


def _cut(lines: list[str], delimiter: str) -> list[list[str]]:
    return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))


def _cut_alone(line: str, delimiter: str) -> list[str]:
    try:
        return _cut([line], delimiter)[0]
    except csv.Error:  # Its quotation marks are not CSV's, as in `"Ace" Jones`.
        return line.split(delimiter)


def _without_its_number(row: Row) -> Row:
    return Row(row.cells[1:], row.kinds[1:], True) if row.numbered and not row.cells[0] else row


def _kind(cell: str) -> Kind:
    if not cell:
        return "empty"
    if _ADDRESS.fullmatch(cell):
        return "address"
    if _NUMBER.fullmatch(cell):
        return "number"
    return "code" if _CODE.search(cell) else "words"
