"""A photo of real cards, through the board checker."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import (
    PHONE,
    button,
    press,
    scrolls_sideways,
    serious_faults,
    settle,
)
from tests.support.photos import (
    BOARD,
    PATIENCE_SECONDS,
    doubtful_photo,
    half_covered_photo,
    photo_of,
)

PATIENCE_MS = PATIENCE_SECONDS * 1000


def take(page, file):
    photo = {"name": "table.jpg", "mimeType": "image/jpeg", "buffer": file}
    page.get_by_label("Take a photo").set_input_files(photo)


def opened(page, target):
    press(page, target)
    settle(page)
    return page.get_by_role("dialog")


@pytest.mark.long
def test_a_photo_is_read_corrected_and_answered_in_steps(devices):
    page = devices.open("/tools/set/board", PHONE)
    status, board = page.get_by_role("status"), page.get_by_role("group", name="Your board")
    take(page, b"not a picture")
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text(
        "not a photo", timeout=PATIENCE_MS
    )

    page.context.set_offline(True)
    take(page, doubtful_photo())
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    press(page, "Try again")
    expect(page.locator("polygon")).to_have_count(4, timeout=PATIENCE_MS)
    press(page, "Is there a set?")
    expect(status).to_contain_text("Not sure")
    press(page, button(opened(page, button(board, "doubtful")), "It’s right"))
    expect(status).to_have_text("No set among these 4 cards.")

    take(page, half_covered_photo())
    expect(page.locator("polygon.unread")).to_have_count(1, timeout=PATIENCE_MS)
    page.reload()
    press(page, "Is there a set?")
    expect(status).to_contain_text("Not sure")
    press(page, button(opened(page, button(board, "Unread card")), "one red solid oval"))
    press(page, "Is there a set?")
    expect(status).to_have_text("Yes, there is a set.")
    expect(button(board, "Unread card")).to_have_count(0)

    take(page, photo_of())  # It is replaced before it has been read.
    take(page, photo_of(*BOARD))
    expect(page.locator("polygon")).to_have_count(6, timeout=PATIENCE_MS)
    sheet = opened(page, page.locator("[data-card='3pes']"))
    press(page, button(sheet, "purple squiggles"))
    press(page, button(sheet, "three purple solid squiggles"))
    press(page, "Is there a set?")
    expect(status).to_have_text("Yes, there is a set.")
    press(page, "How many?")
    expect(status).to_have_text("There are 2 sets.")
    expect(page.locator("polygon.lit")).to_have_count(0)
    press(page, "Which?")
    expect(page.locator("polygon.lit")).to_have_count(3)
    assert (scrolls_sideways(page), serious_faults(page)) == (False, [])

    press(page, button(opened(page, button(board, "one green outlined diamond")), "Take it off"))
    press(page, button(opened(page, "Add a card"), "one red striped oval"))
    expect(board.get_by_role("button").last).to_have_accessible_name("one red striped oval")
    expect(status).to_have_text("6 cards. Tap one to correct it.")


def test_the_pickers_buttons_fit_a_finger_on_the_narrowest_phone(devices):
    page = devices.open("/tools/set/board", PHONE | {"viewport": {"width": 320, "height": 568}})
    box = button(page, "purple squiggles").bounding_box()
    assert min(box["width"], box["height"]) >= 44
