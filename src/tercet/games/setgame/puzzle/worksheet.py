"""The puzzle's levels on paper. A sheet and its key are one SVG picture each.

Lengths are in fifths of a millimetre. Every card names its colour, for black-and-white printers.
Each piece of English has a `data-says` of a code and any fact, from which the page words it.
"""

from collections.abc import Iterator, Sequence
from html import escape
from string import ascii_uppercase
from typing import Literal

from pydantic import Field

from tercet.games.engine.model import Input, Model
from tercet.games.setgame.cards import Card, Group, spoken_name, words_for
from tercet.games.setgame.drawing import CLIP_PATHS, symbols
from tercet.games.setgame.puzzle.boards import (
    GIVEN,
    four_set_board,
    six_set_board,
    third_card_boards,
)
from tercet.games.setgame.solver import sets_among, third

Level = Literal["third-card", "four-sets", "six-sets"]
SEED_CHARACTERS = 20

_TITLES_AND_TASKS: dict[Level, tuple[str, str]] = {
    "third-card": (
        "Complete the set",
        "Draw the card that completes each set, and name its colour.",
    ),
    "four-sets": ("Four sets", "Write the letters of all four sets. A card can be in several."),
    "six-sets": ("Six sets", "Write the letters of all six sets. A card can be in several."),
}
_RULE = (
    "Three cards are a set if each feature is all the same or all different.",
    "The features are number, colour, shading and shape.",
)

# 180 by 244 mm fits within a printer's margins on both A4 and Letter.
_WIDTH, _HEIGHT = 900, 1220
_TOP = 180
_CARD_WIDTH, _CARD_HEIGHT = 150, 124
_BOARDS_ON_A_SHEET = 2
# Without colour, green is a light grey, red a middling one and purple nearly black.
_INKS = {"r": "#dc281e", "g": "#3cc878", "p": "#3f1287"}


class WorksheetWanted(Input):
    level: Level
    seed: str = Field(
        pattern=rf"^[\w .-]{{1,{SEED_CHARACTERS}}}$",
        description="The same level and seed always give the same sheet.",
    )


class Puzzle(Model):
    cards: Group = Field(description="As printed, in reading order.")
    sets: tuple[Group, ...]


class Worksheet(Model):
    title: str
    puzzles: tuple[Puzzle, ...]
    sheet: str = Field(description="An SVG picture, 180 by 244 mm.")
    key: str = Field(description="The same, with the answers.")


def worksheet(wanted: WorksheetWanted) -> Worksheet:
    # The prefix keeps a chosen seed from giving away a day's board.
    puzzles = _puzzles(wanted.level, f"worksheet {wanted.seed}")
    return Worksheet(
        title=_TITLES_AND_TASKS[wanted.level][0],
        puzzles=puzzles,
        sheet=_page(wanted, puzzles, solved=False),
        key=_page(wanted, puzzles, solved=True),
    )


def as_html(title: str, picture: str) -> str:
    """A file that any browser prints on one page."""
    style = "@page{margin:12mm}body{margin:0}svg{display:block;margin:auto}"
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><style>{style}</style>'
    return f'<!doctype html>\n<html lang="en">{head}\n{picture}\n</html>\n'


def _puzzles(level: Level, seed: str) -> tuple[Puzzle, ...]:
    if level == "third-card":
        pairs = (board[:GIVEN] for board in third_card_boards(seed))
        return tuple(Puzzle(cards=pair, sets=((*pair, third(*pair)),)) for pair in pairs)
    board_from = four_set_board if level == "four-sets" else six_set_board
    boards = (board_from(f"{seed}/{number}") for number in range(_BOARDS_ON_A_SHEET))
    return tuple(Puzzle(cards=board, sets=tuple(sets_among(board))) for board in boards)


