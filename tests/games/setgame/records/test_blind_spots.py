"""Simulated players, on boards as they come up in play."""

from random import Random

import pytest

from tercet.games.setgame.cards import differences, kind_of
from tercet.games.setgame.modes import CLASSIC
from tercet.games.setgame.records import blind_spots
from tests.support.sets import shuffled_game


@pytest.fixture(scope="module")
def boards():
    """The sets on each board of forty games."""
    rng, seen = Random(0), []
    for seed in range(40):
        game = shuffled_game(seats=1, seed=str(seed))
        while game.state.phase == "play":
            seen.append(list(CLASSIC.groups(game.state.board)))
            game.claim(0, rng.choice(seen[-1]))
    return seen


def told(boards, seed=0, sees=lambda _: True):
    rng = Random(seed)
    picks = [(rng.choice(seen), sets) for sets in boards if (seen := list(filter(sees, sets)))]
    insight = blind_spots.insight(blind_spots.tallies(picks))
    return [habit for habit in insight.overview + insight.details if habit.blind_spot]


@pytest.mark.parametrize("sets", [250, 900])
def test_someone_who_never_takes_all_different_sets_is_told_exactly_that(boards, sets):
    (habit,) = told(boards[:sets], sees=lambda cards: differences(cards) < 4)
    assert (habit.label, habit.found) == ("Sets that differ in all four features", 0)
    assert habit.drill == {"drill": [("number", "colour", "shading", "shape")]}


def test_a_narrower_blind_spot_is_named_by_its_features(boards):
    (habit,) = told(boards, sees=lambda cards: kind_of(cards) != ("colour", "shape"))
    assert habit.label == "Sets that differ in colour and shape"


def test_those_who_pick_at_random_are_told_of_none(boards):
    assert [told(boards[: 100 + 40 * seed], seed) for seed in range(20)] == [[]] * 20


def test_too_few_sets_tell_nothing(boards):
    assert told(boards[:99], sees=lambda cards: differences(cards) < 3) == []
