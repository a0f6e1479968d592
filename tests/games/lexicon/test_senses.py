import re

import pytest

from tercet.games.lexicon.lexicon import lexicon
from words.written import Pick, Text, written

WORDS = lexicon()


def pairs(text):
    return pytest.mark.parametrize(("word", "expected"), [pair.split(":") for pair in text.split()])


def senses(word):
    return WORDS.define(word).senses


@pairs(
    "lager:beer bear:animal cake:baked online:internet jazz:music chess:game kite:toy donkey:horse "
    "battery:electricity app:phone blog:website cloud:sky apricot:fruit bee:honey despite:spite"
)
def test_the_everyday_sense_leads(word, expected):
    definition = WORDS.define(word)
    assert expected in definition.text
    assert (definition.base, definition.text) == (senses(word)[0].base, senses(word)[0].text)


@pairs("bears:animal barked:dog fined:penalty batteries:electricity funded:money bagging:bag")
def test_a_form_leads_with_the_sense_that_fits_it(word, expected):
    assert expected in WORDS.define(word).text


@pairs("saw:see left:leave glasses:glass running:run bore:bear felt:feel building:build")
def test_a_form_that_is_also_a_word_gives_both(word, expected):
    assert {sense.base for sense in senses(word)} == {word, expected}


@pairs("seed:see bed:be offer:off caves:cafe news:new")
def test_a_word_that_only_looks_like_a_form_is_not_one(word, expected):
    assert expected not in {sense.base for sense in senses(word)}


def test_senses_cross_parts_of_speech():
    assert {sense.part for sense in senses("bear")} == {"noun", "verb"}
    assert {sense.part for sense in senses("cool")} == {"adjective", "verb"}
    assert senses("despite")[0].part == ""


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("bossily", "in a way that is bossy"),
        ("spookiness", "the quality of being spooky"),
        ("reinserted", "to insert again"),
        ("nonurgent", "not urgent"),
        ("recyclers", "a person or thing that recycles"),
        ("plotless", "having no plot"),
    ],
)
def test_a_regular_derivation_is_defined_from_its_base(word, expected):
    assert WORDS.define(word).text == expected


def test_every_familiar_word_has_one_to_three_different_senses():
    for word in WORDS.vocabulary(max_grade=35).words():
        assert WORDS.define(word), word
        assert 1 <= len(set(senses(word))) == len(senses(word)) <= 3, word


@pytest.mark.parametrize(
    "word",
    [
        "jazz",
        "bang",
        "screw",
        "shaft",
        "tool",
        "pansy",
        "fairy",
        "fruit",
        "queen",
        "broads",
        "bone",
        "beaver",
        "hump",
    ],
)
def test_no_sense_of_an_innocent_word_is_sexual_or_offensive(word):
    shown = " ".join(sense.text for sense in senses(word))
    assert not re.search("sex|penis|genital|offensive|term for a woman", shown)


def test_a_written_line_gives_texts_and_picks_and_the_earlier_file_wins(tmp_path):
    (tmp_path / "glosses.txt").write_text("# Note\nbore boar: n. a pest | v.2 | >bear v. | hey\n")
    (tmp_path / "new_words.txt").write_text("bore: n. a wave\n")
    expected = [Text("noun", "a pest"), Pick("bore", "verb", 2), Pick("bear", "verb", None)]
    expected.append(Text("", "hey"))
    assert written({"bore", "boar"}, tmp_path) == {"bore": expected, "boar": expected}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("dgo: n. a pet", "not in the lexicon: dgo"),
        ("dog: n. a pet\ndog: v. to follow", "dog is written twice"),
        ("dog: n. a pet |", "cannot read"),
        ("dog: >cat", "cannot read"),
    ],
)
def test_a_faulty_line_stops_the_build(tmp_path, text, cause):
    (tmp_path / "glosses.txt").write_text(text)
    with pytest.raises(ValueError, match=f"glosses.txt: .*{cause}"):
        written({"dog"}, tmp_path)


@pytest.mark.parametrize(
    ("word", "odd"), [("lager", "wagons"), ("jazz", "rhetoric"), ("cats", "nine-tails")]
)
def test_no_odd_sense_follows_a_written_one(word, odd):
    assert not any(odd in sense.text for sense in lexicon().define(word).senses)


@pytest.mark.parametrize("word", ["paris", "james", "mary", "spain", "texas", "cly", "ardrigh"])
def test_rare_words_that_cause_arguments_have_a_meaning(word):
    assert lexicon().define(word).base == word
