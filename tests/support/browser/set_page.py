"""Playing SET as a person does: by what is on the screen."""

from playwright.sync_api import expect

from tests.support.browser.devices import eventually, press, settle
from tests.support.sets import a_set

# The key for each position on a wide board.
KEYS = [f"Key{letter}" for letter in "QAZWSXEDCRFVTGBYHNUJM"]


def card(page, code):
    return page.locator(f'[data-card="{code}"]')


def cards_left(page):
    """Does not wait, since a game may end with none."""
    return page.locator("[data-card]").evaluate_all("all => all.map((each) => each.dataset.card)")


def cards_on_screen(page):
    expect(page.locator("[data-card]").first).to_be_attached()
    return cards_left(page)


def selected(page):
    return page.locator('[data-card][aria-pressed="true"]')


def pick(page, cards):
    """Taps where the cards lie now, and does not mind if a rival takes them meanwhile."""
    centres = page.evaluate(
        """(cards) => cards.flatMap((card) => {
            const box = document.querySelector(`[data-card="${card}"]`)?.getBoundingClientRect();
            return box ? [[box.x + box.width / 2, box.y + box.height / 2]] : [];
        })""",
        cards,
    )
    for x, y in centres:
        (page.touchscreen.tap if page.touch else page.mouse.click)(x, y)


def settled_board(page):
    """One that holds a set, and has lain long enough to be tapped. The page may be behind."""

    def ready():
        board = cards_on_screen(page)
        settle(page)
        return a_set(board) and cards_on_screen(page) == board and board

    return eventually(page, ready)


def take_a_set(page, *, call=False):
    """Returns once the board has changed, by this claim or by a rival's."""
    cards = a_set(settled_board(page))
    if call:
        press(page, "SET!")
    pick(page, cards)
    page.wait_for_function(
        "(cards) => cards.some((card) => !document.querySelector(`[data-card='${card}']`))",
        arg=cards,
    )
