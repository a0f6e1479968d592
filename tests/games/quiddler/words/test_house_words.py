"""Playing by a club's allowed and banned words, and reading a pasted list of them."""

from random import Random

import pytest

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.roster import AskHint, BotSeated, TimeUp
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.cards import letters
from tercet.games.quiddler.play.hints import a_good_word
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.solitaire.deals import winnable_deal
from tercet.games.quiddler.words.bans import digest
from tercet.games.quiddler.words.lists import read_words
from tests.support.quiddler import QUIDDLER, dealt, shuffled_game, words

SHORT_WORDS = lexicon().two_letter_words("full")


def banning(*banned):
    return {"banned_digests": tuple(map(digest, banned))}


def holding_cat(**options):
    game = dealt("c a t", "d o g", deck="z", **options)
    game.draw(0)
    return game


@pytest.mark.parametrize("more", [{}, {"challenges": True}, {"allowed_words": ("cat",)}])
def test_a_banned_word_is_marked_and_refused_with_its_own_reason(more):
    game = holding_cat(**banning("cat"), **more)
    game.arrange(0, "c a t", "z")
    assert game.seen_by(0).draft[0].verdict == "banned"
    with pytest.raises(IllegalMove, match="banned"):
        game.throw(0, "z", "c a t")
    game.throw(0, "z", "a c t")


def test_a_banned_word_cannot_be_asked_for_and_a_time_out_does_not_lay_it():
    game = holding_cat(turn_seconds=20, **banning("cat"))
    with pytest.raises(IllegalMove, match="banned"):
        game.ask(0, "c a t")
    game.arrange(0, "c a t", "z")
    game.now = 20
    game.notice(TimeUp)
    assert (game.out, game.turn) == (None, 1)


@pytest.mark.parametrize(("banned", "left"), [("cat", "a c t"), ("act", "c a t")])
def test_hints_find_another_word(banned, left):
    game = holding_cat(**banning(banned))
    game.notice(BotSeated, seat=1, seated=True)
    for _ in range(3):
        game.play(0, AskHint())
    assert game.seen_by(0).hint.words == words(left)
    assert (a_good_word(("c", "a", "t"), lexicon(), game.state.options),) == words(left)


def test_bots_and_the_review_keep_to_the_bans():
    game = shuffled_game(3, rounds=3, **banning(*SHORT_WORDS))
    game.play_out([QUIDDLER.bot(level) for level in (1, 3, 4)])
    turns = QUIDDLER.review(game.events).turns
    plays = [play for turn in turns for play in (turn.laid, turn.familiar, turn.best) if play]
    assert min(len(letters(word)) for play in plays for word in play.words) == 3


def test_a_house_word_counts_but_sets_no_record_and_overrides_no_other_rule():
    game = holding_cat(house_words=("tca", "qu", "shyt"), family=True, rounds=1)
    referee = QUIDDLER.referee(game.state)
    assert (referee.verdict(("qu",)), referee.verdict(tuple("shyt"))) == ("one_card", "rude")
    game.throw(0, "z", "t c a")
    game.lay(1, "d o g")
    assert QUIDDLER.performance(game.state, 0).allowed_words


@pytest.mark.parametrize("seed", [str(Random(n).random()) for n in range(10)])
def test_a_winnable_solitaire_can_be_won_without_the_banned_words(seed):
    familiar = lexicon().dealing_vocabulary()
    options = QuiddlerOptions(**banning(*SHORT_WORDS))
    columns, way = winnable_deal(seed, familiar, options.banned_digests)
    left = list(map(list, columns))
    spelt = ["".join(left[column].pop() for column in word) for word in way]
    assert not any(left)
    assert all(word in familiar and word not in SHORT_WORDS for word in spelt)


@pytest.mark.parametrize(
    "text",
    [
        "Qi, ZA and yeet.",
        "qi za yeet",
        "\ufeffWord\r\nqi\r\n\r\nza\r\nyeet\r\nQI\r\n",
        "Our family words\n\n1. qi\n2) za\n3 yeet",
        "Grandma's favourites\n- qi\n• za\n* yeet",
        "1. qi 2. za 3. yeet",
        "House words: qi; za; yeet",
        "qi - life force\nza (pizza)\nyeet: to throw, hard",
        '1,"qi"\n2,"za"\n3\t“yeet”',
        "# Ours\nqi za\nyeet zA",
    ],
)
def test_a_list_is_read_as_people_write_it(text):
    assert read_words(text).words == ("qi", "za", "yeet")


def test_what_is_no_word_is_left_out_with_its_reason():
    read = read_words(f"Ours:\nqi, ice cream, don't, café, b4, x, {'a' * 23}")
    assert read.words == ("qi",)
    whys = ["title", "phrase", *["not_letters"] * 3, "too_short", "too_long"]
    assert [each.why for each in read.skipped] == whys
