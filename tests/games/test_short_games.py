"""SET's `goal` and Quiddler's `first_hand`."""

import pytest

from tercet.games.engine.errors import Malformed
from tercet.games.quiddler.records import performance as quiddler_records
from tercet.games.registry.setup import set_up
from tercet.games.setgame.records import performance as set_records
from tercet.games.setgame.records.review import review
from tests.support import quiddler, sets


def test_set_ends_as_soon_as_someone_reaches_the_goal():
    game = sets.shuffled_game(goal=3, long_game=True)
    for seat in (0, 1, 1, 0):
        game.take_a_set(seat)
    assert game.result is None
    game.take_a_set(1)
    assert (game.result.scores, game.result.winners) == ((2, 3), (1,))
    assert [step.taken.seat for step in review(game.events).steps] == [0, 1, 1, 0, 1]


def test_a_lost_point_must_be_won_back_before_the_goal_is_reached():
    game = sets.shuffled_game(goal=3, mistake="point")
    game.slip(0)
    for _ in range(3):
        game.take_a_set(0)
    assert game.result is None


def test_a_goal_that_the_deck_cannot_give_leaves_the_usual_end():
    game = sets.shuffled_game(goal=20, mode="easy")
    game.finish_the_deal(0)
    assert game.result.winners == (0,)
    assert game.result.scores[0] <= 9


def test_alone_a_goal_is_a_time_in_a_category_of_its_own():
    game = sets.shuffled_game(seats=1, goal=8)
    for _ in range(8):
        game.take_a_set(0)
    played = set_records.performance(game.state, 0)
    assert (played.category, played.measure) == ("classic/1-seat/to-8", "seconds")
    assert played.completed
    assert not played.fell_short
    assert set_records.CATEGORIES.in_words(played.category) == "Full deck, alone, to 8 points"


@pytest.mark.parametrize(
    ("options", "sizes", "category"),
    [
        ({"first_hand": 5, "rounds": 3}, [5, 6, 7], "3-rounds/from-5/2-seats"),
        ({"first_hand": 9}, [9, 10], "2-rounds/from-9/2-seats"),
        ({"first_hand": 10, "rounds": 4}, [10], "1-round/from-10/2-seats"),
    ],
)
def test_quiddler_begins_with_the_first_hand_and_ends_at_ten_cards(options, sizes, category):
    game = quiddler.shuffled_game(**options).play_out([quiddler.QUIDDLER.bot(3)] * 2)
    assert [len(each.hands[0]) for each in game.events if each.type == "round_dealt"] == sizes
    assert quiddler_records.category(game.state.options, 2) == category


@pytest.mark.parametrize(
    ("game", "name", "values"), [("set", "goal", (2, 21)), ("quiddler", "first_hand", (2, 11))]
)
def test_a_length_out_of_range_is_refused_by_name(game, name, values):
    for value in values:
        with pytest.raises(Malformed, match=name):
            set_up(game, {name: value})
