import pytest
from pydantic import ValidationError

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.roster import Absent, Back, Joined, Left, Paused, Resumed, Stopped, TimeUp
from tercet.games.setgame.play import rules
from tercet.games.setgame.play.options import SetOptions
from tests.support.sets import CAP, a_set, dealt, no_set, shuffled_game

TWO_SETS = "1rfo 2rfo 3rfo 1gfd 2gfd 3gfd"
CALL_IT = {"call": True, "mistake": "point", "auto_deal": False}


def test_a_set_scores_and_only_its_places_are_refilled():
    game = dealt(TWO_SETS)
    before, next_three = game.board, list(game.state.deck[:3])
    game.claim(1, "3rfo 1rfo 2rfo")
    assert (game.scores, game.deck) == ([0, 1], 66)
    assert game.board == next_three + before[3:]


def test_extra_cards_slide_into_gaps_and_are_not_replaced():
    game = dealt(TWO_SETS)
    game.vote(0, 1)
    before = game.board
    game.claim(0, "1gfd 2gfd 3gfd")
    assert game.board == before[:3] + before[12:] + before[6:12]
    assert game.deck == 66


def test_gaps_stay_once_the_deck_is_empty():
    game = dealt(TWO_SETS, only=True)
    game.claim(0, "1rfo 2rfo 3rfo")
    assert game.board[:6] == [None, None, None, "1gfd", "2gfd", "3gfd"]


def test_the_game_ends_with_the_last_set():
    game = dealt(TWO_SETS, only=True)
    game.claim(0, "1rfo 2rfo 3rfo")
    assert game.result is None
    game.claim(1, "1gfd 2gfd 3gfd")
    assert (game.result.scores, game.result.winners) == ((1, 1), (0, 1))
    with pytest.raises(IllegalMove, match="over"):
        game.vote(0)


def test_a_tie_goes_to_the_most_cards_taken():
    game = dealt(TWO_SETS + " 1pes 2pes 3pes", only=True, mistake="point")
    game.claim(1, "1rfo 2rfo 1gfd")
    game.claim(1, "1rfo 2rfo 3rfo")
    game.claim(1, "1gfd 2gfd 3gfd")
    game.claim(0, "1pes 2pes 3pes")
    assert (game.result.scores, game.result.winners) == ((1, 1), (1,))


def test_a_latecomer_starts_at_zero():
    game = dealt(TWO_SETS)
    game.take_a_set(0)
    game.notice(Joined)
    assert game.scores == [1, 0, 0]
    game.take_a_set(2)
    assert game.scores == [1, 0, 1]


class TestMistakes:
    def test_the_broken_features_are_named_and_the_cards_stay(self):
        game = dealt(TWO_SETS, mistake="none")
        before = game.board
        game.claim(0, "1rfo 2rfo 3gfd")
        assert game.mistake.broken == ("colour", "shape")
        assert (game.board, game.scores, game.locked) == (before, [0, 0], [False, False])

    def test_a_locked_out_player_is_freed_when_another_takes_a_set(self):
        game = dealt(TWO_SETS)
        game.slip(0)
        assert game.locked == [True, False]
        with pytest.raises(IllegalMove, match="locked out"):
            game.take_a_set(0)
        game.take_a_set(1)
        assert game.locked == [False, False]

    @pytest.mark.parametrize("seats", [1, 3])
    def test_all_are_freed_when_all_are_locked_out(self, seats):
        game = dealt(TWO_SETS, seats)
        for seat in range(seats):
            game.slip(seat)
        assert not any(game.locked)

    def test_a_locked_out_player_can_vote(self):
        game = dealt(TWO_SETS)
        game.slip(0)
        game.vote(0, 1)
        assert (len(game.board), game.locked) == (15, [True, False])

    def test_a_timed_lockout_runs_out(self):
        game = dealt(TWO_SETS, lockout_seconds=3)
        game.now = 10
        game.slip(0)
        game.now = rules.deadline(game.state)
        game.notice(TimeUp)
        assert (game.now, game.locked) == (13, [False, False])

    def test_scores_can_go_below_zero(self):
        game = dealt(TWO_SETS, mistake="point")
        game.slip(0)
        game.slip(0)
        assert (game.scores, game.locked) == ([-2, 0], [False, False])

    def test_a_card_that_has_left_makes_a_claim_too_late_and_not_a_mistake(self):
        game = dealt(TWO_SETS)
        game.claim(0, "1rfo 2rfo 3rfo")
        with pytest.raises(IllegalMove, match="Too late: 1rfo"):
            game.claim(1, "1rfo 2gfd 3gfd")
        game.claim(1, "1gfd 2gfd 3gfd")
        assert game.scores == [1, 1]


