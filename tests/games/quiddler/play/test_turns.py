"""Dealing, turns, going out, last turns, and what counts as a word."""

import pytest
from pydantic import ValidationError

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.roster import Absent, BotSeated, Joined, Paused, Stopped
from tercet.games.quiddler.play.options import QuiddlerOptions
from tests.support.quiddler import QUIDDLER, cards, dealt, shuffled_game, words


class TestDealing:
    def test_hands_grow_from_three_to_ten_and_the_deal_moves_round_the_table(self):
        game = shuffled_game(seats=3).play_out([QUIDDLER.bot(4)] * 3)
        deals = [event for event in game.events if event.type == "round_dealt"]
        starters = [game.events[game.events.index(deal) + 1].seat for deal in deals]
        assert [set(map(len, deal.hands)) for deal in deals] == [{size} for size in range(3, 11)]
        assert [len(deal.deck) for deal in deals] == [117 - 3 * size for size in range(3, 11)]
        assert [deal.dealer for deal in deals] == [2, 0, 1, 2, 0, 1, 2, 0]
        assert starters == [0, 1, 2, 0, 1, 2, 0, 1]
        assert len({deal.deck[-10:] for deal in deals}) == 8

    def test_a_seed_fixes_the_deal(self):
        first, same, other = (shuffled_game(seed=seed).state.round for seed in "aab")
        assert first == same != other

    def test_a_latecomer_is_not_dealt_in(self):
        with pytest.raises(IllegalMove, match="watch"):
            shuffled_game().notice(Joined)


class TestATurn:
    def test_a_card_from_the_deck_is_seen_only_by_its_player(self):
        game = dealt("c a t", "d o g", deck="z")
        game.draw(0)
        assert (game.seen_by(0).hand, game.seen_by(0).drawn) == (cards("c a t z"), "z")
        assert '"z"' not in game.seen_by(1).model_dump_json()
        game.throw(0, "c")
        assert (game.turn, game.phase, game.discard, game.deck) == (1, "draw", "c", 110)

    def test_everyone_sees_what_was_taken_from_the_pile_and_it_may_go_straight_back(self):
        game = dealt("c a t", "d o g", up="x")
        game.draw(0, "discard")
        assert (game.history[-1].took, game.discard) == ("x", None)
        game.throw(0, "x")
        assert (game.seen_by(0).hand, game.discard) == (cards("c a t"), "x")

    def test_it_is_one_draw_and_then_one_discard_in_turn(self):
        game = dealt("c a t", "d o g")
        with pytest.raises(IllegalMove, match="not your turn"):
            game.draw(1)
        with pytest.raises(IllegalMove, match="Draw a card first"):
            game.throw(0, "c")
        game.draw(0)
        with pytest.raises(IllegalMove, match="drawn already"):
            game.draw(0, "discard")
        with pytest.raises(IllegalMove, match="not your turn"):
            game.throw(1, "d")
        with pytest.raises(IllegalMove, match="still being played"):
            game.get_ready(0)

    def test_when_the_deck_runs_out_all_discards_but_the_top_one_are_the_new_deck(self):
        game = dealt("c a t", "d o g", up="v", deck="x y z", only=True)
        game.pass_turns(0, 1, 0)
        assert (game.pile, sorted(game.state.round.deck)) == (("z",), ["v", "x", "y"])

    def test_nothing_moves_during_a_pause(self):
        game = dealt("c a t", "d o g")
        game.notice(Paused)
        with pytest.raises(IllegalMove, match="paused"):
            game.draw(0)


