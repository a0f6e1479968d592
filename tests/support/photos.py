"""Drawn scenes as the files that a camera would make."""

import os
from functools import cache
from io import BytesIO

from tercet.games.setgame.tools import solve_photo
from tests.support.scenes import scene

BOARD = ["1rfo", "2gfd", "2rfo", "3pes", "3rfo", "1ged"]
ITS_SET = ["1rfo", "2rfo", "3rfo"]
PATIENCE_SECONDS = 120  # As long as the page waits.


def saved(picture, format="JPEG", **options):
    picture.save(file := BytesIO(), format, **options)
    return file.getvalue()


@cache
def photo_of(*cards):
    return saved(scene(list(cards), 1), quality=90)


@cache
def doubtful_photo():
    """No set, and the edge cuts 2gfd so closely that it may have a third diamond."""
    whole = scene(["2gfd", "1rfo", "1pes", "1ged"], 1, askew=0)
    (top, *_, bottom) = sorted(y for _, y in solve_photo(saved(whole)).corners["2gfd"])
    cut = (top + 0.785 * (bottom - top)) * whole.height
    return saved(whole.crop((0, 0, whole.width, cut)), quality=90)


@cache
def half_covered_photo():
    """No set can be read: a dark object hides the top half of the 1rfo that would make one."""
    whole = scene(["2rfo", "3rfo", "1pes", "1rfo"], 1, askew=0, size=800)
    # The scene is 316 mm square, and the last card's middle is 261 mm from its left.
    whole.paste((40, 36, 34), [round(mm * 800 / 316) for mm in (228, 100, 300, 158)])
    return saved(whole, quality=90)


def process_and_niceness(_):
    """A job for the photos' worker."""
    return os.getpid(), os.nice(0)
