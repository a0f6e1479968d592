"""What keeps rude and unchecked words from other people's screens."""

import pytest

from tercet.games.engine.errors import IllegalMove
from tests.support.quiddler import QUIDDLER, cards, dealt, words


@pytest.mark.parametrize("word", ["f u k", "f u c k x", "x s h i t", "b i a t c h", "w t f"])
def test_a_family_table_refuses_rude_text_that_is_in_no_dictionary(word):
    bluffing = dealt(word, "b e", family=True, challenges=True)
    bluffing.arrange(0, word)
    assert (bluffing.seen_by(0).draft[0].verdict, bluffing.seen_by(0).time_out.words) == (
        "rude",
        None,
    )
    with pytest.raises(IllegalMove, match="family"):
        bluffing.lay(0, word)
    with pytest.raises(IllegalMove, match="family"):
        dealt(word, "b e", family=True).ask(0, word)


@pytest.mark.parametrize("word", ["p e a c o c k", "g r a p e", "c l a s s"])
def test_a_harmless_word_with_a_rude_part_counts(word):
    game = dealt(word, "b e", family=True)
    game.lay(0, word)
    assert game.out == 0


def test_a_school_has_no_asking():
    with pytest.raises(IllegalMove, match="only the dictionary"):
        dealt("t c a", "b e", **QUIDDLER.school_options()).ask(0, "t c a")


def test_a_family_table_shows_unused_cards_in_an_order_that_nobody_chose():
    game = dealt("b e", "f u k", family=True, rounds=1)
    game.lay(0, "b e")
    game.lay(1)
    turn = QUIDDLER.review(game.events).turns[1]
    assert game.lines[1].unused == turn.laid.unused == turn.hand[:-1] == cards("k f u")


def test_the_scores_name_a_word_that_was_challenged_in_vain():
    game = dealt("t c a g o", "z x", challenges=True, floor_at_zero=True)
    game.lay(0, "t c a, g o")
    game.lay(1)
    game.challenge(1, 0, 0)
    game.challenge(1, 0, 1)
    game.get_ready(0, 1)
    assert game.lines[0].withstood == (0,)
    assert (game.lines[1].challenged_in_vain, game.lines[1].score) == (words("g o"), -8)
