"""The judge, against brute force and in the stories that a review must get right."""

from dataclasses import replace
from functools import cache
from itertools import chain, permutations
from random import Random
from statistics import fmean

import numpy as np
import pytest

from tercet.games.engine.roster import AskHint, BotSeated, Stopped
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.cards import DECK, letters, without
from tercet.games.quiddler.judge import verdicts
from tercet.games.quiddler.judge.choices import Judge, Play
from tercet.games.quiddler.judge.outlook import KINDS, Outlook
from tercet.games.quiddler.judge.rivals import unseen_cards
from tercet.games.quiddler.play.scoring import score_round
from tercet.games.quiddler.records.review import played_turns
from tercet.games.quiddler.solver import LayDown, alternatives, best_lay_down
from tests.support.quiddler import CHILD, QUIDDLER, cards, dealt, shuffled_game

WORDS = lexicon().vocabulary()


def judge_of(game):
    return Judge(game.seen_by(game.turn), WORDS)


def review_of(game):
    if not game.result:
        game.notice(Stopped)
    return QUIDDLER.review(game.events)


def spelt(play):
    return sorted(map(letters, play.words))


def hint_after(game, steps):
    game.notice(BotSeated, seat=1 - game.turn, seated=True)
    for _ in range(steps):
        game.play(game.turn, AskHint())
    return game.seen_by(game.turn).hint


# Against brute force

is_word = cache(WORDS.__contains__)


@cache
def every_lay_down(hand):
    found = {()}
    for word in chain(*(permutations(hand, size) for size in range(2, len(hand) + 1))):
        if is_word(letters(word)):
            found |= {tuple(sorted([word, *more])) for more in every_lay_down(without(hand, word))}
    return found


def every_play(hand):
    for discard in set(hand):
        kept = tuple(sorted(without(hand, [discard])))
        for words in every_lay_down(kept):
            yield Play(LayDown(words, without(kept, chain(*words)), discard), laid=True)


def margin_as_scored(view, play):
    laid = [play.cards.words if words is None else words for words in view.laid]
    unused = [play.cards.unused if words is None else () for words in view.laid]
    scores = [line.score for line in score_round(view.options, laid, unused).lines]
    return scores.pop(view.seat) - fmean(scores)


def before_the_final_draw(rng, seats, size, **options):
    """The first seat has gone out, and the others have laid words of many lengths, or none."""
    deck = rng.sample(without(DECK, cards("a t o n")), size * seats)
    hands = [" ".join(deck[seat::seats]) for seat in range(1, seats)]
    out = rng.choice(["a t", "o a t", "a t, o n", "n o t a"])
    game = dealt(out.replace(",", ""), *hands, up=deck[0], **options)
    game.lay(0, out)
    for seat in range(1, seats - 1):
        words = rng.choice(alternatives(game.seen_by(seat).hand, WORDS)).words[rng.random() < 0.2 :]
        game.lay(seat, ", ".join(map(" ".join, words)))
    return game