def _page(wanted: WorksheetWanted, puzzles: Sequence[Puzzle], *, solved: bool) -> str:
    title, task = _TITLES_AND_TASKS[wanted.level]
    draw = _pairs if wanted.level == "third-card" else _boards
    parts = (
        _text(0, 36, title, "title", size=38, bold=True, room=440),
        _text(_WIDTH, 36, "Answer key", "key", size=30, bold=True, anchor="end", room=440)
        if solved
        else _text(560, 36, "Name", "name", anchor="end", room=110) + _line(570, 38, _WIDTH - 570),
        _text(0, 82, task, "task", size=22, bold=True),
        *(_text(0, 114 + 26 * row, line, f"rule {row}") for row, line in enumerate(_RULE)),
        *draw(puzzles, solved=solved),
        _text(0, _HEIGHT - 6, f"Tercet · {title} · Sheet {wanted.seed}", "foot", size=16),
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 0 {_WIDTH + 4} {_HEIGHT}" '
        f'width="{_WIDTH // 5}mm" height="{_HEIGHT // 5}mm" '
        f'font-family="Helvetica, Arial, sans-serif">{CLIP_PATHS}{"".join(parts)}</svg>'
    )


def _pairs(puzzles: Sequence[Puzzle], *, solved: bool) -> Iterator[str]:
    """Two columns of five, each with a blank card to draw on."""
    for index, puzzle in enumerate(puzzles):
        column, row = divmod(index, 5)
        answer = puzzle.sets[0][-1]
        cards = [*map(_card, puzzle.cards), _card(answer, edge=5) if solved else _blank_card()]
        in_a_row = "".join(_at(156 * place, 0, card) for place, card in enumerate(cards))
        parts = _text(0, 20, f"{index + 1}.", size=22, bold=True) + _at(0, 30, in_a_row, 0.92)
        if solved:
            parts += _text(
                425, 20, spoken_name(answer), f"card {answer}", size=18, anchor="end", room=390
            )
        yield _at(475 * column, _TOP + 200 * row, parts)


def _boards(puzzles: Sequence[Puzzle], *, solved: bool) -> Iterator[str]:
    """Three rows of lettered cards, beside three boxes for each set's letters."""
    for index, puzzle in enumerate(puzzles):
        letters = dict(zip(puzzle.cards, ascii_uppercase, strict=False))
        parts = [_text(0, 24, f"Puzzle {index + 1}", f"puzzle {index + 1}", size=22, bold=True)]
        columns = len(puzzle.cards) // 3
        for place, card in enumerate(puzzle.cards):
            row, column = divmod(place, columns)
            parts.append(_at(170 * column, 40 + 143 * row, _card(card, letters[card]), 1.07))
        for row, group in enumerate(puzzle.sets):
            boxes = (_box(letters[card] if solved else "") for card in group)
            parts += (
                _at(170 * columns + 40 + 60 * n, 40 + 72 * row, box) for n, box in enumerate(boxes)
            )
        yield _at(0, _TOP + 510 * index, "".join(parts))


def _card(card: Card, letter: str = "", edge: float = 1.5) -> str:
    _, colour, *_ = words_for(card)
    return (
        f'<g><title data-says="card {card}">{spoken_name(card)}</title>'
        + _frame(_CARD_WIDTH, _CARD_HEIGHT, edge)
        + symbols(card, _INKS)
        + _text(10, 113, letter, size=22, bold=True)
        + _text(_CARD_WIDTH / 2, 112, colour, f"ink {card}", anchor="middle", room=90)
        + "</g>"
    )


def _blank_card() -> str:
    below = _CARD_HEIGHT + 38
    colour = _text(-8, below, "Colour", "colour", anchor="end", room=280) + _line(
        0, below + 2, _CARD_WIDTH
    )
    return _frame(_CARD_WIDTH, _CARD_HEIGHT) + colour


def _box(letter: str) -> str:
    return _frame(56, 56) + _text(28, 39, letter, size=30, bold=True, anchor="middle")


def _frame(width: int, height: int, edge: float = 1.5) -> str:
    size = f'width="{width}" height="{height}"'
    return f'<rect {size} rx="9" fill="none" stroke="#000" stroke-width="{edge}"/>'


def _line(x: float, y: float, length: float) -> str:
    return f'<path d="M{x} {y}h{length}" stroke="#000"/>'


def _text(
    x: float,
    y: float,
    words: str,
    says: str = "",
    *,
    size: int = 20,
    bold: bool = False,
    anchor: str = "start",
    room: int = _WIDTH,
) -> str:
    """`room` is how wide a translation may be."""
    font = f'font-size="{size}" font-weight="{700 if bold else 400}" text-anchor="{anchor}"'
    meaning = f' data-says="{says}" data-room="{room}"' if says else ""
    return f'<text x="{x}" y="{y}" {font}{meaning}>{escape(words)}</text>' if words else ""


def _at(x: float, y: float, content: str, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{content}</g>'
