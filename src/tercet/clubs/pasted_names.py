"""Reads the people in what a leader pastes from a spreadsheet, a CSV file or a document."""

import csv
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from tercet.games.lexicon.spelling import normalised

Doubt = Literal["repeated", "on_roster", "comma", "columns", "heading"]


@dataclass(frozen=True)
class PastedName:
    name: str
    doubt: Doubt | None = None
    readings: tuple[str, ...] = ()
    """Other ways to read the line. A reading of several people has one name on each line."""


_MARKER = re.compile(
    r"^\s*(?:(?:\(?\d+[.):]|#\d+)(?!\d)|\d+ +[-–] |\d+ (?=\w)|[-–—*+]\s|[•◦▪●○■·‣☐\uf0b7])\s*"
)
# Each part of the address stops at the mark after it, so a failed match is never retried.
_NO_NAME = re.compile(r"[\d\s./:+()-]+|[^\s@]+@[^\s.]+\.\S+|\d+[a-z]{1,2}|[a-z]{1,2}-?\d+", re.I)
_RULED_LINE = re.compile(r"[-–—_=*\s]*")
_TITLE = re.compile(
    r".*:$|.*\b(class|year|grade|period|room|group|team|table|club|roster|register|list|total"
    r"|names?|surname|students|pupils|players|members)\b",
    re.I,
)
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.I)
_PERSON = "(student|pupil|player|member|child|learner)s?"
_WHOLE = re.compile(f"{_PERSON}|({_PERSON})?(full|display)?names?|(sur|last)name(first)?name")
_GIVEN = re.compile(f"({_PERSON})?(first|(first|given|fore)names?)")
_FAMILY = re.compile(f"({_PERSON})?(last|(last|family|sur)names?)")
_MOST_TITLES = 3


def read_names(text: str, existing: Collection[str]) -> list[PastedName]:
    """Everyone in `text`, in order. Only blank lines and a header row go without a trace."""
    text = re.sub("[\ufeff\u200b\u200e\u200f\0]", "", normalised("NFC", text))
    lines = re.sub(r"[^\S\t\n]", " ", "\n".join(text.splitlines())).split("\n")
    return list(
        _with_doubles_marked(_people([line for line in lines if _says_something(line)]), existing)
    )


def _people(lines: list[str]) -> list[PastedName]:
    for at, line in enumerate(lines[: _MOST_TITLES + 1]):
        header = _Header.read(line)
        # Further down, a lone "Player" is more likely someone's nickname.
        if header and (at == 0 or len(header.cells) > 1 or "name" in line.casefold()):
            titles = [PastedName(_whole_line(title), "heading") for title in lines[:at]]
            rest = [other for other in lines[at + 1 :] if other != line]
            return titles + (header.people(rest) if len(header.cells) > 1 else _unheaded(rest))
    if len(lines) > 1 and _is_title(lines[0], lines[1:]):
        return [PastedName(_whole_line(lines[0]), "heading"), *_unheaded(lines[1:])]
    return _unheaded(lines)


@dataclass(frozen=True)
class _Header:
    cells: list[str]
    delimiter: str
    name_columns: list[int]

    @staticmethod
    def read(line: str) -> "_Header | None":
        cells = _cells(line, _delimiter(line))
        words = [re.sub(r"[\W_]", "", cell.casefold()) for cell in cells]
        whole, given, family = (
            [column for column, word in enumerate(words) if heading.fullmatch(word)]
            for heading in (_WHOLE, _GIVEN, _FAMILY)
        )
        whole.sort(key=lambda column: "name" not in words[column])
        columns = (given or whole)[:1] + family[:1] if family else (whole or given)[:1]
        return _Header(cells, _delimiter(line), columns) if whole or given else None

    def people(self, lines: list[str]) -> list[PastedName]:
        try:  # Read together, since a quoted cell can run over several lines.
            rows = list(_reader([f"{line}\n" for line in lines], self.delimiter))
        except csv.Error:
            rows = [_cells(line, self.delimiter) for line in lines]
        return [self._person(row) for row in rows if any(map(_tidy, row))]

    def _person(self, row: list[str]) -> PastedName:
        if len(row) > len(self.cells) and not _unmarked(row[0]):
            row = row[1:]
        filled = [_tidy(cell) for cell in row if _tidy(cell)]
        parts = [row[column] for column in self.name_columns if column < len(row)]
        name = _unmarked(" ".join(parts))
        if len(filled) == 1 and _TITLE.match(filled[0]):
            return PastedName(filled[0], "heading")
        if not name or any(row[len(self.cells) :]) or "\n" in "".join(parts):
            return _doubted("columns", name or filled[0], *_ways_to_read(filled), "\n".join(parts))
        return _one_cell(name, sure=True) if len(parts) == 1 else PastedName(name)