class TestVotes:
    def test_when_all_agree_three_more_are_dealt_even_if_there_is_a_set(self):
        game = dealt(TWO_SETS)
        game.vote(0)
        assert len(game.board) == 12
        game.vote(1)
        assert (len(game.board), game.votes, game.board_cause) == (15, [False, False], "vote")

    def test_a_vote_can_be_taken_back_and_lapses_when_the_board_changes(self):
        game = dealt(TWO_SETS)
        game.vote(0)
        game.vote(0, agree=False)
        game.vote(1)
        assert (len(game.board), game.votes) == (12, [False, True])
        game.take_a_set(0)
        assert game.votes == [False, False]

    def test_a_board_of_21_refuses_votes(self):
        game = dealt(TWO_SETS, seats=1)
        game.vote(0, 0, 0)
        with pytest.raises(IllegalMove, match="there is a set"):
            game.vote(0)

    def test_cards_come_by_themselves_until_there_is_a_set(self):
        game = dealt("1rfo 2rfo 3rfo " + CAP)
        game.claim(0, "1rfo 2rfo 3rfo")
        assert (len(game.board), game.board_cause) == (21, "no_set")

    def test_without_auto_deal_a_board_with_no_set_waits(self):
        game = dealt("1rfo 2rfo 3rfo " + CAP, auto_deal=False)
        game.claim(0, "1rfo 2rfo 3rfo")
        assert (len(game.board), a_set(game.board)) == (12, None)

    def test_agreeing_with_an_empty_deck_ends_the_deal(self):
        game = dealt(TWO_SETS, only=True)
        game.vote(0, 1)
        assert (game.phase, game.sets_left) == ("over", 2)


class TestCalling:
    def test_the_caller_has_the_board_alone(self):
        game = dealt(TWO_SETS, **CALL_IT)
        with pytest.raises(IllegalMove, match="Call"):
            game.take_a_set(0)
        game.call(0)
        assert (game.caller, game.call_until) == (0, 5)
        for move in (game.take_a_set, game.call, game.vote):
            with pytest.raises(IllegalMove, match="called"):
                move(1)
        game.take_a_set(0)
        assert (game.caller, game.scores) == (None, [1, 0])

    def test_a_wrong_claim_or_none_in_time_is_a_mistake(self):
        game = dealt(TWO_SETS, **CALL_IT)
        game.call(0)
        game.slip(0)
        game.call(1)
        game.now = rules.deadline(game.state)
        game.notice(TimeUp)
        assert (game.caller, game.scores) == (None, [-1, -1])

    def test_a_locked_out_player_cannot_call(self):
        game = dealt(TWO_SETS, call=True)
        game.call(0)
        game.slip(0)
        with pytest.raises(IllegalMove, match="locked out"):
            game.call(0)

    def test_a_caller_who_leaves_lets_the_board_go(self):
        game = dealt(TWO_SETS, **CALL_IT)
        game.call(0)
        game.notice(Left, seat=0)
        assert (game.caller, game.scores) == (None, [0, 0])


class TestAbsence:
    @pytest.mark.parametrize("change", [Absent, Left])
    def test_votes_and_lockouts_are_judged_again_when_someone_goes(self, change):
        game = dealt(TWO_SETS)
        game.slip(0)
        game.vote(0)
        game.notice(change, seat=1)
        assert (len(game.board), game.locked) == (15, [False, False])

    def test_someone_who_is_back_counts_again(self):
        game = dealt(TWO_SETS)
        game.notice(Absent, seat=1)
        game.notice(Back, seat=1)
        game.vote(0)
        assert len(game.board) == 12

    def test_a_pause_stops_the_clocks_and_they_start_again_in_full(self):
        game = dealt(TWO_SETS, seats=3, call=True, lockout_seconds=20)
        game.call(1)
        game.slip(1)
        game.call(0)
        game.now = 4
        game.notice(Paused)
        assert rules.deadline(game.state) is None
        with pytest.raises(IllegalMove, match="paused"):
            game.take_a_set(0)
        game.now = 100
        game.notice(Resumed)
        assert (game.call_until, game.locked_until[1], game.clock.read(101)) == (105, 120, 5)


