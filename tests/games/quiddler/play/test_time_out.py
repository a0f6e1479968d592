"""A turn that runs out does what its player's view said that it would."""

import pytest

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.roster import BotSeated, TimeUp
from tests.support.quiddler import cards, dealt, folded_from_storage, words


def promised(game, seat=0):
    plan = game.seen_by(seat).time_out
    return plan.draws, plan.words, plan.discard


def drew(hand, card, **options):
    game = dealt(hand, "b e", deck=card, turn_seconds=20, **options)
    game.draw(0)
    return game


@pytest.mark.parametrize(
    ("hand", "draft", "chosen", "laid", "discard"),
    [
        ("n t z", "", "n", None, "n"),
        ("n t z", "", None, None, "a"),
        ("n t z", "a t", None, None, "z"),
        ("c t n", "c a t", None, "c a t", "n"),
        ("c t n", "c a t", "n", "c a t", "n"),
        ("c t n", "t c a", "n", None, "n"),
        ("t g o", "a t, g o", None, None, "a"),
    ],
)
def test_after_drawing_an_a(hand, draft, chosen, laid, discard):
    game, laid = drew(hand, "a"), laid and words(laid)
    game.arrange(0, draft, discard=chosen)
    assert promised(game) == (False, laid, discard)
    game.notice(TimeUp)
    assert (game.laid[0], game.discard, game.history[0].timed_out) == (laid, discard, True)


def test_nobody_is_taken_out_on_a_turn_that_forbids_it():
    game = drew("c t n", "a", first_turn_out=False)
    game.arrange(0, "c a t")
    assert promised(game) == (False, None, "n")


def test_the_plan_is_private_and_gives_away_nothing_of_the_deck():
    games = [dealt("c a t", "b e", deck=top) for top in ("z", "e")]
    for game in games:
        game.arrange(0, "c a t")
        assert promised(game) == (True, words("c a t"), None)
        assert (game.seen_by(1).time_out, game.time_out) == (None, None)
    assert games[0].seen_by(0) == games[1].seen_by(0)
    games[0].notice(TimeUp)
    assert (games[0].out, games[0].discard) == (0, "z")


def test_a_last_turn_keeps_the_chosen_discard_and_the_scores_say_that_it_ran_out():
    game = dealt("b e", "a t z", deck="y n")
    game.lay(0, "b e")
    game.draw(1)
    game.arrange(1, "a t", discard="n")
    game.notice(TimeUp)
    assert [(line.unused, line.timed_out) for line in game.lines] == [((), False), (("z",), True)]


def test_a_chosen_discard_lapses_with_its_turn():
    game = drew("n n t", "a")
    game.arrange(0, "", discard="n")
    game.throw(0, "n")
    game.pass_turns(1)
    assert (game.seen_by(0).draft_discard, promised(game)) == (None, (True, None, None))
    assert folded_from_storage(game) == game.state


def test_a_card_in_a_word_cannot_be_the_chosen_discard():
    with pytest.raises(IllegalMove, match="another “t”"):
        drew("c t n", "a").arrange(0, "c a t", discard="t")


def test_a_stale_draft_never_overwrites_a_newer_one():
    game = dealt("c a t", "b e")
    game.arrange(0, "c a t", version=0)
    with pytest.raises(IllegalMove, match="now version 1"):
        game.arrange(0, "", version=0)
    assert [word.cards for word in game.seen_by(0).draft] == [cards("c a t")]
    game.arrange(0, "a t")
    assert game.seen_by(0).draft_version == 2


def test_whoever_takes_over_a_seat_cannot_read_its_draft():
    game = dealt("c a t", "b e")
    game.arrange(1, "e b")
    game.notice(BotSeated, seat=1, seated=True)
    assert (game.seen_by(1).draft, game.seen_by(1).loose) == ((), cards("b e"))
