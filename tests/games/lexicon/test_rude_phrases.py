import pytest

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.lexicon.rudeness import rude_word_in

RUDE = "Shit table|SH1T|$hit!|sh!t|f*ck it|f u c k|s.h.i.t|shiiiit|fück|FuckOff|shit99|big_shit"
HARMLESS = (
    "Scunthorpe United|Penistone Grammar|Class 4B|Essex v Sussex|Shiitake fans|Fukuoka|Cocktails"
    "|Assassins|Table 455|Dickens readers|Pass the bass|A B C|Let's play!|It's a hit|*** SET ***"
    "|Niger and Nigeria|Grape analysis|Игра|🎲"
)


@pytest.mark.parametrize("title", [*RUDE.split("|"), "sh\u200bit", "\u0441unt"])
def test_a_rude_word_is_found_through_plain_disguises(title):
    assert rude_word_in(title, lexicon())


@pytest.mark.parametrize("title", HARMLESS.split("|"))
def test_a_rude_part_of_a_harmless_word_is_no_alarm(title):
    assert rude_word_in(title, lexicon()) is None


def test_rude_words_of_four_more_languages_are_found():
    rude = (
        "Klootzak|k u t|Du Arschloch|SCHEISSE|Scheiße|F0tze|Putain|enculé|encule|Merde!|sale pédé"
        "|hijo de puta|Cabron|coño|m13rda|you retard|kunt|what a dick"
    )
    assert [text for text in rude.split("|") if not rude_word_in(text, lexicon())] == []


def test_ordinary_words_and_names_of_those_languages_are_no_alarm():
    ordinary = (
        "Je kunt beginnen hoor|Jij bent aan de beurt|Anita|De Cock|Kop of munt|Bitte nicht"
        "|Hast du Lust?|Das ist zu dick|Mose|Je suis en retard|Trop tard|Café con leche|Concha"
        "|El gato negro|Un cono|Trio|Soy Kike|Ponce|One more bite"
    )
    assert [text for text in ordinary.split("|") if rude_word_in(text, lexicon())] == []