class TestLongGame:
    def test_each_seat_deals_once_and_points_carry_over(self):
        game = shuffled_game(seats=2, long_game=True)
        first_board = game.board
        game.finish_the_deal(0)
        first_score = game.scores[0]
        assert (game.phase, game.deal, game.deals, game.result) == ("between_deals", 1, 2, None)
        game.get_ready(0)
        assert game.phase == "between_deals"
        game.get_ready(1)
        assert (game.dealer, game.deck + len(game.board)) == (1, 81)
        assert game.board != first_board
        game.finish_the_deal(0)
        assert game.result.scores[0] == first_score + len(game.log)

    def test_lockouts_end_with_the_deal(self):
        game = dealt(TWO_SETS, only=True, long_game=True)
        game.slip(0)
        game.vote(0, 1)
        assert (game.phase, game.locked) == ("between_deals", [False, False])

    def test_someone_who_has_left_does_not_deal(self):
        game = dealt(TWO_SETS, seats=3, only=True, long_game=True)
        game.notice(Left, seat=1)
        game.vote(0, 2)
        game.get_ready(0)
        game.get_ready(2)
        assert (game.dealer, game.deal, game.deals) == (2, 2, 2)


class TestAlone:
    FIVE_SETS = TWO_SETS + " 1pes 2pes 3pes 1rhd 2rhd 3rhd 1gho 2gho 3gho"

    def test_sets_remove_penalties_only_among_the_last_twelve_cards(self):
        game = dealt(self.FIVE_SETS, seats=1, only=True, solitaire=True)
        game.vote(0)
        game.claim(0, "1rfo 2rfo 3rfo")
        assert game.penalties == 1
        game.claim(0, "1gfd 2gfd 3gfd")
        assert game.penalties == 0
        game.finish_the_deal(0)
        assert (game.penalties, game.result.winners) == (0, (0,))

    def test_a_penalty_left_loses(self):
        game = dealt(self.FIVE_SETS, seats=1, only=True, solitaire=True)
        game.vote(0, 0)
        assert (game.penalties, game.result.winners) == (1, ())

    def test_cards_that_come_by_themselves_are_free_but_off_by_default(self):
        assert not SetOptions(solitaire=True).auto_deal
        game = dealt("1rfo 2rfo 3rfo " + CAP, seats=1, solitaire=True, auto_deal=True)
        game.claim(0, "1rfo 2rfo 3rfo")
        assert (len(game.board), game.penalties) == (21, 0)

    def test_a_time_is_clean_only_with_no_set_left_and_no_pause(self):
        clean, paused, gave_up, stopped = (dealt(TWO_SETS, seats=1, only=True) for _ in range(4))
        paused.notice(Paused)
        paused.notice(Resumed)
        for game in (clean, paused):
            game.finish_the_deal(0)
        gave_up.vote(0)
        stopped.notice(Stopped)
        games = (clean, paused, gave_up, stopped)
        assert [game.clean_time for game in games] == [True, False, False, False]

    def test_the_easy_start_deals_twelve_of_the_solid_cards(self):
        game = shuffled_game(seats=1, mode="easy")
        assert (len(game.board), game.deck) == (12, 15)
        assert {card[2] for card in game.board + no_set(game.board)} == {"f"}


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"call": True, "mistake": "none"}, "needs a penalty"),
        ({"mistake": "point", "lockout_seconds": 3}, "needs mistake: lockout"),
        ({"solitaire": True, "long_game": True}, "single deal"),
    ],
)
def test_options_that_make_no_sense_together_are_refused(options, reason):
    with pytest.raises(ValidationError, match=reason):
        SetOptions(**options)
