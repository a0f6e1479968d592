import csv

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import (
    PHONE,
    button,
    more_ways,
    press,
    scrolls_sideways,
    serious_faults,
)

# Each player's words and leftovers. Round 1 ties for both bonuses, and round 2 for most words.
ROUNDS = [
    [("cat", ""), ("dog", "")],
    [("fish", ""), ("cat", "z")],
    [("at, cat", ""), ("zebra", "")],
    *[[("cat dog", "a " * extra), ("at", "e " * (4 + extra))] for extra in range(5)],
]


def enter(page, lines, names=("=1+1", "Zoë")):
    for name, (words, left) in zip(names, lines, strict=True):
        page.get_by_label(f"Words of {name}").fill(words)
        page.get_by_label(f"Cards that {name} had left").fill(left)


@pytest.mark.long
def test_eight_rounds_on_the_score_sheet_with_ties_a_correction_and_a_reload(devices):
    page = devices.open(device=PHONE)
    press(page, more_ways(page, "Quiddler").get_by_role("link", name="Score sheet"))
    page.get_by_label("Player 1").fill("=1+1")
    page.get_by_label("Player 2").fill("Zoë")
    press(page, "Begin")
    enter(page, [("cta", ""), ("dog", "")])
    press(page, "Score the round")
    expect(page.get_by_role("dialog")).to_contain_text("“cta” is not in")
    press(page, "Go back and check")
    for number, lines in enumerate(ROUNDS, 1):
        if number > 1:
            press(page, f"Enter round {number}")
        enter(page, lines)
        if number == 3:
            page.reload()
            expect(page.get_by_label("Words of Zoë")).to_have_value("zebra")
            assert (scrolls_sideways(page), serious_faults(page)) == (False, [])
        press(page, "Score the round")
        if number == 1:
            expect(page.get_by_text("=1+1 and Zoë tied for the most words")).to_be_visible()
            expect(page.get_by_text("=1+1 and Zoë tied for the longest word")).to_be_visible()

    page.get_by_label("Round to show").select_option("Round 2")
    press(page, "Correct it")
    enter(page, [("fish", ""), ("quiet", "")])
    press(page, "Score the round")
    expect(page.get_by_role("alert")).to_contain_text("Zoë’s cards are missing, or not clear")
    press(page, "One card")
    press(page, "Score the round")
    expect(page.get_by_role("heading", name="=1+1 wins")).to_be_visible()
    expect(page.get_by_label("Round to show")).to_have_value("1")
    page.reload()
    expect(page.locator("tbody th strong")).to_have_text(["269", "45"])

    with page.expect_download() as download:
        press(page, "Export CSV")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row["Player"] for row in rows] == ["'=1+1", "Zoë"] * 8
    assert [rows[3][name] for name in ("Words", "Cards", "Bonus")] == ["quiet", "16", "10"]
    assert (rows[-1]["Score"], rows[-1]["Total"]) == ("-11", "45")


def test_the_finder_asks_which_cards_and_checks_words(devices):
    page = devices.open("/tools/quiddler/finder", PHONE)
    page.get_by_label("Word to check").fill("London")
    expect(page.get_by_text("It is a name (London)")).to_be_visible()
    page.get_by_label("Your cards").fill("QUIET e")
    press(page, "Two cards")
    expect(page.get_by_role("heading", name="Best score")).to_contain_text("26")
    expect(page.get_by_text("Discard E, and go out").first).to_be_visible()
    assert (scrolls_sideways(page), serious_faults(page)) == (False, [])
    page.get_by_label("Your cards").fill("Q U I E T Z")
    expect(page.get_by_role("heading", name="To go out")).to_be_visible()
    words = [each.text_content() for each in button(page, "Define").locator(".unseen").all()]
    assert sorted(words) == sorted(set(words))
    page.get_by_label("Your cards").fill("c-o-c-k-i")
    expect(page.get_by_text("A rude word was left out")).to_contain_text("best score is 26")
    press(page, "Show it")
    expect(page.get_by_role("heading", name="Best score")).to_contain_text("26")


def test_the_board_checker_tells_only_what_it_is_asked(devices):
    page = devices.open("/tools/set/board", PHONE)
    picker, status = page.get_by_role("group", name="Cards to add"), page.get_by_role("status")
    for name in ("one red solid oval", "two red solid ovals", "one red striped oval"):
        press(page, button(picker, name))
    press(page, "Is there a set?")
    expect(status).to_have_text("No set among these 3 cards.")
    press(page, button(picker, "three red solid ovals"))
    press(page, button(picker, "one red outlined oval"))
    press(page, "Is there a set?")
    expect(status).to_have_text("Yes, there is a set.")
    press(page, "How many?")
    expect(status).to_have_text("There are 2 sets.")
    expect(page.get_by_role("list", name="The sets")).to_be_hidden()
    press(page, "Which?")
    expect(page.get_by_role("listitem")).to_have_count(2)
    assert (scrolls_sideways(page), serious_faults(page)) == (False, [])
