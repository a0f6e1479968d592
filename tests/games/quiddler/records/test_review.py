"""Quiddler's reviews, against searches that try every order of the cards."""

from functools import cache
from itertools import chain, permutations
from random import Random

import pytest

from tercet.games.engine.roster import Stopped
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.cards import DECK, points, without
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.solitaire.game import SolitaireGame
from tercet.games.quiddler.solitaire.review import best_possible
from tercet.games.quiddler.solitaire.state import Finish, Spell, Undo
from tercet.games.quiddler.words.offered import FAMILIAR
from tests.support.quiddler import CHILD, QUIDDLER, Story, dealt, shuffled_game

SOLITAIRE = SolitaireGame(lexicon())


@cache
def is_offered(word, max_grade=1000):
    grade = lexicon().grade(word)
    return grade is not None and grade <= max_grade and not lexicon().is_rude(word)


def orders(items):
    return chain(*(permutations(items, size) for size in range(2, len(items) + 1)))


def leftovers(cards, max_grade):
    """Whatever can remain of these cards after laying words."""
    yield cards
    for word in orders(cards):
        if is_offered("".join(word), max_grade):
            yield from leftovers(without(cards, word), max_grade)


def best_by_trial(turn, max_grade):
    plays = [
        (turn.last_turn or not left, points(kept) - 2 * points(left))
        for kept in (without(turn.hand, [discard]) for discard in turn.hand)
        for left in leftovers(kept, max_grade)
    ]
    return max(plays)


def turns_of(game):
    if not game.result:
        game.notice(Stopped)
    return QUIDDLER.review(game.events).turns


@pytest.mark.parametrize("seed", "abc")
def test_each_turn_has_the_best_play_of_its_hand(seed):
    game = shuffled_game(seats=3, seed=seed, rounds=3, bonuses="none").play_out([CHILD] * 3)
    review = QUIDDLER.review(game.events)
    assert review.scores[-1] == game.result.scores
    assert len(review.turns) == sum(event.type == "discarded" for event in game.events)
    for turn in review.turns:
        best = turn.best or turn.familiar
        for play, max_grade in ((turn.familiar, FAMILIAR), (best, 1000)):
            playable, score = best_by_trial(turn, max_grade)
            assert play.playable == playable
            # A lay-down may give up points to keep a card from the next player.
            assert play.score == score or (playable and play.score < score and not turn.play.exact)
        assert sorted([*chain(*best.words), *best.unused, best.discard]) == sorted(turn.hand)
        assert all(is_offered("".join(word)) for word in best.words)
        assert turn.could_go_out == (best.playable and not turn.last_turn)
        if turn.laid:
            assert turn.laid.score == review.sheet[turn.round - 1].lines[turn.seat].cards
            assert turn.points_left == max(0, best.score - turn.laid.score)


def test_a_missed_way_out_and_points_left_on_the_table():
    game = dealt("c a t", "d o g", deck="v v j", up="q", rounds=1)
    game.lay(0)
    game.lay(1, "d o g")
    game.lay(0, "a t")
    missed, _, last = turns_of(game)
    assert (missed.could_go_out, missed.laid, missed.points_left) == (True, None, 0)
    assert (last.laid.score, last.familiar.score, last.familiar_points_left) == (-3, 13, 16)


def test_nobody_could_have_gone_out_when_the_rules_forbid_it():
    game = dealt("c a t", "d o g", first_turn_out=False)
    game.lay(0)
    assert not turns_of(game)[0].could_go_out


def test_the_tables_own_words_are_offered_and_rude_ones_never():
    game = dealt("z x v k", "f u c k", deck="j j", up="q", allowed_words=("zxvk", "fuck"))
    game.pass_turns(0, 1)
    own, rude = turns_of(game)
    assert own.best.words == (("z", "x", "v", "k"),)
    assert not rude.could_go_out


@cache
def score_by_trial(columns):
    scores = [-points(chain(*columns))]
    for order in orders([index for index, column in enumerate(columns) if column]):
        word = [columns[index][-1] for index in order]
        if is_offered("".join(word)):
            rest = tuple(c[:-1] if index in order else c for index, c in enumerate(columns))
            scores.append(points(word) + score_by_trial(rest))
    return max(scores)


@pytest.mark.parametrize("seed", range(30))
def test_the_best_possible_score_is_what_trying_everything_finds(seed):
    rng = Random(seed)
    cards = iter(rng.sample(DECK, 15))
    columns = tuple(tuple(next(cards) for _ in range(rng.choice([1, 2, 2, 3]))) for _ in range(5))
    assert best_possible(columns, lexicon().vocabulary()).score == score_by_trial(columns)


@pytest.mark.parametrize("dictionary", ["full", "everyday"])
def test_the_way_to_a_dailys_best_score_can_be_played(dictionary):
    options = QuiddlerOptions(daily="2026-03-01", dictionary=dictionary)
    given_up, game = (Story(SOLITAIRE.start(options, 1, "seed", 0), SOLITAIRE) for _ in range(2))
    given_up.play(0, Finish())
    best = SOLITAIRE.review(given_up.events).best
    game.play(0, Spell(columns=best.way[0]))
    game.play(0, Undo())
    for columns in best.way:
        game.play(0, Spell(columns=columns))
    if not game.result:
        game.play(0, Finish())
    assert (game.result.scores, game.words) == ((best.score,), best.words)
    first, undone, *spelled, last = SOLITAIRE.review(game.events).steps
    assert (undone.move, last.move, last.score) == ("undone", "finished", best.score)
    assert spelled[0] == first
    assert tuple(step.word for step in spelled) == best.words
