"""SET's review, against the plain definition of a set."""

import pytest

from tercet.games.engine.roster import Paused, Resumed, Stopped
from tercet.games.setgame.records.review import review
from tests.support.sets import CAP, dealt, is_set, shuffled_game, triples


@pytest.mark.parametrize("seed", "abcde")
def test_every_board_is_shown_with_all_its_sets_and_who_took_which(seed):
    game, takes = shuffled_game(seats=3, seed=seed), []
    while game.phase == "play":
        game.now += 2
        seat, board = len(takes) % 3, game.board
        game.take_a_set(seat)
        takes.append((board, seat, 2, game.scores))
    steps = review(game.events).steps
    shown = [(list(s.board), s.taken.seat, s.seconds, list(s.scores)) for s in steps if s.taken]
    assert shown == takes
    for step in steps:
        sets = [sorted(cards) for cards in triples(step.board) if is_set(cards)]
        assert sorted(map(sorted, step.sets)) == sorted(sets)
        assert sorted(step.taken.cards) in sets if step.taken else not sets


def test_mistakes_and_extra_cards_belong_to_their_board_and_a_pause_is_not_counted():
    game = dealt(CAP, mistake="point", auto_deal=False)
    game.now = 3
    game.slip(1)
    game.notice(Paused)
    game.now = 100
    game.notice(Resumed)
    game.now = 104
    game.vote(0, 1)
    game.notice(Stopped)
    first, last = review(game.events).steps
    assert (first.extra_cards, first.seconds, first.scores) == ("vote", 7, (0, -1))
    assert [slip.seat for slip in first.mistakes] == [1]
    assert (len(last.board), last.mistakes, last.taken, last.extra_cards) == (15, (), None, None)
