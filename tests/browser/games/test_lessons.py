"""A first visit: the lessons, and the real games that they lead to."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import (
    PHONE,
    PHONE_ON_ITS_SIDE,
    button,
    press,
    serious_faults,
    settle,
)
from tests.support.browser.quiddler_page import drag, in_hand, trays
from tests.support.browser.set_page import card, cards_on_screen, selected

A_TABLE = re.compile("/t/")


def link(page, name):
    return page.get_by_role("link", name=name)


def expect_reply(page, text):
    expect(page.get_by_role("main").get_by_role("status")).to_contain_text(text)


def expect_all_in_view(page):
    for each in page.locator("main").locator("button, a, p:not(.unseen)").all():
        expect(each).to_be_in_viewport(ratio=0.99)


def lesson_offer(page, game):
    return link(page.get_by_role("region", name=game), "Learn in a minute")


def test_a_newcomer_learns_set_and_goes_on_to_the_easy_start(devices):
    page = devices.open("/", PHONE)
    expect(button(page.get_by_role("region", name="SET"), "Play now")).to_be_in_viewport(ratio=1)
    press(page, lesson_offer(page, "SET"))

    press(page, card(page, "3gfo"))
    expect_reply(page, "colour goes red, red, green")
    assert serious_faults(page) == []
    for third in ["3rfo", "3rfd"]:
        press(page, card(page, third))
        press(page, "Next")

    press(page, "colour")
    expect_reply(page, "That one is fine: the colour goes red, green, purple")
    press(page, "shading")
    expect_reply(page, "solid, striped, striped")
    expect_all_in_view(page)
    press(page, "Next")

    for code in ["1rfo", "2gfd", "3pfo"]:
        press(page, card(page, code))
    expect_reply(page, "shape goes oval, diamond, oval")
    press(page, "Help me")
    press(page, "More help")
    expect(selected(page)).to_have_count(2)
    expect_all_in_view(page)
    press(page, card(page, "3rfd"))

    press(page, "Play the easy start")
    expect(page).to_have_url(A_TABLE)
    assert {code[2] for code in cards_on_screen(page)} == {"f"}
    page.goto("/")
    expect(lesson_offer(page, "Quiddler")).to_be_visible()
    expect(lesson_offer(page, "SET")).to_have_count(0)


def test_a_newcomer_learns_quiddler_and_goes_on_to_play_a_bot(devices):
    page = devices.open("/", PHONE)
    press(page, lesson_offer(page, "Quiddler"))

    press(page, "Draw from the deck")
    expect_reply(page, "lies face up")
    press(page, "Take the A")
    for letter in "ct":
        press(page, in_hand(page, letter))
    expect_reply(page, "After C, CAT needs the A card")
    assert serious_faults(page) == []
    drag(page, in_hand(page, "a"), page.locator(".tray.lit"))
    for letters in ["t", "qu", "i", "z"]:
        press(page, in_hand(page, letters))
    expect_reply(page, "9 + 2 + 14 = 25")
    assert trays(page) == [["c", "a", "t"], ["qu", "i", "z"], []]

    button(page, "Go out for 38").dblclick(delay=40)  # The next step's button comes under it.
    settle(page)
    expect(page.get_by_role("listitem")).to_contain_text(["38 + 10 + 10 = 58", "20 − 14 = 6"])
    expect_all_in_view(page)
    assert serious_faults(page) == []

    press(page, "Play a bot")
    expect(page).to_have_url(A_TABLE)
    expect(in_hand(page)).to_have_count(3)


def test_the_rules_lead_to_a_lesson_that_can_be_typed(devices):
    page = devices.open("/rules/quiddler", {"viewport": PHONE_ON_ITS_SIDE["viewport"]})
    link(page, "Learn by playing").press("Enter")
    button(page, "Take the A").press("Enter")
    expect_all_in_view(page)
    page.keyboard.type("cxat")
    expect_reply(page, "CAT is worth")
    page.keyboard.type("quiz")
    button(page, "Go out for 38").press("Enter")
    expect(page.get_by_role("heading", name="Win the bonuses")).to_be_focused()


@pytest.mark.long
def test_both_lessons_can_be_reloaded_at_every_step_and_then_finished(devices):
    page = devices.open("/", PHONE)
    lessons = {
        "set": [
            [card(page, "3rfo"), "Next"],
            [card(page, "3rfd"), "Next"],
            ["shading", "Next"],
            [card(page, code) for code in ("1rfo", "2rfs", "3rfd")],
            ["Play the easy start"],
        ],
        "quiddler": [
            [button(page, "Take the A", exact=True)],
            [in_hand(page, letters) for letters in ("c", "a", "t")],
            [in_hand(page, letters) for letters in ("qu", "i", "z")],
            ["Go out for 38"],
            ["Play a"],
        ],
    }
    for game, steps in lessons.items():
        page.goto(f"/learn/{game}")
        for number, taps in enumerate(steps, 1):
            expect(page).to_have_url(re.compile(f"step={number}" if number > 1 else game))
            page.reload()
            expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(number))
            if (game, number) == ("quiddler", 4):
                assert trays(page) == [["c", "a", "t"], ["qu", "i", "z"], []]
            for tap in taps:
                press(page, tap)
        expect(page).to_have_url(A_TABLE)


def test_a_skipped_lesson_gives_way_to_the_rules(devices):
    page = devices.open("/learn/set", PHONE)
    press(page, link(page, "Skip"))
    page.reload()
    expect(link(page.get_by_role("region", name="SET"), "How to play")).to_be_visible()
    expect(lesson_offer(page, "SET")).to_have_count(0)
    expect(lesson_offer(page, "Quiddler")).to_be_visible()
