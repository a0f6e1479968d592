"""The reader, on scenes that we draw."""

import numpy as np
import pytest
from PIL import ImageFilter

from tercet import Board
from tercet.games.setgame.photos.reader import read_table
from tests.support.scenes import DUSK, LAMPLIGHT, NAVY, scene

CONDITIONS = {
    "twenty-seven cards, and glare": (27, {"size": 1600, "glare": 0.6, "table": "dark"}),
    "from a chair": (12, {"slant": 0.35, "squash": 0.5, "turn": 70, "size": 1400}),
    "rectangles and speckles": (12, {"size": 900, "european": True, "gap": 5}),
    "every way up": (8, {"askew": 180, "table": "cloth"}),
    "touching on a pale table": (12, {"table": "pale", "gap": 0, "askew": 0, "shadow": 0.3}),
    "overlapping": (12, {"gap": -5, "askew": 4}),
    "lamplight and a shadow": (12, {"light": LAMPLIGHT, "shadow": 0.55}),
    "navy for purple, blurred, at dusk": (12, {"inks": NAVY, "light": DUSK, "blur": 2}),
    "a keyboard and the box, at a slant": (12, {"clutter": True, "slant": 0.5, "size": 1500}),
}


def read(picture):
    return read_table(np.asarray(picture)).cards


@pytest.mark.parametrize("name", CONDITIONS)
def test_every_card_is_read(name):
    count, conditions = CONDITIONS[name]
    cards = Board.deal(name, count)
    seen, unread = read_table(np.asarray(scene(cards, seed=1, **conditions)))
    assert sorted(each.card for each in seen) == sorted(cards)
    assert sum(each.doubtful for each in seen) <= 1
    assert len(unread) <= (3 if "clutter" in conditions else 0)  # The box has pictures of cards.


def test_cards_come_in_reading_order_with_their_outlines():
    cards = Board.deal("order", 12)
    seen = read(scene(cards, slant=0.2, turn=8))
    assert [each.card for each in seen] == list(cards)
    straight, *_ = read(scene(cards, askew=0, gap=11, size=600))
    # The scene is 340 mm square, and this card's middle is 68 mm from its left and 70 from its top.
    corners = np.array(straight.corners) * 340
    assert corners.mean(axis=0) == pytest.approx((68, 70), abs=2)
    assert np.ptp(corners, axis=0) == pytest.approx((57, 89), abs=6)


def test_two_faces_that_look_alike_are_both_in_doubt_and_no_card_is_named_twice():
    first, second, third = read(scene(["2rhd", "2rhd", "1gfo"]))
    assert first.card != second.card
    assert [first.doubtful, second.doubtful, third.doubtful] == [True, True, False]


def test_a_card_whose_symbols_are_partly_covered_is_read():
    cards = ["2reo", "3ghd", "1pfo", "1gfs"]
    assert [each.card for each in read(scene(cards, gap=-12, askew=0))] == cards


def test_half_a_card_and_a_smeared_card_are_outlined_as_unread():
    picture = scene(["2rfo", "3ghd", "1pes", "2gfs", "1rfd"], askew=0, size=632)
    # At two pixels to a millimetre. The first card is smeared, and the last is half covered.
    smeared = (62, 140, 158, 290)
    picture.paste(picture.crop(smeared).filter(ImageFilter.GaussianBlur(25)), smeared)
    picture.paste((250, 250, 246), (0, 417, 632, 632))
    seen, unread = read_table(np.asarray(picture))
    assert [each.card for each in seen] == ["3ghd", "1pes", "2gfs"]
    middles = sorted((np.mean(unread, axis=1) * 632).tolist(), key=lambda middle: middle[1])
    assert np.array(middles) == pytest.approx(np.array([(109, 215), (109, 417)]), abs=25)


def test_a_card_with_a_symbol_wholly_under_another_card_or_paper_is_in_doubt():
    picture = scene(["3rfo", "1gfd", "2pes", "1geo", "1pfo"], askew=0, size=632)
    picture.paste((244, 243, 238), (329, 215, 441, 304))
    picture.paste(picture.crop((53, 329, 165, 505)), (53, 227))  # The last card, onto the first.
    seen = read(picture.crop((0, 0, 632, 403)))
    assert {"2rfo", "1pes"} <= {each.card for each in seen if each.doubtful}


def test_a_card_that_runs_off_the_photo_is_in_doubt():
    picture = scene(["1rfo", "2gfd", "3pfs", "1geo", "3rfo"], askew=0)
    cut = picture.crop((0, 0, picture.width, int(picture.height * 0.705)))
    assert [(each.card, each.doubtful) for each in read(cut)][3:] == [
        ("1geo", False),
        ("2rfo", True),
    ]


@pytest.mark.parametrize("table", ["cloth", "pale"])
def test_a_table_with_no_cards_has_none(table):
    assert read(scene([], table=table, shadow=0.5)) == []


@pytest.mark.parametrize("shape", [(1, 1), (2, 3000), (300, 300)])
def test_noise_of_any_shape_has_none(shape):
    assert read(np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)) == []
