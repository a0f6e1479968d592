import re

import pytest

from tercet.games.lexicon.lexicon import DATA, OBSCURE, lexicon
from tercet.games.lexicon.vocabulary import Vocabulary

WORDS = lexicon()


def each(words):
    return pytest.mark.parametrize("word", words.split())


@each("pawn knob hell escort emoji selfie colour color nth cwm tsk aw hm Cat CAT")
def test_words_that_a_source_lacks_or_a_filter_might_drop(word):
    assert WORDS.has(word)
    assert WORDS.has(word, "everyday")
    assert not WORDS.is_rude(word)


@each("za qat xu zo aa")
def test_word_game_staples_are_only_in_the_full_dictionary(word):
    assert WORDS.has(word)
    assert not WORDS.has(word, "everyday")
    assert WORDS.grade(word) == OBSCURE


@each("kb ls ms ps ssh kcal cs rs london usa etc monday tv can't x-ray xray a i")
def test_abbreviations_names_and_punctuated_words_are_refused(word):
    assert not WORDS.has(word)
    assert WORDS.grade(word) is None
    assert WORDS.define(word) is None


@pytest.mark.parametrize(
    "text", ["", " ", "cat ", "cat\0", "café", "\N{KELVIN SIGN}it", "\ud800", "e" * 999, "tac"]
)
def test_any_text_may_be_asked_about(text):
    assert not WORDS.has(text)
    assert not WORDS.is_rude(text)


@each("fuck fucked shits shittiest bitches arses wanking whores niggers wop yids dagoes")
def test_rude_words_are_words_but_are_not_offered(word):
    assert WORDS.has(word)
    assert WORDS.is_rude(word)
    assert word not in WORDS.vocabulary()
    assert word in WORDS.vocabulary(rude=True)


@each("assess butter cocktail spiced spicy title titter shiitake snigger grape japes cocked suck")
def test_words_that_only_look_rude(word):
    assert WORDS.has(word)
    assert not WORDS.is_rude(word)


@each("pimp pimped perv molest molesters coitus postcoital gypsy gipsies brothels lewdest scrotum")
def test_sexual_words_and_slurs_are_rude(word):
    assert WORDS.is_rude(word)


@each(
    "knob escort titmouse screw tart virgin prick spore kissing gay lesbian asexual breast sextet "
    "assessed shatters lusters pimple pervade therapist scoop dingy ravishing"
)
def test_a_word_with_an_innocent_meaning_counts_and_shows_it(word):
    assert not WORDS.is_rude(word)
    assert WORDS.define(word)


def test_no_word_that_a_family_may_play_shows_an_explicit_sense():
    telling = re.compile(
        r"\b(intercourse|sexual (act|desire|relations)|prostitut|penis|vagina|erotic|orgasm)"
        r"|copulat|\bsluts?\b|\bslur\)|(offensive|derogatory|vulgar) (term|name|slang)"
    )
    definitions = {WORDS.define(word) for word in WORDS.vocabulary(defined=True).words()}
    senses = {sense for definition in definitions for sense in definition.senses}
    assert [each for each in senses if telling.search(each.text) or WORDS.is_rude(each.base)] == []


def test_the_two_letter_words_that_the_lowest_bots_know():
    known = [word for word in WORDS.two_letter_words("everyday") if WORDS.grade(word) == 10]
    assert (
        " ".join(known)
        == "am an as at be by do go he hi if in is it me my no of oh on or so to up us we"
    )


def test_a_vocabulary_holds_only_words_up_to_its_grade():
    assert "cow" in WORDS.vocabulary(max_grade=10)
    assert "doe" not in WORDS.vocabulary(max_grade=20)
    assert "za" not in WORDS.vocabulary("everyday")
    assert WORDS.vocabulary("everyday") is WORDS.vocabulary(max_grade=70)


def test_every_two_letter_word_and_everyday_three_letter_word_is_defined():
    assert set(WORDS.two_letter_words("everyday")) < set(WORDS.two_letter_words("full"))
    short = [word for word in WORDS.vocabulary("everyday").words() if len(word) == 3]
    assert [word for word in WORDS.two_letter_words("full") + short if not WORDS.define(word)] == []


@each(
    "running:run cats:cat cities:city hoped:hope hopped:hop happiest:happy wolves:wolf mice:mouse "
    "went:go seed:seed number:number evening:evening news:news"
)
def test_an_inflected_form_leads_to_its_base(word):
    form, base = word.split(":")
    assert WORDS.define(form).base == base


@each("as:degree he:man or:choices china:porcelain tool:job shaft:rod pansy:flower")
def test_a_definition_is_not_a_symbol_a_name_or_a_rude_sense(word):
    word, expected = word.split(":")
    assert expected in WORDS.define(word).text


def test_a_vocabulary_from_any_list():
    vocabulary = Vocabulary.of(["Cat", "act", "cat", "can't", "", "naïve"])
    assert vocabulary.words() == ["act", "cat"]
    assert "tac" not in vocabulary


def test_the_licences_ship_with_the_words():
    licences = (DATA / "licences.txt").read_bytes()
    for holder in (b"Sindre Sorhus", b"Kevin Atkinson", b"Princeton", b"Creative Commons"):
        assert holder in licences
    assert "© 2012–2020 Shutterstock, Inc.".encode() in licences
