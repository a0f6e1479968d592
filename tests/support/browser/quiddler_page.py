"""Playing Quiddler as a person does: by tapping, dragging and typing."""

from playwright.sync_api import expect

from tests.support.browser.devices import button, press


def in_hand(page, card=None):
    hand = page.get_by_role("group", name="Your hand")
    return hand.locator(f'[data-card="{card}"]').first if card else hand.locator("[data-card]")


def trays(page):
    """The words as they lie, then the cards still in hand."""
    return page.locator('div[data-tray]:not([data-tray="discard"])').evaluate_all(
        """(trays) => trays.map((tray) =>
            [...tray.querySelectorAll("[data-card]")].map((card) => card.dataset.card))"""
    )


def tap_words(page, words):
    for number, word in enumerate(words):
        if number:
            press(page, "New word")
        for card in word:
            press(page, in_hand(page, card))


def type_words(page, words):
    for word in words:
        page.keyboard.type("".join(word))
        # The page chooses between `qu` and `q u`, and the player may want the other.
        while trays(page)[-2] != list(word):
            press(page, button(page.locator(".tray.lit"), "Spell it"))
        page.get_by_label("Type a word").press("Enter")


def drag(page, source, target, at=0.5):
    """Drops at this fraction of the target's width."""
    start, end = source.bounding_box(), target.bounding_box()
    x0, y0 = start["x"] + start["width"] / 2, start["y"] + start["height"] / 2
    x1, y1 = end["x"] + end["width"] * at, end["y"] + end["height"] / 2
    if not page.touch:
        page.mouse.move(x0, y0)
        page.mouse.down()
        page.mouse.move(x1, y1, steps=3)
        page.mouse.up()
        return
    finger = page.context.new_cdp_session(page)
    way = [(x0 + (x1 - x0) * step / 3, y0 + (y1 - y0) * step / 3) for step in range(4)]
    for step, (x, y) in enumerate(way):
        touch = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        finger.send("Input.dispatchTouchEvent", touch)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def draw(page):
    count = page.locator("[data-tile]")
    expect(button(page, "Draw a card")).to_be_visible()
    before = count.count()
    press(page, "Draw a card")
    expect(count).to_have_count(before + 1)


def choose_discard(page, card):
    press(page, "Choose a card for the discard pile")
    press(page, in_hand(page, card))
