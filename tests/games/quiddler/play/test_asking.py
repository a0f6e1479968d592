"""Asking the table to allow a word, and asking the dictionary."""

import pytest

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.roster import Absent, BotSeated, Paused, Resumed, TimeUp
from tests.support.quiddler import QUIDDLER, dealt, words


def asking(**options):
    game = dealt("t c a", "c a t", "d o g", deck="z", **options)
    game.draw(0)
    game.now = 5
    game.ask(0, "t c a")
    return game


def look_up(game, seat, text):
    return QUIDDLER.look_up(game.state, seat, text)


class TestAskingTheTable:
    def test_a_word_counts_for_everyone_once_all_the_others_agree(self):
        game = asking()
        game.answer(1)
        with pytest.raises(IllegalMove, match="dictionary"):
            game.throw(0, "z", "t c a")
        game.answer(2)
        game.throw(0, "z", "t c a")
        game.lay(1, "t c a")
        assert (game.laid[:2], game.allowed_words) == ((words("t c a"),) * 2, ("tca",))

    def test_one_refusal_denies_it_for_the_round(self):
        game = asking()
        game.answer(1)
        game.answer(2, agree=False)
        assert (game.request, game.allowed_words, game.denied_words) == (None, (), ("tca",))
        with pytest.raises(IllegalMove, match="said no"):
            game.ask(0, "t c a")

    def test_thirty_seconds_of_silence_deny_it_and_the_turn_clock_waits(self):
        game = asking(turn_seconds=20)
        game.answer(1)
        assert (game.deadline, game.turn_until) == (35, None)
        game.now = 35
        game.notice(TimeUp)
        assert (game.denied_words, game.turn, game.deadline) == (("tca",), 0, 50)

    def test_after_a_pause_the_table_has_its_thirty_seconds_again(self):
        game = asking(turn_seconds=20)
        game.notice(Paused)
        game.now = 100
        game.notice(Resumed)
        assert (game.deadline, game.turn_until) == (130, None)

    def test_over_days_it_waits(self):
        game = asking(pace="days")
        assert (game.deadline, game.awaited) == (None, {1, 2})

    def test_each_of_the_others_answers_once(self):
        game = asking()
        game.answer(1)
        for seat in (0, 1):
            with pytest.raises(IllegalMove, match="not waiting for your answer"):
                game.answer(seat)

    def test_the_absent_have_no_say_but_someone_must_agree(self):
        agreed, silent = asking(), asking()
        agreed.answer(1)
        silent.notice(Absent, seat=1)
        for game in (agreed, silent):
            game.notice(Absent, seat=2)
        assert (agreed.allowed_words, silent.denied_words) == (("tca",), ("tca",))

    def test_bots_are_not_asked(self):
        game = dealt("t c a", "d o g")
        game.notice(BotSeated, seat=1, seated=True)
        with pytest.raises(IllegalMove, match="no other person"):
            game.ask(0, "t c a")

    def test_there_is_one_request_at_a_time_and_ending_the_turn_withdraws_it(self):
        game = asking()
        with pytest.raises(IllegalMove, match="still deciding"):
            game.ask(0, "t c")
        game.throw(0, "z")
        with pytest.raises(IllegalMove, match="Nobody is asking"):
            game.answer(1)

    @pytest.mark.parametrize(
        ("seat", "word", "options", "why"),
        [
            (0, "s h i t", {"family": True}, "family"),
            (0, "in", {}, "two cards"),
            (0, "h i t", {}, "counts already"),
            (0, "z t", {}, "“z”"),
            (0, "t h s", {"challenges": True}, "nothing to ask"),
            (1, "g d o", {}, "not your turn"),
        ],
    )
    def test_what_cannot_be_asked(self, seat, word, options, why):
        with pytest.raises(IllegalMove, match=why):
            dealt("s h i t in", "d o g", **options).ask(seat, word)


class TestLookingUp:
    def test_anyone_may_when_it_is_not_their_turn(self):
        game = dealt("c a t", "d o g")
        entry = look_up(game, 1, " Cats ")
        assert (entry.word, entry.verdict, entry.base) == ("cats", "word", "cat")
        assert entry.definition
        assert look_up(game, None, "tca").verdict == "not_a_word"
        with pytest.raises(IllegalMove, match="not your turn"):
            look_up(game, 0, "cat")

    def test_the_tables_two_letter_words_are_always_at_hand(self):
        full = look_up(dealt("c a t", "d o g"), 0, "").two_letter_words
        everyday = look_up(dealt("c a t", "d o g", dictionary="everyday"), 0, "").two_letter_words
        assert "at" in everyday
        assert set(everyday) < set(full)

    @pytest.mark.parametrize("text", ["", "cat"])
    def test_with_challenges_nobody_may_until_the_round_is_scored(self, text):
        game = dealt("c a t", "d o g", challenges=True)
        game.lay(0, "c a t")
        game.lay(1)
        for seat in (0, None):
            with pytest.raises(IllegalMove, match="shut"):
                look_up(game, seat, text)
        game.get_ready(0, 1)
        assert look_up(game, 1, text).two_letter_words

    def test_over_days_the_words_just_scored_can_be_read_during_the_next_round(self):
        game = dealt("c a t", "d o g", challenges=True, pace="days")
        game.lay(0, "c a t")
        game.lay(1)
        game.get_ready(0, 1)
        entry = look_up(game, game.turn, "cat")
        assert (entry.base, entry.two_letter_words) == ("cat", ())
        with pytest.raises(IllegalMove, match="shut"):
            look_up(game, game.turn, "dog")
