from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tercet.games.engine.roster import Absent, AskHint, Back, Paused, Resumed
from tercet.games.setgame.cards import DECK, kind_of
from tercet.games.setgame.records import practice
from tercet.games.setgame.records.practice import permuted
from tercet.records.schedule import Schedule, with_games
from tests.support.sets import a_set, is_set, shuffled_game, triples


def kinds_on(board):
    return Counter(kind_of(cards) for cards in triples(board) if is_set(cards))


def finished(game, seconds=3):
    while game.phase == "play":
        game.now += seconds
        game.take_a_set(0)
    return game


def slow_boards(game, seat=0):
    return [each.position["board"] for each in practice.exercises(finished(game).events, seat)]


def take_after(game, seconds, seat=0):
    board = game.board
    game.now += seconds
    game.take_a_set(seat)
    return board


@given(st.lists(st.sampled_from(DECK), min_size=3, max_size=21, unique=True), st.text("0af"))
def test_a_permuted_board_has_the_same_number_and_kinds_of_sets(board, seed):
    disguised = permuted(tuple(board), seed)
    assert len(set(disguised) & set(DECK)) == len(board)
    assert kinds_on(disguised) == kinds_on(board)


def test_values_features_and_places_all_change():
    # The one set differs in everything, and the other two cards only in number.
    board = ("1rfo", "2ghd", "3pes", "1rhs", "2rhs")
    boards = [permuted(board, str(seed)) for seed in range(60)]
    pairs = [tuple(card for card in each if card not in a_set(each)) for each in boards]
    assert len(set(map(frozenset, boards))) > 55
    assert len({kind_of(pair) for pair in pairs}) == 4
    assert {each.index(pair[0]) for each, pair in zip(boards, pairs, strict=True)} == {0, 1, 2, 3}


@pytest.mark.parametrize("weak", [("colour", "shape"), ("number", "colour", "shading", "shape")])
def test_a_player_who_is_slow_on_one_kind_is_given_mostly_that_kind(weak):
    rng, schedule, offered = Random(1), Schedule(), Counter()
    for number in range(20):
        game = shuffled_game(seats=1, seed=f"deal {number}")
        while game.phase == "play":
            sets = list(filter(is_set, triples(game.board)))
            offered.update(map(kind_of, sets))
            means = [20 if kind_of(cards) == weak else 5 for cards in sets]
            times = [mean * rng.lognormvariate(0, 0.4) for mean in means]
            game.now += min(times)
            game.claim(0, sets[times.index(min(times))])
        found = {str(number): practice.exercises(game.events, 0)}
        schedule = with_games(schedule, found, list(found), now=0)
    boards = [practice.question(each.position, "5eed").board for each in schedule.due(0)[:10]]
    posed = sum(map(kinds_on, boards), Counter())
    assert offered[weak] / offered.total() < 0.3
    assert posed[weak] / posed.total() > 0.7


def test_a_slow_board_is_kept_but_not_one_that_was_walked_away_from():
    game = shuffled_game(seats=1)
    slow = take_after(game, 30)
    take_after(game, 600)
    (kept,) = practice.exercises(finished(game).events, 0)
    assert (kept.position["board"], kept.cost, kept.quick_seconds) == (slow, 27, 4)


@pytest.mark.parametrize(("going", "coming"), [(Paused, Resumed), (Absent, Back)])
def test_a_board_with_a_pause_or_an_absence_is_left_out(going, coming):
    game, who = shuffled_game(), {"seat": 0} if going is Absent else {}
    game.notice(going, **who)
    game.now += 20
    game.notice(coming, **who)
    take_after(game, 20)
    assert slow_boards(game) == []


def test_a_hint_or_a_wrong_no_set_marks_a_board_however_soon():
    game = shuffled_game(seats=1)
    game.play(0, AskHint())
    hinted = take_after(game, 1)
    passed_over = game.board
    game.vote(0)
    assert slow_boards(game) == [hinted, passed_over]


def test_a_rivals_slow_take_counts_unless_the_player_was_locked_out():
    game = shuffled_game()
    both_slow = take_after(game, 30, seat=1)
    game.slip(0)
    take_after(game, 30, seat=1)
    assert slow_boards(game) == [both_slow]


def test_a_slip_alone_does_not_excuse_a_slow_board():
    game = shuffled_game(seats=1)
    game.slip(0)
    slow = take_after(game, 30)
    assert slow_boards(game) == [slow]


def test_other_decks_give_no_boards():
    game = shuffled_game(seats=1, mode="easy")
    take_after(game, 30)
    assert slow_boards(game) == []
