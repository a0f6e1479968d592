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
