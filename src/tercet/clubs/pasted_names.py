"""Proposes which columns of a pasted grid hold names, and which of its rows are people.

It goes by what most rows look like, so the language does not matter. The leader has the last word.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tercet.clubs.name_headings import part_headed
from tercet.clubs.pasted_grid import Grid, Kind, Row, read_grid, tidy
from tercet.games.lexicon.spelling import normalised

Doubt = Literal["repeated", "on_roster", "comma", "columns", "heading"]

_MOST_TITLES = 8
_MOST_COLUMNS_TRIED = 20
# A title over a plain list has the shape of a name, so only its words can give it away.
_TITLE = re.compile(r":$|\b(class|year|grade|group|team|club|roster|register|list|total)\b", re.I)
_MAILED_TO = re.compile(r"<[^\s<>@]+@[^\s<>]+>")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.I)


@dataclass(frozen=True)
class PastedName:
    name: str
    doubt: Doubt | None
    cells: tuple[str, ...]
    columns: tuple[int, ...]


def read_names(
    text: str, existing: Collection[str], columns: Sequence[int] | None = None
) -> list[PastedName]:
    """A name for each row that is not blank, from `columns` or else from the likeliest."""
    grid = _with_a_list_turned_upright(read_grid(text))
    if not grid.rows:
        return []
    sheet = _Sheet(grid, columns)
    return list(_with_doubles_marked(map(sheet.read, range(len(grid.rows))), existing))


class _Sheet:
    """What most of a grid's rows look like."""

    def __init__(self, grid: Grid, confirmed: Sequence[int] | None) -> None:
        self._grid, self._confirmed = grid, bool(confirmed)
        self._usual = _usual_kinds(grid.rows)
        self._header = _header(grid.rows, self._usual)
        self._start = grid.rows.index(self._header) + 1 if self._header else self._first_full_row()
        self._body = grid.rows[self._start :] or grid.rows
        self._usual = _usual_kinds(self._body)
        self._texts = {at for at, kind in self._usual.items() if kind != "number"}
        self._width = len(self._header.cells) if self._header else max(self._usual, default=0) + 1
        self._columns = tuple(confirmed or self._headed_columns() or self._likeliest_columns())
        heading = self._header.cell(self._columns[0]).casefold() if self._header else ""
        echoes = [row for row in self._body if heading in _words(row.cell(self._columns[0]))]
        # Such as "Student, Test" under "Student".
        self._placeholder = echoes[0] if len(echoes) == 1 < len(self._body) else None

    def read(self, at: int) -> PastedName:
        row = self._grid.rows[at]
        parts = [row.cell(column) for column in self._columns if row.cell(column)]
        if self._grid.typed_commas and not (self._header or self._confirmed):
            parts = [", ".join(row.of_words)] if len(row.of_words) > 1 else parts
        name = _given_name_first(parts[0]) if len(parts) == 1 else " ".join(parts)
        doubt = self._doubt(at, row, parts)
        if doubt == "heading" or not name:
            name = " ".join(parts or row.filled[:1])
        return PastedName(tidy(name), doubt, tuple(map(tidy, row.cells)), self._columns)

    def _doubt(self, at: int, row: Row, parts: list[str]) -> Doubt | None:
        is_title = len(row.filled) == 1 and _TITLE.search(row.filled[0])
        if at < self._start or row == self._header or is_title:
            return "heading"
        if not self._confirmed and self._may_be_several(row, parts):
            return "comma"
        if self._is_unlike_the_rest(row) or "\n" in "".join(parts):
            return "columns"
        # Where every cell is words, a header looks like any other row.
        all_words = at == 0 and set(row.kinds) == {"words"} and len(self._usual) > 1
        if all_words and not self._grid.typed_commas:
            return "heading" if len(self._body) > 1 else "columns"
        return None

    def _may_be_several(self, row: Row, parts: list[str]) -> bool:
        if self._grid.typed_commas and not self._header:
            parts = row.of_words
            # "Ada, Grace" is one person only among enough others that are written so.
            if len(parts) > 1 and (len(self._body) < 3 or self._overflows(row)):
                return True
        elif len(parts) == 1:
            parts = _between_commas(parts[0])
        else:
            return False
        return len(parts) > 2 or (len(parts) == 2 and all(" " in part for part in parts))

    def _is_unlike_the_rest(self, row: Row) -> bool:
        if self._grid.typed_commas and row.kinds == ("words",) and len(self._columns) > 1:
            return False
        for column in self._columns:
            if row.kind(column) != "words" and not (
                row.kind(column) == self._usual.get(column) == "code"
            ):
                return True
        has = {at for at, cell in enumerate(row.cells) if cell and at in self._usual}
        # Anyone may lack some marks, or one detail.
        lacks_much = len(self._usual) - len(has) > 1 and len(has & self._texts) < len(self._texts)
        return lacks_much or self._overflows(row) or row is self._placeholder

    def _overflows(self, row: Row) -> bool:
        beyond = set(row.kinds[self._width :]) - {"empty"}
        return bool(beyond) if self._header and self._width > 1 else "words" in beyond

    def _first_full_row(self) -> int:
        """Titles come before it. They lack the others' numbering, columns or kind of text."""
        rows = self._grid.rows
        numbered = 2 * sum(row.numbered for row in rows) > len(rows) - 1 and rows[-1].numbered

        def is_title(at: int, row: Row) -> bool:
            if row.numbered or len(row.filled) > 1:
                return False
            is_headed = at == 0 and part_headed(row.filled[0]) is not None
            has_a_number = "code" in row.kinds and "code" not in self._usual.values()
            return numbered or len(self._usual) > 1 or is_headed or has_a_number

        top = enumerate(rows[: _MOST_TITLES + 1])
        return next((at for at, row in top if not is_title(at, row)), int(len(rows) == 1))

    def _headed_columns(self) -> list[int]:
        cells = list(enumerate(self._header.cells if self._header else ()))
        named = [(at, cell) for at, cell in cells if self._usual.get(at) in ("words", "code")]
        headed = {part_headed(cell): at for at, cell in reversed(named)}
        whole = headed.get("whole", headed.get("person"))
        # Beside "Surname", "Name" is the given name. Beside "Vorname", it is the family's.
        pair = [headed.get("given", whole), headed.get("family", whole)]
        columns = list(dict.fromkeys(at for at in pair if at is not None))
        if whole in columns and all(
            row.cell(at) in row.cell(whole) for row in self._body for at in columns
        ):
            return [whole]
        return columns

    def _likeliest_columns(self) -> list[int]:
        """The first column of varied words, and the next too if each holds half a name."""
        wordy = sorted(at for at, kind in self._usual.items() if kind == "words")
        cells = {at: [row.cell(at) for row in self._body] for at in wordy[:_MOST_COLUMNS_TRIED]}
        capitalised = [at for at in cells if not _most(map(str.islower, cells[at]))] or list(cells)
        if self._grid.typed_commas and capitalised[:2] == [0, 1] and not self._header:
            return [1, 0]
        varied = [at for at in capitalised if 2 * len(set(cells[at])) > len(self._body)]
        first = next(iter(varied or capitalised), min(self._texts or self._usual, default=0))
        if first + 1 not in varied or _most(" " in cell for cell in cells[first]):
            return [first]
        addressed = (row for row in self._body if "address" in row.kinds)
        second_is_given = _most(_begins_an_address(row.cell(first + 1), row) for row in addressed)
        return [first + 1, first] if second_is_given else [first, first + 1]


