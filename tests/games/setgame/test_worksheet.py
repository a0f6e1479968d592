"""Sheets and keys, read back from their pictures."""

from xml.etree import ElementTree

import pytest

from tercet.games.setgame.cards import parse_board
from tercet.games.setgame.puzzle.boards import daily_board
from tercet.games.setgame.puzzle.worksheet import WorksheetWanted, worksheet
from tercet.games.setgame.solver import sets_among
from tests.support.sets import is_set, triples

SEEDS = [str(number) for number in range(25)]
COLOURS = {"r": "red", "g": "green", "p": "purple"}


def made(level, seed):
    return worksheet(WorksheetWanted(level=level, seed=seed))


def texts(element):
    return [each.text for each in element.findall(".//{*}text")]


def puzzles_on(picture):
    return ElementTree.fromstring(picture).findall("{*}g")


def cards_in(puzzle):
    """Each card's code, with the words that are printed on it."""
    drawn = puzzle.findall(".//{*}title/..")
    return {parse_board(each.findtext("{*}title"))[0]: texts(each) for each in drawn}


@pytest.mark.parametrize(("level", "size", "count"), [("four-sets", 9, 4), ("six-sets", 12, 6)])
def test_a_key_names_every_set_on_its_sheet_and_the_sheet_names_none(level, size, count):
    for pages in (made(level, seed) for seed in SEEDS):
        assert len(puzzles_on(pages.sheet)) == 2
        for posed, solved in zip(puzzles_on(pages.sheet), puzzles_on(pages.key), strict=True):
            cards = cards_in(posed)
            assert (len(cards), cards_in(solved)) == (size, cards)
            assert len(texts(posed)) == 1 + 2 * size
            by_letter = {letter: card for card, (letter, _) in cards.items()}
            answers = [by_letter[letter] for letter in texts(solved)[len(texts(posed)) :]]
            key = [tuple(answers[start : start + 3]) for start in range(0, len(answers), 3)]
            assert len(key) == count
            assert key == list(filter(is_set, triples(cards))) == list(sets_among(list(cards)))


def test_a_key_completes_each_pair_on_its_sheet():
    for pages in (made("third-card", seed) for seed in SEEDS):
        assert len(puzzles_on(pages.sheet)) == 10
        for posed, solved in zip(puzzles_on(pages.sheet), puzzles_on(pages.key), strict=True):
            *pair, answer = cards = tuple(cards_in(solved))
            assert list(cards_in(posed)) == pair
            assert is_set(cards)
            assert list(sets_among(cards)) == [cards]
            assert parse_board(texts(solved)[-1]) == [answer]


@pytest.mark.parametrize("level", ["third-card", "four-sets", "six-sets"])
def test_every_card_names_its_colour_for_a_printer_that_has_none(level):
    pages = made(level, "1")
    for puzzle in puzzles_on(pages.sheet) + puzzles_on(pages.key):
        for card, words in cards_in(puzzle).items():
            assert words[-1] == COLOURS[card[1]]


@pytest.mark.parametrize(
    ("level", "last"),
    [
        ("third-card", "3rhs 1ped"),
        ("four-sets", "1rfs 1gfo 2gfd 3gfd 2pfd 1pfo 2rfs 3pfd 1gfd"),
        ("six-sets", "3gfs 1rhd 2pfs 3geo 2ghs 1ges 2red 2reo 1rfs 2rfs 2res 2gfs"),
    ],
)
def test_a_printed_sheet_never_changes(level, last):
    assert " ".join(made(level, "4821").puzzles[-1].cards) == last


def test_no_seed_gives_away_a_days_board():
    boards = [each.cards for each in made("six-sets", "daily 2030-01-01").puzzles]
    assert daily_board("2030-01-01") not in boards
