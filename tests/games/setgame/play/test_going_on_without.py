"""The view and the review say whom a vote passed over."""

from tercet.games.engine.roster import Absent, Left
from tercet.games.setgame.records.review import review
from tests.support.sets import dealt, shuffled_game

TWO_SETS = "1rfo 2rfo 3rfo 1gfd 2gfd 3gfd"


def test_extra_cards_name_the_absent_until_the_next_set():
    game = dealt(TWO_SETS, seats=3)
    game.vote(0, 1)
    game.notice(Absent, seat=2)
    assert (len(game.board), game.went_on_without) == (15, [2])
    game.take_a_set(0)
    assert game.went_on_without == []
    assert [step.went_on_without for step in review(game.events).steps[:2]] == [(2,), ()]


def test_a_deal_that_ends_on_someone_names_them():
    game = dealt(TWO_SETS, seats=3, only=True)
    game.vote(0, 1)
    game.notice(Absent, seat=2)
    assert (game.phase, game.went_on_without) == ("over", [2])
    assert review(game.events).steps[-1].went_on_without == (2,)


def test_someone_who_agreed_or_left_was_not_passed_over():
    game = dealt(TWO_SETS, seats=3)
    game.vote(1)
    game.notice(Absent, seat=1)
    game.notice(Absent, seat=2)
    game.notice(Left, seat=2)
    game.vote(0)
    assert (len(game.board), game.went_on_without) == (15, [])


def test_the_next_deal_names_those_who_were_not_ready():
    game = shuffled_game(long_game=True, mode="easy")
    game.finish_the_deal(0)
    game.get_ready(0)
    game.notice(Absent, seat=1)
    assert (game.deal, game.went_on_without) == (2, [1])
