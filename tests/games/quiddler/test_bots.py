from collections import Counter, defaultdict
from itertools import chain
from random import Random
from statistics import mean

import pytest

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.bots.bot import Blend, QuiddlerBot
from tercet.games.quiddler.bots.casual import Casual
from tercet.games.quiddler.cards import DECK, letters, without
from tercet.games.quiddler.judge.rivals import unseen_cards
from tercet.games.quiddler.play.moves import Challenge, NextRound
from tercet.games.quiddler.solver import words_in
from tests.support.quiddler import CHILD, QUIDDLER, cards, dealt, shuffled_game

LEVELS = range(1, 6)


def choice(level, game, seat, seed=0):
    return QUIDDLER.bot(level)(game.seen_by(seat), Random(seed))


def spelt(move):
    return sorted(map(letters, move.words or ()))


def last_turn(hand, against, draws="q", **options):
    """The second seat has drawn its last card."""
    game = dealt(against.replace(",", ""), hand, deck=f"j {draws}", **options)
    game.lay(0, against)
    game.draw(1)
    return game


@pytest.mark.parametrize("level", LEVELS)
class TestEveryLevel:
    def test_it_waits_for_its_turn_and_gets_ready_once(self, level):
        game = dealt("c a t", "d o g")
        assert choice(level, game, 1) is None
        game.lay(0, "c a t")
        game.lay(1)
        assert choice(level, game, 1) == NextRound()
        game.get_ready(1)
        assert choice(level, game, 1) is None

    def test_it_never_lays_a_rude_word(self, level):
        game = last_turn("f u c k", against="a t")
        assert not any("fuck" in spelt(choice(level, game, 1, seed)) for seed in range(5))

    def test_its_words_can_be_looked_up(self, level):
        game = shuffled_game().play_out([QUIDDLER.bot(level)] * 2)
        laid = [letters(w) for round in game.sheet for line in round.lines for w in line.words]
        undefined = [word for word in laid if not lexicon().define(word)]
        assert len(laid) > 10
        assert len(undefined) <= (level == 5)

    def test_it_takes_a_human_moment(self, level):
        game, bot, rng = dealt("c a t", "d o g"), QUIDDLER.bot(level), Random(level)
        for shortest, longest in [(0.8, 1.2), (1, 2.5)]:
            move = choice(level, game, 0)
            assert shortest <= bot.thinking_time(game.seen_by(0), move, rng) <= longest
            game.play(0, move)

    def test_it_challenges_only_non_words_and_low_levels_overlook_some(self, level):
        game = dealt("q a t t c a", "d o g", challenges=True)
        game.lay(0, "q a t, t c a")
        game.lay(1)
        moves = {choice(level, game, 1, seed) for seed in range(40)}
        assert moves == {Challenge(seat=0, word=1), *[NextRound()] * (level < 4)}
        assert choice(level, game, 0) == NextRound()
        game.challenge(1, 0, word=1)
        assert choice(level, game, 1) == NextRound()


class TestForAChild:
    @pytest.mark.parametrize(("level", "fewest_turns"), [(1, 4), (2, 3), (3, 2)])
    def test_low_levels_leave_several_turns_a_round(self, level, fewest_turns):
        def dawdler(view, rng):
            move = CHILD(view, rng)
            goes_out = move.type == "discard" and view.out is None
            return move.model_copy(update={"words": None}) if goes_out else move

        game = shuffled_game().play_out([dawdler, QUIDDLER.bot(level)])
        turns, round = Counter(), 0
        for event in game.events:
            round += event.type == "round_dealt"
            turns[round] += event.type == "turn_begun" and event.seat == 0
        assert min(turns[round] for round in range(1, 9)) >= fewest_turns

    def test_level_1_uses_short_familiar_words_and_can_be_beaten_with_them(self):
        players = [CHILD, QUIDDLER.bot(1)]
        games = [shuffled_game(seed=seed).play_out(players, seed) for seed in "abcde"]
        laid = {letters(w) for game in games for round in game.sheet for w in round.lines[1].words}
        assert mean(lexicon().grade(word) == 10 and len(word) <= 4 for word in laid) > 0.85
        assert max(map(lexicon().grade, laid)) <= 35
        assert sum(game.result.winners == (0,) for game in games) >= 3


@pytest.mark.parametrize("level", [1, 1.5, 2, 3, 4])
class TestBelowTheTop:
    def test_it_keeps_no_cards_that_plainly_spell_a_word(self, level):
        game = last_turn("s o i a m r er s d i", against="b e", draws="v")
        plain = lexicon().vocabulary(max_grade=35, defined=True)
        for seed in range(20):
            move = choice(level, game, 1, seed)
            kept = without(game.seen_by(1).hand, [move.card, *chain(*move.words)])
            assert words_in(kept, plain) == []

    def test_it_lays_a_longer_word_in_place_of_two_short_ones(self, level):
        game = last_turn("m e a t", against="b e")  # Or ME and AT.
        laid = Counter(len(spelt(choice(level, game, 1, seed))[0]) for seed in range(20))
        assert (laid[2], laid.most_common(1)[0][0]) == (0, 4)


def test_a_blend_keeps_one_style_for_a_round_and_uses_each_for_its_share():
    styles = defaultdict(set)

    class Noted(Casual):
        def source(self, view, rng):
            styles[seed, view.round].add(self.max_grade)
            return super().source(view, rng)

        def turn(self, view, rng):
            styles[seed, view.round].add(self.max_grade)
            return super().turn(view, rng)

    bot = QuiddlerBot(lexicon(), Blend(Noted(lexicon(), 35), Noted(lexicon(), 60), share=0.25))
    for seed in "abcdefghij":
        shuffled_game(seed=seed).play_out([bot, bot])
    rounds = Counter(map(tuple, styles.values()))
    assert rounds.keys() == {(35,), (60,)}
    assert 0.1 < rounds[60,] / rounds.total() < 0.4


class TestLevel5:
    def test_it_knows_every_word_of_the_tables_dictionary(self):
        assert "qat" in spelt(choice(5, last_turn("a t v", against="b e"), 1))
        everyday = last_turn("a t v", against="b e", dictionary="everyday")
        assert spelt(choice(5, everyday, 1)) == ["vat"]

    @pytest.mark.parametrize(("up", "source"), [("z", "discard"), ("v", "deck")])
    def test_it_takes_a_discard_only_if_the_deck_promises_less(self, up, source):
        assert choice(5, dealt("o o e", "d o g", up=up, dictionary="everyday"), 0).source == source

    def test_it_passes_over_a_discard_that_fits_but_is_cheap(self):
        assert choice(5, dealt("a t e", "d o g", up="s"), 0).source == "deck"

    @pytest.mark.parametrize(
        ("against", "bonuses", "count"),
        [
            ("b e, m y, u p", "both", 1),
            ("r e s p e c t s, b y", "both", 3),
            ("b e, m y", "most", 3),
            ("b e, m y", "longest", 1),
        ],
    )
    def test_it_plays_for_the_bonus_that_can_be_had(self, against, bonuses, count):
        game = last_turn("n a t i o n", against, draws="i", bonuses=bonuses)
        game.play(1, choice(5, game, 1))
        assert (len(game.laid[1]), game.lines[1].bonus) == (count, 10)

    def test_it_remembers_what_a_rival_picked_up(self):
        game = dealt("c a t", "d o g", up="z")
        game.draw(0, "discard")
        game.throw(0, "c")
        assert sorted(without(DECK, unseen_cards(game.seen_by(1)))) == sorted(cards("d o g c z"))
