import pytest

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.roster import AskHint, BotSeated, TimeUp
from tercet.games.quiddler.play.moves import Discard
from tests.support.quiddler import QUIDDLER, dealt, words


def missed(game, seat=0):
    return [sorted(each.position["hand"]) for each in QUIDDLER.exercises(game.events, seat)]


def cat_in_hand(**options):
    return dealt("c a t", "v v q", up="j", deck="z x k k", **options)


def test_the_first_miss_of_a_round_comes_back_with_its_meaning():
    game = cat_in_hand()
    game.pass_turns(0, 1, 0)
    (exercise,) = QUIDDLER.exercises(game.events, 0)
    assert sorted(QUIDDLER.question(exercise.position, "1").hand) == ["a", "c", "t", "z"]
    way = QUIDDLER.solution(exercise.position, "1")
    assert (way.discard, len(way.words)) == ("z", 1)
    assert way.meanings[0].word in ("cat", "act")
    assert way.meanings[0].senses
    assert missed(game, seat=1) == []


def test_any_way_out_is_an_answer_and_nothing_else_is():
    game = cat_in_hand()
    game.pass_turns(0)
    (exercise,) = QUIDDLER.exercises(game.events, 0)

    def answer(laying, card="z"):
        QUIDDLER.check_answer(exercise.position, "1", Discard(card=card, words=words(laying)))

    answer("c a t")
    answer("a c t")
    wrong = {"t c a": "not_a_word", "a t": "cards_left_over", "b a t": "card_not_held"}
    for laying, code in wrong.items():
        with pytest.raises(IllegalMove) as refusal:
            answer(laying)
        assert refusal.value.code == code


def test_a_way_out_in_a_rare_word_is_no_miss():
    game = dealt("q a t", "v v q", up="j", deck="j")
    assert QUIDDLER.lexicon.has("qat")
    game.pass_turns(0)
    assert missed(game) == []


@pytest.mark.parametrize(("hints", "misses"), [(0, 0), (1, 0), (2, 1)])
def test_going_out_is_a_miss_only_if_a_hint_showed_a_word(hints, misses):
    game = cat_in_hand()
    game.notice(BotSeated, seat=1, seated=True)
    game.draw(0)
    for _ in range(hints):
        game.play(0, AskHint())
    game.throw(0, "z", "c a t")
    assert len(missed(game)) == misses


def test_cards_left_on_a_last_turn_are_a_miss():
    game = dealt("d o g", "c a t", up="j", deck="z x")
    game.lay(0, "d o g")
    game.lay(1, "a t")
    assert missed(game, seat=1) == [["a", "c", "t", "x"]]


@pytest.mark.parametrize(("discard", "misses"), [("i", 0), ("in", 1)])
def test_holding_on_is_no_miss_where_it_is_clearly_better_than_going_out(discard, misses):
    game = dealt("i d e in", "v v q j", up="j", deck="a")
    game.draw(0)
    game.throw(0, discard)
    assert len(missed(game)) == misses


def test_no_miss_where_the_rules_a_clock_or_a_bot_decided():
    too_early, timed_out = cat_in_hand(first_turn_out=False), cat_in_hand(turn_seconds=15)
    too_early.pass_turns(0)
    timed_out.now = 15
    timed_out.notice(TimeUp)
    stood_in = cat_in_hand()
    stood_in.notice(BotSeated, seat=0, seated=True)
    stood_in.pass_turns(0)
    assert timed_out.state.round.turn == 1
    assert [missed(game) for game in (too_early, timed_out, stood_in)] == [[], [], []]
