from collections import Counter
from itertools import combinations
from math import sqrt

import numpy as np
import pytest

from tercet.games.engine.chance import wilson
from tercet.games.engine.roster import Back
from tercet.games.setgame.cards import DECK
from tercet.games.setgame.odds import Odds, play, sets_on, shuffled_decks, simulate
from tercet.games.setgame.play.events import BoardLaid
from tests.support.sets import dealt

GAMES = 100_000


@pytest.fixture(scope="module")
def odds():
    return simulate(GAMES, "figures")


def near(published, trials=GAMES, rounding=0.0):
    return pytest.approx(published, abs=3 * sqrt(published * (1 - published) / trials) + rounding)


def test_the_published_figures(odds):
    assert odds.fresh(12).share == near(0.0324)
    assert odds.fresh(15).share == near(1 / 2701, trials=GAMES / 2)  # Theirs is a sample too.
    assert odds.leftover[0].share == near(0.012, rounding=0.0005)
    assert 3 not in odds.leftover
    mid_game = [each.share for deck, each in odds.by_deck().items() if 9 <= deck <= 54]
    assert 1 / 15 < sum(mid_game) / len(mid_game) < 1 / 14
    assert 1.9 < odds.in_play(12).share / odds.fresh(12).share < 2.3


def test_twelve_fresh_cards_hold_220_in_79_sets():
    boards = shuffled_decks(20_000, np.random.default_rng(1))[:12]
    assert sets_on(boards).sum(axis=0).mean() == pytest.approx(220 / 79, abs=0.03)


def test_the_table_plays_the_same_deals_in_the_same_way():
    decks = shuffled_decks(150, np.random.default_rng(2))
    tables = [dealt(" ".join(DECK[card] for card in deck), seats=1) for deck in decks.T]
    for table in tables:
        table.notice(Back, seat=0)  # Anything at all has it look at its first board.
    stuck = Counter()
    for step in play(decks, np.random.default_rng(3)):
        for game, board, taken in zip(step.games, step.boards.T, step.taken, strict=True):
            cards, table = [DECK[card] for card in board], tables[game]
            if taken >= 0:
                assert (set(cards), step.deck) == (set(table.board) - {None}, table.deck)
                table.claim(0, list(list(combinations(cards, 3))[taken]))
                assert table.mistake is None
            elif step.deck:
                stuck[game] += 1
            else:
                assert (set(cards), table.phase) == (set(table.board) - {None}, "over")
    extras = [
        sum(isinstance(event, BoardLaid) and event.cause == "no_set" for event in table.events)
        for table in tables
    ]
    assert extras == [stuck[game] for game in range(len(tables))]
    assert all(table.phase == "over" for table in tables)

    tallied = Odds()
    tallied.add(decks, np.random.default_rng(3))
    assert tallied.never_extra.share == extras.count(0) / len(tables)


def test_each_set_on_a_board_is_as_likely_to_be_taken():
    same_deal = np.tile(np.arange(81, dtype=np.uint8)[:, None], 13_000)
    first = next(play(same_deal, np.random.default_rng(4)))
    counts = Counter(first.taken.tolist())
    assert len(counts) == 13
    assert all(900 < count < 1100 for count in counts.values())


@pytest.mark.long
def test_intervals_hold_the_truth_about_nineteen_times_in_twenty(odds):
    runs = [simulate(150, str(seed)).in_play(12) for seed in range(60)]
    assert 53 <= sum(run.low < odds.in_play(12).share < run.high for run in runs) <= 60
    assert wilson(0.5, 100).low == pytest.approx(0.4038, abs=1e-4)
