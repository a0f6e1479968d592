from collections import Counter
from datetime import date, timedelta

import pytest

from tercet.games.setgame.cards import differences, kind_of
from tercet.games.setgame.puzzle.boards import (
    daily_board,
    drill_boards,
    four_set_board,
    third_card_boards,
)
from tercet.games.setgame.records.blind_spots import KINDS
from tests.support.long_run import LONG_RUN
from tests.support.sets import is_set, triples


def test_years_of_dailies_each_hold_exactly_six_sets():
    days = [date(2026, 1, 1) + timedelta(days) for days in range(3653 if LONG_RUN else 730)]
    boards = {daily_board(day.isoformat()) for day in days}
    assert len(boards) == len(days)
    for board in boards:
        assert len(set(board)) == 12
        assert sum(map(is_set, triples(board))) == 6


@pytest.mark.parametrize(
    ("day", "board"),
    [
        ("2026-12-25", "2pfd 3gfs 2res 2peo 1ged 3ghd 1ghs 3res 3gfo 2ged 1ghd 2gho"),
        ("2028-02-29", "1rhs 1reo 3ged 2rhs 1red 3pfs 1pho 2ghd 3reo 1gfs 3ghd 2rfs"),
        ("2035-12-31", "2geo 2phs 3rho 1pfs 1ghd 3ghd 2ped 2rfo 1reo 1pfd 3phd 3peo"),
    ],
)
def test_a_days_board_never_changes(day, board):
    assert " ".join(daily_board(day)) == board


@pytest.mark.parametrize("kind", KINDS, ids="+".join)
def test_a_drill_deals_just_the_kind_asked_for(kind):
    boards = drill_boards([kind], "seed")
    assert len(boards) == 10
    for board in boards:
        assert len(set(board)) == 12
        assert [kind_of(cards) for cards in triples(board) if is_set(cards)] == [kind]


def test_nine_solid_cards_hold_exactly_four_sets():
    for board in map(four_set_board, map(str, range(200))):
        assert len(set(board)) == 9
        assert {card[2] for card in board} == {"f"}
        assert sum(map(is_set, triples(board))) == 4


def test_one_of_six_cards_completes_each_set_and_it_may_lie_anywhere():
    places = Counter()
    for boards in map(third_card_boards, map(str, range(60))):
        sets = [cards for board in boards for cards in triples(board) if is_set(cards)]
        assert [cards[:2] for cards in sets] == [board[:2] for board in boards]
        assert list(map(differences, sets)) == [1, 1, 2, 2, 2, 3, 3, 3, 4, 4]
        assert {len(set(board)) for board in boards} == {8}
        places.update(board.index(cards[2]) for board, cards in zip(boards, sets, strict=True))
    assert sorted(places) == [2, 3, 4, 5, 6, 7]
    assert min(places.values()) > 70
