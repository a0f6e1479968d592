"""The turn clock, and the drafts that are laid when it runs out."""

import pytest

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.roster import Paused, Resumed, TimeUp
from tests.support.quiddler import cards, dealt, words


def run_out(game):
    game.now = game.deadline
    game.notice(TimeUp)


def last_turn(hand, draws, **options):
    game = dealt("b e", hand, deck=f"y {draws}", turn_seconds=20, **options)
    game.lay(0, "b e")
    return game


class TestTheClock:
    def test_each_turn_has_its_time_and_drawing_adds_none(self):
        game = dealt("c a t", "d o g", deck="z", turn_seconds=20)
        game.now = 5
        game.draw(0)
        assert game.deadline == 20
        game.throw(0, "z")
        assert (game.deadline, game.turn_until) == (25, 25)

    def test_running_out_draws_from_the_deck_and_discards_that_card(self):
        game = dealt("c a t", "d o g", deck="e", turn_seconds=20)
        game.arrange(0, "a t")
        run_out(game)
        assert (game.seen_by(0).hand, game.discard) == (cards("c a t"), "e")
        assert (game.out, game.turn, game.history[0].timed_out) == (None, 1, True)

    def test_a_card_that_was_drawn_already_is_the_one_discarded(self):
        game = dealt("c a t", "d o g", up="e", turn_seconds=20)
        game.draw(0, "discard")
        run_out(game)
        assert (game.pile, game.deck) == (("e",), 111)

    def test_after_a_pause_it_starts_again_in_full(self):
        game = dealt("c a t", "d o g", turn_seconds=20)
        game.notice(Paused)
        assert game.deadline is None
        game.now = 100
        game.notice(Resumed)
        assert game.deadline == 120

    def test_none_runs_between_rounds(self):
        game = last_turn("d o g", "e")
        game.lay(1)
        game.notice(Paused)
        game.notice(Resumed)
        assert (game.phase, game.deadline) == ("review", None)


class TestALastTurnThatRunsOut:
    def test_with_challenges_unchecked_words_are_laid_too(self):
        game = last_turn("d o g x k in", "e", challenges=True)
        game.arrange(1, "d o g, x k, in")
        run_out(game)
        assert (game.laid[1], game.discard) == (words("d o g, x k"), "in")

    def test_valid_words_are_laid_and_the_dearest_leftover_is_discarded(self):
        game = last_turn("d o g x k in", "e")
        game.arrange(1, "d o g, x k, in")
        run_out(game)
        assert (game.laid[1], game.discard) == (words("d o g"), "x")
        assert game.seen_by(1).hand == cards("k in e")

    def test_with_no_leftover_the_cheapest_word_is_broken_up(self):
        game = last_turn("d o g a", "t")
        game.draw(1)
        game.arrange(1, "a t, d o g")
        run_out(game)
        assert (game.laid[1], game.discard, game.lines[1].unused) == (words("d o g"), "t", ("a",))

    def test_with_no_draft_nothing_is_laid(self):
        game = last_turn("d o g", "e")
        run_out(game)
        assert (game.laid[1], game.discard, game.scores[1]) == ((), "g", -9)


class TestDrafts:
    def test_one_is_private_marked_and_can_be_made_while_waiting(self):
        game = dealt("c a t", "d o g x k in e a")
        before = game.seen_by(0), game.seen_by(None)
        game.arrange(1, "d o g, x k, in", loose="a e")
        view = game.seen_by(1)
        assert [word.verdict for word in view.draft] == ["word", "not_a_word", "one_card"]
        assert view.loose == cards("a e")
        assert (game.seen_by(0), game.seen_by(None)) == before

    def test_with_challenges_it_has_no_marks(self):
        game = dealt("c a t", "d o g", challenges=True)
        game.arrange(0, "c a t")
        assert [word.verdict for word in game.seen_by(0).draft] == [None]

    def test_it_holds_only_cards_in_hand(self):
        with pytest.raises(IllegalMove, match="another “t”"):
            dealt("c a t", "d o g").arrange(0, "a t", loose="t")

    def test_a_word_falls_apart_when_one_of_its_cards_is_discarded(self):
        game = dealt("c a t g o", "d o g", deck="z")
        game.arrange(0, "c a t, g o")
        game.draw(0)
        game.throw(0, "c")
        view = game.seen_by(0)
        assert ([word.cards for word in view.draft], view.loose) == ([("g", "o")], cards("a t z"))

    def test_it_ends_with_the_lay_down(self):
        game = dealt("c a t", "d o g")
        game.arrange(1, "d o")
        game.lay(0, "c a t")
        with pytest.raises(IllegalMove, match="on the table"):
            game.arrange(0, "")
        game.lay(1)
        game.get_ready(0, 1)
        assert game.state.round.drafts == {}
