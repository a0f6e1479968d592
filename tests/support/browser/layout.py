"""Whether anything on a screen is tiny, clipped, covered or scrolling sideways."""

import os
import re
from pathlib import Path

from tests.support.browser import made_up_language
from tests.support.long_run import LONG_RUN

# The width, the height, the browser's own size of text, which is 16 until a person changes it, and
# whether a page that speaks the made-up language shows its longer words.
SIZES = {
    "320 x 568": (320, 568, 16, True),
    "200% text": (390, 844, 32, False),
}
if LONG_RUN:
    SIZES |= {"320 x 568 in English": (320, 568, 16, False), "1920 x 1080": (1920, 1080, 16, True)}

_FIND_FAULTS = Path(__file__).with_suffix(".js").read_text()
# Two frames: one to measure the new room, and one to draw in it.
_SETTLE = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const ending = document.getAnimations()
        .filter((each) => each.effect.getComputedTiming().endTime < 2000);
    await Promise.allSettled(ending.map((each) => each.finished));
}"""


def come_to_rest(page):
    page.evaluate(_SETTLE)


def layout_faults(page, players_text=None):
    """A sentence for each fault of the screen as it is now. Of an open dialog, if there is one.

    Only what players wrote may be shortened: a `bdi`, or text that ends in `players_text`.
    """
    come_to_rest(page)
    return page.evaluate(_FIND_FAULTS, players_text)


def layout_faults_at_every_size(page, screen="screen", players_text=None):
    """Leaves the page at its own size. SCREENSHOTS may name a folder for a picture of each."""
    own_size, browser = page.viewport_size, page.context.new_cdp_session(page)

    def resize(width, height, text):
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        page.set_viewport_size({"width": width, "height": height})

    faults = []
    for size, (*measures, longer) in SIZES.items():
        with made_up_language.shown(page, longer=longer):
            resize(*measures)
            found = layout_faults(page, players_text)
            faults += [f"{screen}, at {size}: {fault}" for fault in found]
            if folder := os.environ.get("SCREENSHOTS"):
                name = re.sub(r"\W+", "-", f"{screen} {size}")
                page.screenshot(path=Path(folder, f"{name}.png"))
    resize(own_size["width"], own_size["height"], 16)
    browser.detach()
    return faults