@pytest.mark.parametrize("bonuses", ["both", "longest", "most", "none"])
@pytest.mark.parametrize("seats", range(2, 9))
def test_a_final_play_loses_what_trying_every_play_finds(seats, bonuses):
    rng = Random(f"{seats} {bonuses}")
    for floor in (False, True):
        game = before_the_final_draw(rng, seats, 6, bonuses=bonuses, floor_at_zero=floor)
        game.draw(game.turn)
        judge = judge_of(game)
        plays = sorted(every_play(judge.view.hand), key=repr)
        margins = {play: margin_as_scored(judge.view, play) for play in plays}
        best = max(margins.values())
        assert margin_as_scored(judge.view, judge.best_play()) == pytest.approx(best)
        for play in plays[:: len(plays) // 20 + 1]:
            loss = judge.play_loss(play)
            assert (loss.points, loss.doubt) == (pytest.approx(best - margins[play], abs=1e-3), 0)


@pytest.mark.parametrize("seats", range(2, 9))
def test_a_final_draw_loses_what_trying_every_unseen_card_finds(seats):
    judge = judge_of(before_the_final_draw(Random(seats), seats, 4, floor_at_zero=seats % 2 == 1))
    view = judge.view

    @cache
    def best_with(card):
        return max(margin_as_scored(view, play) for play in every_play((*view.hand, card)))

    gain = best_with(view.discard) - fmean(map(best_with, unseen_cards(view)))
    losses = judge.draw_loss("deck").points, judge.draw_loss("discard").points
    assert losses == pytest.approx((max(0, gain), max(0, -gain)), abs=1e-3)


@pytest.mark.parametrize("hand", ["er er in th r e t h a qu v", "cl o o in n g z s i", "q v"])
def test_the_look_ahead_agrees_with_the_solver_for_every_card_drawn(hand):
    *kept, discard = cards(hand)
    bonuses = np.add.outer(3 * np.arange(24), 2 * np.arange(24)).astype(np.float32)
    ahead = Outlook(cards(hand), WORDS, bonuses, floor=False).after_drawing(discard)
    for card, value in zip(KINDS, ahead.last_turn, strict=True):
        plays = alternatives([*kept, card], WORDS, discard=True)
        assert value == max(each.score + bonuses[len(each.words), each.longest] for each in plays)


@pytest.mark.parametrize("seats", [2, 5])
def test_no_verdict_changes_when_the_cards_that_a_player_cannot_see_are_shuffled(seats):
    def verdict(state):
        judge = Judge(QUIDDLER.view(state, state.round.turn), WORDS)
        if state.round.phase == "draw":
            return verdicts.of_draw(judge, "deck"), verdicts.of_draw(judge, "discard")
        cards = best_lay_down(judge.view.hand, WORDS, discard=True)
        return verdicts.of_play(judge, Play(cards, laid=judge.view.out is not None))

    game, rng = shuffled_game(seats, rounds=2), Random(seats)
    while not game.result:
        seat, round = min(game.awaited), game.state.round
        if round.in_turns:
            others = [hand for each, hand in enumerate(round.hands) if each != seat]
            hidden = [*round.deck, *chain(*others)]
            rng.shuffle(hidden)
            hands = [tuple(hidden.pop() for _ in hand) for hand in others]
            hands.insert(seat, round.hands[seat])
            other_deal = replace(round, hands=tuple(hands), deck=tuple(hidden))
            assert verdict(replace(game.state, round=other_deal)) == verdict(game.state)
        game.play(seat, CHILD(game.seen_by(seat), rng))


def test_a_review_judges_a_draw_as_if_it_had_not_seen_the_card_drawn():
    game = shuffled_game(rounds=3).play_out([CHILD] * 2)
    for turn, played in zip(
        review_of(game).turns, played_turns(game.events, lexicon()), strict=True
    ):
        assert turn.draw == verdicts.of_draw(Judge(played.before_draw, WORDS), turn.source)


# Stories


def test_the_review_shows_the_discard_that_would_have_gone_out():
    game = dealt("v m g", "d o t", up="er", deck="k")
    game.lay(0)
    review = review_of(game)
    (turn,) = review.turns
    assert (turn.offered, turn.way_out_by_offered, turn.could_go_out) == ("er", True, False)
    for draw in (turn.draw, turn.familiar_draw):
        assert (draw.mistake, draw.reason.code) == (True, "offered_goes_out")
        assert (spelt(draw.better), draw.better.discard) == (["germ"], "v")
    assert review.seats[0].moments[0].choice == "draw"
    assert review.seats[0].loss_per_round == pytest.approx(turn.draw_loss + turn.play_loss, abs=0.1)
    assert review.seats[1].loss_per_round is None


def against_hubcap():
    game = dealt("h u b c a p f y g i", "l e a r n j in x q in", up="k", deck="v a", rounds=1)
    game.lay(0, "h u b c a p, f y, g i")
    game.draw(1)
    return game


def test_the_best_final_play_is_the_one_that_wins_by_the_bonuses():
    lost, won = against_hubcap(), against_hubcap()
    lost.throw(1, "a", "l e a r n, j in x, q in")
    won.throw(1, "n", "r e l a x in, q in, j a")
    turn = review_of(lost).turns[-1]
    assert spelt(turn.best) == spelt(turn.play.better) == ["ja", "qin", "relaxin"]
    assert (turn.play.reason.code, turn.play.reason.bonuses) == ("wins_bonus", ("longest_word",))
    assert (turn.play.exact, turn.play.mistake) == (True, True)
    assert turn.play_loss == (won.scores[1] - won.scores[0]) - (lost.scores[1] - lost.scores[0])
    turn = review_of(won).turns[-1]
    assert (turn.play_loss, turn.familiar_play_loss, turn.points_left) == (0, 0, 0)


def test_a_hint_plays_for_the_bonuses():
    game = dealt("b e m y", "n a t i o n", deck="j i", bonuses="most")
    game.lay(0, "b e, m y")
    game.draw(1)
    assert len(hint_after(game, 3).words) == 3


def test_a_hint_does_not_say_that_you_can_go_out_when_that_is_forbidden():
    game = dealt("c a t", "d o g", deck="j", first_turn_out=False)
    game.draw(0)
    hint = hint_after(game, 3)
    assert (hint.can_go_out, hint.discard) == (False, "j")


@pytest.mark.parametrize("steps", [2, 3])
def test_a_hint_says_so_when_it_advises_against_going_out(steps):
    hints = []
    for hand, drawn in (("f u e", "th"), ("qu i t", "v"), ("v v j", "q")):
        game = dealt(hand, "o l d", deck=drawn, up="qu")
        game.draw(0)
        hints.append(hint_after(game, steps))
    said = [(hint.can_go_out, hint.waits) for hint in hints]
    assert said == [(True, True), (True, False), (False, False)]


def test_a_bad_card_from_the_deck_is_no_mistake():
    game = dealt("o o e", "d o g", up="v", deck="q", dictionary="everyday")
    game.lay(0)
    turn = review_of(game).turns[0]
    assert (turn.draw_loss, turn.draw.mistake, turn.draw.reason) == (0, False, None)


def test_a_small_loss_is_shown_but_is_no_mistake():
    game = dealt("d o g", "c a t", deck="j u", up="q", bonuses="none", dictionary="everyday")
    game.lay(0, "d o g")
    game.lay(1, "c a t")
    play = review_of(game).turns[-1].play
    assert (play.loss, play.mistake, play.reason.code) == (2, False, "more_points")


def test_a_cheap_way_out_is_worth_less_than_waiting_but_a_dear_one_is_not():
    def best_play(hand):
        game = dealt(hand, "d o g", deck="u")
        game.draw(0)
        return judge_of(game).best_play()

    assert not best_play("a t e").laid
    assert best_play("qu i z").laid


def test_of_two_equal_discards_it_keeps_back_the_one_that_helps_the_next_player():
    game = dealt("d o g", "z a p h", "c a t", deck="j in", bonuses="none", dictionary="everyday")
    game.lay(0, "d o g")
    game.draw(1)
    judge = judge_of(game)
    feeding = Play(LayDown((cards("z a p"),), ("h",), "in"), laid=True)
    safe = Play(LayDown((cards("z a p"),), ("in",), "h"), laid=True)
    assert judge.margin(feeding) < judge.margin(safe)


def test_a_rare_word_is_not_expected_of_a_casual_player_nor_held_against_them():
    missed, found = (dealt("a t v", "d o g", up="q", deck="v") for _ in range(2))
    missed.lay(0)
    found.draw(0, "discard")
    found.throw(0, "v", "q a t")
    turn = review_of(missed).turns[0]
    assert turn.familiar_draw_loss == 0 < turn.draw_loss
    turn = review_of(found).turns[0]
    assert (turn.familiar_draw_loss, turn.familiar_play_loss) == (0, 0)


def test_challenges_account_for_the_rest_of_a_rounds_sum():
    game = dealt("t c a", "d o g", challenges=True, rounds=1, bonuses="none")
    game.lay(0, "t c a")
    game.lay(1, "d o g")
    game.challenge(1, 0)
    game.challenge(0, 1)
    game.get_ready(0, 1)
    review = review_of(game)
    struck, in_vain = review.challenges
    assert (struck.struck, struck.word, in_vain.struck) == (True, cards("t c a"), False)
    first, second = review.turns
    assert first.struck == (cards("t c a"),)
    assert review.scores[-1] == (first.laid.score - in_vain.points, second.laid.score)
