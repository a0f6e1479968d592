import pytest

from tercet.games.lexicon.lexicon import DATA, lexicon
from tercet.games.lexicon.rudeness import UNLISTED_RUDE, is_rude, rude_among, rude_word_in
from words.written import FOLDER, read

WORDS = lexicon()


def each(words):
    return pytest.mark.parametrize("word", words.split())


@each(
    "ok unmute wifi lede niner matcha shawarma cafe hangry livestream pickleball covid onesie "
    "unmuted unmuting frenemies photoshopped upvotes rewatches stanned jankier sauteed frontmen"
)
def test_a_word_of_this_century_is_an_everyday_word_with_a_meaning(word):
    assert WORDS.has(word, "everyday")
    assert WORDS.define(word)
    assert not WORDS.is_rude(word)


@each("unmuteing photoshoped quesoes wifies frontmans frontmens vaxxeds teches wellbeings alot lol")
def test_false_forms_and_misspellings_stay_out(word):
    assert not WORDS.has(word, "everyday")


def test_every_new_word_is_in_the_everyday_dictionary():
    assert [w for w in read(FOLDER / "new_words.txt") if not WORDS.has(w, "everyday")] == []


def test_the_source_of_names_has_its_notice():
    assert b"==== dictionary-en/license ====" in (DATA / "licences.txt").read_bytes()


@each("chav chavs terf gypped pommy papist gollywog woofter shitshow dumbass douchebags")
def test_slurs_and_insults_are_words_that_no_bot_lays(word):
    assert WORDS.has(word)
    assert word not in WORDS.vocabulary()


@each("paki pakis tranny raghead spaz libtards gtfo")
def test_a_slur_outside_the_dictionary_is_refused_in_play_and_in_titles(word):
    assert not WORDS.has(word)
    assert is_rude(word, WORDS)
    assert list(rude_among([word], WORDS)) == [word]
    assert rude_word_in(f"No {word.title()} here", WORDS) == word


def test_no_unlisted_rude_word_is_let_through_by_the_dictionary():
    assert [word for word in UNLISTED_RUDE if word in WORDS.vocabulary()] == []


@each("pakistan nanofinance interfacey frog cracker tinker pansy")
def test_an_ordinary_meaning_or_a_chance_part_is_not_rude(word):
    assert not is_rude(word, WORDS)


def test_a_first_name_may_be_in_a_title():
    assert rude_word_in("Nancy and Mick's table", WORDS) is None
