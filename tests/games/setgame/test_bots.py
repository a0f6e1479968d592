"""Thinking times here are what bots say they would take. Nothing waits."""

from collections import Counter
from random import Random
from statistics import mean, quantiles

import pytest

from tercet.games.setgame.bots import LEVELS, bot_of_level
from tercet.games.setgame.cards import differences
from tercet.games.setgame.modes import CLASSIC
from tercet.games.setgame.play.moves import Claim, NoSet
from tercet.games.setgame.play.view import view
from tests.support.sets import CAP, dealt, is_set, shuffled_game


@pytest.fixture(scope="module")
def views():
    """Boards as they come up in play."""
    rng, seen = Random(0), []
    for seed in range(100):
        game = shuffled_game(seats=1, seed=str(seed))
        while game.state.phase == "play":
            seen.append(view(game.state, 0))
            game.play(0, LEVELS[5](seen[-1], rng))
    return seen


def plan(level, seen, rng):
    bot = bot_of_level(level)
    move = bot(seen, rng)
    return move, bot.thinking_time(seen, move, rng)


@pytest.mark.parametrize(
    ("level", "seconds"), [(1, 40), (2, 22), (3, 12), (3.5, 8.5), (4, 6), (5, 3)]
)
def test_each_level_takes_its_usual_time_with_a_spread(views, level, seconds):
    rng = Random(level)
    times = [plan(level, seen, rng)[1] for seen in views]
    assert mean(times) == pytest.approx(seconds, rel=0.08)
    deciles = quantiles(times, n=10)
    assert deciles[-1] > 3 * deciles[0] > seconds


def test_only_the_low_levels_slip(views):
    rng = Random(0)
    slips = [sum(not is_set(LEVELS[level](v, rng).cards) for v in views) for level in LEVELS]
    assert slips[0] > slips[1] > slips[2] > slips[3] == slips[4] == 0


def test_sets_with_more_features_alike_are_found_more_often(views):
    rng = Random(0)
    offered = Counter(differences(cards) for v in views for cards in CLASSIC.groups(v.board))
    found = Counter(differences(LEVELS[5](v, rng).cards) for v in views)
    shares = [found[kind] / offered[kind] for kind in (1, 2, 3, 4)]
    assert shares == sorted(shares, reverse=True)


def test_a_set_in_the_most_common_value_is_found_more_often():
    rng = Random(0)
    seen = view(dealt("1rfo 2rfo 3rfo 1ged 2ged 3ged 1rhs", only=True).state, 0)
    found = Counter(LEVELS[5](seen, rng).cards[0] for _ in range(1000))
    assert found["1rfo"] > 1.3 * found["1ged"]


def test_a_bot_agrees_promptly_when_there_is_no_set():
    game = dealt(CAP, auto_deal=False)
    assert plan(1, view(game.state, 1), Random(0)) == (NoSet(), 40)
    game.vote(0)
    move, seconds = plan(1, view(game.state, 1), Random(0))
    assert move == NoSet()
    assert seconds < 2


def test_a_bot_agrees_once_it_has_searched_its_usual_time_in_vain():
    game = dealt("1rfo 2gho 3peo " + CAP)
    game.now = 15
    game.vote(0)
    plans = [plan(1, view(game.state, 1), Random(seed)) for seed in range(200)]
    assert {seconds for move, seconds in plans if move == NoSet()} == {25}
    assert 0 < max(seconds for move, seconds in plans if isinstance(move, Claim)) <= 25