def _unheaded(lines: list[str]) -> list[PastedName]:
    lines = [_MARKER.sub("", line).strip() for line in lines]
    if len(lines) == 1 and (listed := _listed(lines[0])):
        return listed
    # One or two lines of "Ada, Grace" could as well be two people each.
    surnames_first = len(lines) > 2 and all(", " in line for line in lines)
    return [_one_line(line, surnames_first) for line in lines]


def _listed(line: str) -> list[PastedName]:
    """The people of a line such as "Ada, Grace and Alan", if it is one."""
    delimiter = _delimiter(line)
    cells = [cell for cell in _cells(line, delimiter) if _tidy(cell)]
    if delimiter == "\t" or len(cells) < 2:
        return []
    cells[-1:] = filter(None, re.split(r"(?:^| )(?:and|&) ", cells[-1]))
    if sum(not _NO_NAME.fullmatch(cell) and not _SUFFIX.fullmatch(cell) for cell in cells) < 3:
        return []
    return [_one_cell(_unmarked(cell) or cell, sure=True) for cell in cells]


def _one_line(line: str, surnames_first: bool) -> PastedName:
    delimiter = _delimiter(line)
    cells = [_tidy(cell) for cell in _cells(line, delimiter) if _tidy(cell)] or [_tidy(line)]
    names = [cell for cell in cells if not _NO_NAME.fullmatch(cell)] or cells
    if _TITLE.match(names[0]):
        return PastedName(_whole_line(line), "heading")
    if len(names) == 1:
        return _one_cell(names[0], sure=surnames_first or line.startswith('"'))
    if delimiter == "," and ", " in line:
        return _one_cell(", ".join(names), sure=surnames_first)
    return _doubted("columns", *_ways_to_read(names))


def _one_cell(cell: str, sure: bool) -> PastedName:
    """`sure` is whether the cell is known to hold one person."""
    parts = [_tidy(part) for part in cell.split(",") if _tidy(part)]
    if _NO_NAME.fullmatch(cell):
        return PastedName(cell, "columns")
    if len(parts) < 2:
        return PastedName(parts[0] if parts else cell)
    suffix = [parts.pop()] if _SUFFIX.fullmatch(parts[-1]) else []
    name = " ".join([*parts[1:], parts[0], *suffix])
    if len(parts) == 1:
        return PastedName(name)
    person = _doubted("comma", name, cell, " ".join(parts + suffix), "\n".join(parts))
    two_whole_names = all(" " in part for part in parts)
    return (
        replace(person, doubt=None) if sure and len(parts) == 2 and not two_whole_names else person
    )


def _ways_to_read(cells: list[str]) -> list[str]:
    first_two = cells[:2]
    return [" ".join(first_two), " ".join(reversed(first_two)), *cells, "\n".join(cells)]


def _doubted(doubt: Doubt, name: str, *readings: str) -> PastedName:
    others = dict.fromkeys(reading for reading in readings if reading.strip() and reading != name)
    return PastedName(name, doubt, tuple(others))


def _is_title(first: str, rest: list[str]) -> bool:
    """Whether the first line is unlike the others, in its numbering, columns or digits."""
    if _MARKER.match(first):
        return False
    return (
        all(_MARKER.match(line) for line in rest)
        or (
            not re.search("[\t;,]", first.strip("\t;, "))
            and all(re.search("[\t;,]", line) for line in rest)
        )
        or (bool(re.search(r"\b\d", first)) and not any(re.search(r"\d", line) for line in rest))
    )


def _with_doubles_marked(
    people: list[PastedName], existing: Collection[str]
) -> Iterator[PastedName]:
    on_roster = {normalised("NFC", _tidy(name)).casefold() for name in existing}
    seen: set[str] = set()
    for person in people:
        folded = person.name.casefold()
        if folded in on_roster:
            yield replace(person, doubt="on_roster")
        elif folded in seen:
            yield replace(person, doubt="repeated")
        else:
            yield person
        seen.add(folded)


def _delimiter(line: str) -> str:
    unquoted = re.sub('"[^"]*"', "", line)
    return next((mark for mark in "\t;" if mark in unquoted), ",")


def _reader(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(_reader([line], delimiter))
    except csv.Error:  # Its quotation marks are not CSV's, as in `"Ace" Jones`.
        return line.split(delimiter)


def _says_something(line: str) -> bool:
    return not _RULED_LINE.fullmatch(re.sub("[,;]", "", _MARKER.sub("", line)))


def _whole_line(line: str) -> str:
    return _tidy(line).strip(",; ")


def _unmarked(cell: str) -> str:
    return _tidy(_MARKER.sub("", cell))


def _tidy(text: str) -> str:
    return " ".join(text.split())
