"""Bots, hints and records at a table with the host's own list."""

import pytest

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.lexicon.rudeness import is_rude, rude_among
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler.cards import letters
from tercet.games.quiddler.play.hints import a_good_word
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.records.performance import category
from tercet.games.quiddler.words.lists import host_list
from tests.support.quiddler import QUIDDLER, shuffled_game


@pytest.fixture(scope="module")
def listed():
    words = {w for w in lexicon().vocabulary().words() if len(w) < 5 and "e" not in w} | {"zq"}
    lexicon().host_list = host_list("club", words, lexicon())
    yield words
    lexicon().host_list = None


@pytest.mark.parametrize("level", [1, 4, 5])
def test_bots_finish_a_game_with_listed_words_only(listed, level):
    game = shuffled_game(dictionary="host", rounds=2)
    game.play_out([QUIDDLER.bot(level)] * 2)
    laid = {letters(w) for each in game.sheet for line in each.lines for w in line.words}
    assert laid
    assert laid <= listed


def test_a_hint_keeps_to_the_list(listed):
    assert (
        letters(a_good_word(tuple("bear"), lexicon(), QuiddlerOptions(dictionary="host"))) in listed
    )


def test_its_games_have_their_own_records(listed):
    assert category(QuiddlerOptions(dictionary="host"), 2) == "8-rounds/2-seats/host-list"


def test_a_long_list_is_judged_as_a_family_table_would():
    texts = ["xshitx", "zq", "wtf", "qbollocksq", "blorf", "phuck"]
    assert list(rude_among(texts, lexicon())) == [t for t in texts if is_rude(t, lexicon())]


def test_a_solitaire_is_dealt_from_the_same_listed_words_whichever_are_marked_rude(listed):
    dealt_from = set(lexicon().dealing_vocabulary("host").words())
    assert dealt_from == listed & set(lexicon().dealing_vocabulary().words())
    with_a_rude_word = host_list("club", ["cat", "lewd", "zax"], lexicon())
    assert Vocabulary(with_a_rude_word.dealing).words() == ["cat", "lewd"]


def test_a_listed_word_is_not_rude_for_a_part_that_harmless_words_share():
    assert not any(is_rude(word, lexicon()) for word in ("supervillainy", "declustering"))
