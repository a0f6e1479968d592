"""Every ruling gives its cause, and none gives more help than the table allows."""

import pytest

from tercet.games.engine.errors import IllegalMove
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.words.bans import digest
from tercet.games.quiddler.words.referee import Referee
from tests.support.quiddler import QUIDDLER, dealt


def entry(text, **options):
    return Referee(lexicon(), QuiddlerOptions(**options), ("zzz",)).entry(text)


@pytest.mark.parametrize(
    ("text", "options", "verdict", "reason", "said"),
    [
        ("china", {}, "word", "word", "in the dictionary"),
        ("zzz", {"dictionary": "everyday"}, "word", "allowed", "allowed"),
        ("Paris", {}, "word", "looks_like_a_name", "the name Paris"),
        ("london", {}, "not_a_word", "name", "(London)"),
        ("usa", {}, "not_a_word", "abbreviation", "(USA)"),
        ("e.g.", {}, "not_a_word", "abbreviation", "abbreviation"),
        ("a", {}, "not_a_word", "one_card", "two cards"),
        ("I", {}, "not_a_word", "one_card", "two cards"),
        ("can’t", {}, "not_a_word", "hyphen_or_apostrophe", "apostrophe"),
        ("x-ray", {}, "not_a_word", "hyphen_or_apostrophe", "hyphen"),
        ("café", {}, "not_a_word", "not_letters", "A to Z"),
        ("za", {"dictionary": "everyday"}, "not_a_word", "full_only", "the full one"),
        ("recieve", {}, "not_a_word", "misspelling", "not in the dictionary"),
        ("qqqqq", {}, "not_a_word", "unknown", "not in the dictionary"),
        ("(shit)", {"family": True}, "rude", "rude", "family"),
        ("cat!", {"banned_digests": [digest("cat")]}, "banned", "banned", "banned"),
    ],
)
def test_each_cause(text, options, verdict, reason, said):
    found = entry(text, **options)
    assert (found.verdict, found.reason) == (verdict, reason)
    assert said in found.explanation
    assert verdict == "word" or found.definition is None
    assert verdict in ("word", "not_a_word") or not found.senses


@pytest.mark.parametrize("typed", ["cats.", "“Cats”", " (cats), ", "'cats'", "cats?!", "\uff43ats"])
def test_stray_punctuation_is_ignored(typed):
    assert entry(typed) == entry("cats")


def test_the_definition_is_the_first_sense():
    found = entry("bear")
    assert {sense.part for sense in found.senses} == {"noun", "verb"}
    assert (found.base, found.definition) == (found.senses[0].base, found.senses[0].text)


@pytest.mark.parametrize(
    ("typed", "meant"), [("recieve", "receive"), ("untill", "until"), ("café", "cafe")]
)
def test_the_likeliest_spelling_comes_first(typed, meant):
    assert entry(typed).suggestions[0] == meant


def test_no_rude_or_banned_word_is_suggested():
    assert "fuck" not in entry("fukc").suggestions
    assert "receive" not in entry("recieve", banned_digests=[digest("receive")]).suggestions


def test_a_refusal_gives_the_cause_but_no_spelling():
    game = dealt("u s a", "d o g", deck="z")
    game.draw(0)
    with pytest.raises(IllegalMove, match="abbreviation") as refusal:
        game.throw(0, "z", "u s a")
    usa = entry("usa")
    assert refusal.value.facts == {
        "word": "usa",
        "reason": usa.reason,
        "explanation": usa.explanation,
        "grounds": usa.grounds.model_dump(),
    }


def test_a_word_that_is_asked_about_is_explained_to_all_without_a_hint():
    game = dealt("t c a", "d o g", deck="z")
    game.draw(0)
    game.ask(0, "t c a")
    assert entry("tca").suggestions
    for seat in (0, 1):
        found = QUIDDLER.look_up(game.state, seat, "tca")
        assert (found.reason, found.suggestions) == ("unknown", ())


def test_on_your_turn_you_can_look_up_a_laid_word_but_no_other():
    game = dealt("c a t", "d o g")
    game.lay(0, "c a t")
    assert QUIDDLER.look_up(game.state, 1, "cat").definition
    with pytest.raises(IllegalMove, match="not your turn"):
        QUIDDLER.look_up(game.state, 1, "dog.")


@pytest.mark.parametrize(
    ("challenges", "reasons"), [(False, ["abbreviation", "one_card"]), (True, [None, None])]
)
def test_a_draft_is_explained_unless_words_are_laid_unchecked(challenges, reasons):
    game = dealt("u s a in", "d o g z", challenges=challenges)
    game.arrange(0, "u s a, in")
    draft = game.seen_by(0).draft
    assert [word.reason for word in draft] == reasons
    assert all((word.explanation is None) == challenges for word in draft)