class TestGoingOut:
    @pytest.mark.parametrize(
        ("hand", "card", "laying", "named"),
        [
            ("c a t", "z", "d o g", "“d”"),
            ("c a t", "q", "c a t", "“q”"),
            ("c a t", "z", "t a t", "another “t”"),
            ("c a t", "t", "c a t", "another “t”"),
            ("c a t", "z", "t c a", "“tca” is not in"),
            ("in a t", "z", "in, a t", "“in” .* two cards"),
            ("c a t", "z", "a t", "Left over: c"),
            ("th i n", "z", "t h i n", "“t”"),
        ],
    )
    def test_a_refusal_names_its_cause_and_costs_nothing(self, hand, card, laying, named):
        game = dealt(hand, "e e e", deck="z")
        game.draw(0)
        with pytest.raises(IllegalMove, match=named):
            game.throw(0, card, laying)
        assert (game.turn, game.phase, game.seen_by(0).hand) == (0, "discard", cards(f"{hand} z"))

    def test_nobody_has_to(self):
        game = dealt("c a t", "d o g")
        game.lay(0)
        game.lay(1, "")
        assert (game.out, game.turn) == (None, 0)

    def test_each_other_player_has_one_last_turn_even_if_they_go_out_too(self):
        game = dealt("a t q", "c a t", "d o g", "x x z")
        game.lay(0)
        game.lay(1, "c a t")
        game.lay(2, "d o g")
        game.lay(3)
        assert (game.out, game.phase, game.turn) == (1, "draw", 0)
        game.lay(0, "a t")
        assert game.laid == (words("a t"), words("c a t"), words("d o g"), ())
        assert [line.unused for line in game.lines] == [("q",), (), (), cards("x x z")]
        with pytest.raises(IllegalMove, match="round is over"):
            game.draw(1)

    def test_the_last_discard_counts_for_nothing(self):
        game = dealt("c a t", "d o q", deck="e g")
        game.lay(0, "c a t")
        game.draw(1)
        game.throw(1, "q", "d o g")
        assert game.scores == (13, 13)

    def test_a_table_can_forbid_it_on_each_players_first_turn(self):
        game = dealt("c a t", "d o g", deck="z z", first_turn_out=False)
        for seat, word in enumerate(["c a t", "d o g"]):
            game.draw(seat)
            assert not game.may_go_out
            with pytest.raises(IllegalMove, match="first turn"):
                game.throw(seat, "z", word)
            game.throw(seat, "z")
        game.lay(0, "c a t")
        assert game.out == 0


class TestWords:
    @pytest.mark.parametrize("laying", ["i n", "i n, i n", "c o l o u r", "c o l o r", "n th"])
    def test_these_count(self, laying):
        game = dealt(laying.replace(",", ""), "e e")
        game.lay(0, laying)
        assert game.laid[0] == words(laying)

    @pytest.mark.parametrize("word", ["l o n d o n", "u s a", "e t c", "k b"])
    def test_names_and_abbreviations_do_not(self, word):
        with pytest.raises(IllegalMove, match="dictionary"):
            dealt(word, "e e").lay(0, word)

    @pytest.mark.parametrize(
        ("word", "rule", "why"),
        [
            ("q a t", {"dictionary": "everyday"}, "dictionary"),
            ("s h i t", {"family": True}, "family"),
            ("s h i t", {"family": True, "allowed_words": ["shit"]}, "family"),
            ("s h i t", {"family": True, "challenges": True}, "family"),
        ],
    )
    def test_house_rules_narrow_them(self, word, rule, why):
        dealt(word, "e e").lay(0, word)
        with pytest.raises(IllegalMove, match=why):
            dealt(word, "e e", **rule).lay(0, word)


class TestBetweenRounds:
    def scored(self, **options):
        game = dealt("c a t", "d o g", "x x z", **options)
        game.lay(0, "c a t")
        game.lay(1, "d o g")
        game.lay(2)
        return game

    def test_the_next_round_waits_for_every_present_person(self):
        game = self.scored()
        game.get_ready(0, 1, 1)
        assert (game.round, game.phase, game.ready) == (1, "review", (True, True, False))
        game.get_ready(2)
        assert (game.round, game.turn, game.out, game.scores) == (2, 1, None, (13, 13, -38))

    def test_it_waits_for_neither_a_bot_nor_someone_who_has_gone(self):
        game = self.scored()
        game.notice(BotSeated, seat=1, seated=True)
        game.get_ready(0)
        assert game.awaited == {2}
        game.notice(Absent, seat=2)
        assert game.round == 2

    def test_over_days_it_is_dealt_at_once_and_the_last_one_stays_in_view(self):
        game = self.scored(pace="days")
        assert (game.round, game.phase, game.deadline) == (2, "draw", None)
        assert game.lines[1].words == words("d o g")

    def test_the_game_ends_with_its_last_round_and_a_tie_is_shared(self):
        game = self.scored(rounds=1)
        assert (game.result.scores, game.result.winners) == ((13, 13, -38), (0, 1))
        assert (game.awaited, game.ended_early) == (set(), False)
        with pytest.raises(IllegalMove, match="game is over"):
            game.get_ready(0)

    def test_a_game_that_is_stopped_counts_its_finished_rounds(self):
        game = self.scored(turn_seconds=15)
        game.get_ready(0, 1, 2)
        game.notice(Stopped)
        assert (game.result.scores, game.ended_early, game.deadline) == ((13, 13, -38), True, None)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"pace": "days", "turn_seconds": 60}, "no clocks"),
        ({"solitaire": True, "challenges": True}, "no rivals"),
        ({"solitaire": True, "turn_seconds": 60}, "no turns"),
        ({"winnable": False}, "needs solitaire"),
        ({"turn_seconds": 14}, "15"),
        ({"rounds": 9}, "8"),
    ],
)
def test_options_that_make_no_sense_are_refused_with_the_reason(options, why):
    with pytest.raises(ValidationError, match=why):
        QuiddlerOptions(**options)
