"""Sums, bonuses and challenges."""

import pytest

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.roster import Absent, BotSeated
from tests.support.quiddler import dealt, words


def played(*hands, **options):
    """A round in which the first player goes out. A hand is "its words / its other cards"."""
    game = dealt(*(hand.replace(",", "").replace("/", "") for hand in hands), **options)
    for seat, hand in enumerate(hands):
        game.lay(seat, hand.partition("/")[0])
    return game


def bonuses(game):
    return [line.bonus for line in game.lines]


class TestTheSum:
    @pytest.mark.parametrize(
        ("word", "points"),
        [
            ("qu i d d l er", 31),
            ("in qu i r in g", 36),
            ("in q u i r in g", 46),
            ("q u i t e", 26),
            ("qu i t e", 16),
        ],
    )
    def test_a_word_scores_its_cards(self, word, points):
        game = played(word, "/ e e", bonuses="none", allowed_words=["quiddler"])
        assert game.scores == (points, -4)

    @pytest.mark.parametrize(("floor", "score"), [(False, -10), (True, 0)])
    def test_cards_left_in_hand_are_subtracted(self, floor, score):
        assert played("d o g", "a t / q", floor_at_zero=floor).scores[1] == score

    def test_bonuses_are_added_after_the_floor(self):
        line = played("d o g", "a t, i t / q z", floor_at_zero=True).lines[1]
        assert (line.cards, line.bonus, line.score) == (0, 10, 10)


class TestBonuses:
    def test_a_tie_goes_to_nobody_and_length_is_counted_in_letters(self):
        game = played("th in", "c a t")
        most, longest = game.sheet[0].most_words, game.sheet[0].longest_word
        assert (most.winner, most.leaders) == (None, (0, 1))
        assert (longest.winner, longest.best) == (0, 4)
        assert game.scores == (26, 13)

    def test_one_player_can_have_both_and_does_not_tie_with_themselves(self):
        assert bonuses(played("c a t, d o g", "a t")) == [20, 0]

    def test_a_tie_at_the_top_does_not_pass_it_down(self):
        assert bonuses(played("c a t", "d o g", "a t")) == [0, 0, 0]

    @pytest.mark.parametrize(
        ("rule", "given"),
        [("both", [10, 10]), ("longest", [10, 0]), ("most", [0, 10]), ("none", [0, 0])],
    )
    def test_a_table_chooses_which_it_plays_for(self, rule, given):
        assert bonuses(played("r o a d", "a t, i t", bonuses=rule)) == given

    def test_a_refused_word_leaves_no_bonus_behind(self):
        game = dealt("c a t", "o g d e a", deck="z z")
        game.lay(0, "c a t")
        game.draw(1)
        with pytest.raises(IllegalMove, match="ogdea"):
            game.throw(1, "z", "o g d e a")
        game.throw(1, "z", "d o")
        assert bonuses(game) == [10, 0]


class TestChallenges:
    def test_a_non_word_that_nobody_challenges_counts(self):
        game = played("t c a", "d o g", challenges=True)
        game.get_ready(0)
        assert (game.phase, game.scores) == ("challenge", (0, 0))
        game.get_ready(1)
        assert (game.phase, game.scores, game.ready) == ("review", (13, 13), (False, False))

    def test_a_non_word_counts_as_left_in_hand_and_earns_no_bonus_but_going_out_stands(self):
        game = played("t c a e", "d o g", challenges=True)
        game.challenge(1, 0)
        game.get_ready(0, 1)
        assert (game.out, game.lines[0].struck, game.scores) == (0, words("t c a e"), (-15, 33))

    def test_other_cards_are_still_subtracted_when_the_last_word_falls(self):
        game = played("d o g", "a t, c t / q", challenges=True, bonuses="none")
        game.challenge(0, 1, word=1)
        game.get_ready(0, 1)
        assert game.scores == (13, 5 - 11 - 15)

    def test_a_bonus_needs_a_word(self):
        game = played("t c a", "/ x x z", challenges=True)
        game.challenge(1, 0)
        game.get_ready(0, 1)
        assert (bonuses(game), game.sheet[0].most_words.leaders) == ([0, 0], ())

    def test_a_challenger_loses_a_real_words_points_after_floor_and_bonuses(self):
        game = played("qu i z", "a t, i t / q", challenges=True, floor_at_zero=True)
        game.challenge(1, 0)
        game.get_ready(0, 1)
        line = game.lines[1]
        assert (line.cards, line.bonus, line.lost, game.scores) == (0, 10, 25, (35, -15))

    def test_each_word_of_another_player_can_be_challenged_once(self):
        game = played("c a t", "d o g", "a t", challenges=True)
        game.challenge(1, 0)
        for challenger, seat, word, why in [
            (2, 0, 0, "already"),
            (1, 1, 0, "your own"),
            (1, 0, 1, "no word number 1"),
            (1, 0, -1, "no word number -1"),
            (1, 5, 0, "Seat 5"),
        ]:
            with pytest.raises(IllegalMove, match=why):
                game.challenge(challenger, seat, word)

    def test_they_wait_for_the_last_turns_and_need_the_house_rule(self):
        early = dealt("t c a", "d o g", challenges=True)
        early.lay(0, "t c a")
        for game in (early, played("c a t", "d o g")):
            with pytest.raises(IllegalMove, match="after the last turns"):
                game.challenge(1, 0)

    def test_a_word_still_needs_two_cards(self):
        with pytest.raises(IllegalMove, match="two cards"):
            played("in, a t", "d o g", challenges=True)

    def test_the_phase_waits_for_a_bot_but_not_for_the_absent(self):
        game = played("c a t", "d o g", "a t", challenges=True)
        game.notice(BotSeated, seat=1, seated=True)
        game.notice(Absent, seat=2)
        game.get_ready(0)
        assert (game.phase, game.awaited) == ("challenge", {1})
        game.get_ready(1)
        assert game.phase == "review"

    def test_over_days_the_phase_waits_for_everyone(self):
        game = played("c a t", "d o g", challenges=True, pace="days")
        game.get_ready(0)
        assert (game.round, game.awaited, game.deadline) == (1, {1}, None)
        game.get_ready(1)
        assert (game.round, game.phase) == (2, "draw")
