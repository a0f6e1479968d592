"""Published figures."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random
from statistics import mean

import pytest

from tercet.games.setgame.cards import DECK, differences
from tercet.games.setgame.modes import CLASSIC, MODES
from tercet.games.setgame.solver import sets_among
from tests.support.sets import CAP, is_set, shuffled_game, triples

SETS = list(sets_among(DECK))


def test_the_deck_holds_1080_sets_40_through_a_card_and_one_through_a_pair():
    assert len(set(DECK)) == 81
    assert len(SETS) == 1080
    assert set(Counter(card for cards in SETS for card in cards).values()) == {40}
    pairs = Counter(pair for cards in SETS for pair in combinations(cards, 2))
    assert len(pairs) == comb(81, 2)
    assert set(pairs.values()) == {1}


def test_sets_differ_in_one_to_four_features():
    assert Counter(map(differences, SETS)) == {1: 108, 2: 324, 3: 432, 4: 216}


def test_the_27_solid_cards_hold_117_sets():
    assert len(MODES["easy"].deck) == 27
    assert {card[2] for card in MODES["easy"].deck} == {"f"}
    assert len(list(MODES["easy"].groups(MODES["easy"].deck))) == 117


def test_the_finder_and_the_judge_agree_with_the_plain_definition():
    assert [cards for cards in triples(DECK) if is_set(cards)] == SETS
    assert [cards for cards in triples(DECK) if not CLASSIC.broken_features(cards)] == SETS


def test_twelve_fresh_cards_hold_2_78_sets_and_none_one_time_in_31():
    assert Fraction(len(SETS), comb(81, 3)) * comb(12, 3) == Fraction(220, 79)
    rng = Random(1)
    counts = [len(list(sets_among(rng.sample(DECK, 12)))) for _ in range(30_000)]
    assert mean(counts) == pytest.approx(220 / 79, abs=0.03)
    assert counts.count(0) / len(counts) == pytest.approx(0.0324, abs=0.003)


def test_twenty_cards_can_hold_no_set_but_no_card_can_join_them():
    cap = CAP.split()
    assert len(set(cap)) == 20
    assert not any(sets_among(cap))
    assert all(any(sets_among([*cap, card])) for card in DECK if card not in cap)


@pytest.mark.long
def test_three_cards_are_never_left_and_few_games_clear_the_board():
    rng, leftovers = Random(2), Counter()
    for seed in range(600):
        game = shuffled_game(seats=1, seed=str(seed))
        while game.state.phase == "play":
            game.claim(0, rng.choice(list(CLASSIC.groups(game.state.board))))
        leftovers[81 - game.cards_taken[0]] += 1
    assert leftovers[3] == 0
    assert leftovers[0] / 600 == pytest.approx(0.012, abs=0.011)
