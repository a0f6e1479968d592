"""A ruling's cause on the page, and rules that name a word list which is gone."""

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, press
from tests.support.browser.quiddler_page import draw, tap_words


def test_a_mark_and_a_request_say_why(devices, server):
    ann, ben = server.table(game="quiddler", seed="hand 1541")
    page, other = devices.seat(ann, PHONE), devices.seat(ben, PHONE)
    draw(page)
    tap_words(page, [["t", "c", "a"]])
    press(page, page.locator(".label", has_text="no word"))
    expect(page.get_by_text("TCA: It is not in the dictionary.")).to_be_visible()
    press(page, "Ask the table to allow")
    expect(other.get_by_text("to allow TCA. It is not in the dictionary.")).to_be_visible()


def test_the_finder_goes_on_without_the_list_that_it_remembers(devices):
    page = devices.open("/tools/quiddler/finder", PHONE)
    page.get_by_label("Dictionary").select_option("Everyday words")
    page.evaluate(
        """() => Object.entries(localStorage).forEach(([key, kept]) =>
            localStorage.setItem(key, kept.replace('everyday', 'host')))"""
    )
    page.reload()
    expect(page.get_by_text("word list is gone")).to_be_visible()
    page.get_by_label("Word to check").fill("“recieve”")
    expect(page.get_by_text("Did you mean receive")).to_be_visible()