def _usual_kinds(rows: list[Row]) -> dict[int, Kind]:
    """For the columns that most rows fill. Full rows count for more than titles and totals."""
    votes: defaultdict[int, Counter[Kind]] = defaultdict(Counter)
    everyone = 0
    for row in reversed(rows):  # A tie then goes against the header.
        everyone += (weight := len(row.filled))
        for at, kind in enumerate(row.kinds):
            if kind != "empty":
                votes[at][kind] += weight
    return {
        at: kinds.most_common(1)[0][0]
        for at, kinds in votes.items()
        if 2 * kinds.total() > everyone
    }


def _header(rows: list[Row], usual: dict[int, Kind]) -> Row | None:
    """It has a known heading, or words where the others have numbers or addresses."""
    data = {at: kind for at, kind in usual.items() if kind != "words"}
    for row in rows[: _MOST_TITLES + 1]:
        if len(row.cells) < 2 or 2 * len(row.filled) <= len(usual) or row.numbered:
            continue
        if any(row.kind(at) == kind != "code" for at, kind in data.items()):
            # Dates can head columns of marks.
            return row if any(part_headed(cell) == "whole" for cell in row.cells) else None
        if any(map(part_headed, row.cells)) or any(row.kind(at) == "words" for at in data):
            return row
    return None


def _with_a_list_turned_upright(grid: Grid) -> Grid:
    """A last line such as "Ada, Grace and Alan", under nothing but titles, is a row for each."""
    if not grid.rows or grid.delimiter == "\t" or len(grid.rows) > 2:
        return grid
    *titles, line = grid.rows
    *cells, last = line.filled
    if not cells or any(map(part_headed, cells)) or any(len(t.filled) > 1 for t in titles):
        return grid
    people = [Row.of([cell]) for cell in (*cells, *re.split(r"(?:^| )(?:and|&) ", last))]
    names = [row for row in people if row.kinds == ("words",)]
    if sum(not _SUFFIX.fullmatch(row.cells[0]) for row in names) < 3:
        return grid
    return Grid(titles + [row for row in people if row.filled], grid.delimiter, typed_commas=False)


def _given_name_first(cell: str) -> str:
    parts = _between_commas(_MAILED_TO.sub("", cell)) or _between_commas(cell)
    suffix = [parts.pop()] if len(parts) > 1 and _SUFFIX.fullmatch(parts[-1]) else []
    return " ".join([*parts[1:], *parts[:1], *suffix])


def _between_commas(cell: str) -> list[str]:
    return [part for part in map(tidy, cell.split(",")) if part]


def _words(cell: str) -> list[str]:
    return re.findall(r"\w+", cell.casefold())


def _begins_an_address(name: str, row: Row) -> bool:
    start = name.casefold()
    return any("@" in cell and cell.casefold().startswith(start) for cell in row.cells)


def _most(answers: Iterator[bool]) -> bool:
    count = Counter(answers)
    return count[True] > count[False]


def _with_doubles_marked(
    people: Iterator[PastedName], existing: Collection[str]
) -> Iterator[PastedName]:
    on_roster = {normalised("NFC", tidy(name)).casefold() for name in existing}
    seen: set[str] = set()
    for person in people:
        folded = person.name.casefold()
        if person.doubt in ("heading", "columns") and folded not in on_roster:
            yield person
            continue
        if folded in on_roster:
            yield replace(person, doubt="on_roster")
        elif folded in seen:
            yield replace(person, doubt="repeated")
        else:
            yield person
        seen.add(folded)
