"""The score sheet for real cards, with mistakes, latecomers, two tabs and old sheets."""

import csv
import json

from playwright.sync_api import expect

from tests.support.browser.devices import (
    PHONE,
    button,
    players_cookie,
    press,
    scrolls_sideways,
    serious_faults,
)
from tests.support.server import ok

SHEET = "/tools/quiddler/sheet"
SCORE = "**/api/tools/quiddler/score"
FAMILY = ["Mum", "Mummy", "Margaret Anne", "Margaret Rose", "Max", "Max", "Mia", "Mo"]


def first_release_sheet(names, rounds):
    """As 0.1.0 stored it: everyone laid "quiz" from three cards, and round 2 is being typed."""

    def entry(words, chosen):
        typed = {"text": words, "chosen": chosen}
        return {"words": typed, "left": {"text": "", "chosen": {}}, "challengers": {}}

    quiz = ["qu", "i", "z"]
    line = {"words": [quiz], "struck": [], "unused": [], "cards": 25, "bonus": 0, "lost": 0}
    tie = {"winner": None, "leaders": list(range(len(names)))}
    score = {
        "lines": [line | {"score": 25}] * len(names),
        "most_words": tie | {"best": 1},
        "longest_word": tie | {"best": 4},
        "challenges": [],
    }
    words = {"dictionary": "full", "family": False, "allowed_words": []}
    scoring = {"rounds": 8, "bonuses": "both", "floor_at_zero": False, "challenges": False}
    played = {"entries": [entry("quiz", {"quiz 0": quiz})] * len(names), "score": score}
    return {
        "names": names,
        "begun": True,
        "rules": words | scoring,
        "rounds": [played] * rounds,
        "drafts": {"1": [entry("fish", {})] * len(names)},
    }


def opened_with(devices, stored):
    page = devices.open("/licences.txt", PHONE)
    page.evaluate("(text) => localStorage.setItem('tercet.sheet', text)", json.dumps(stored))
    page.goto(SHEET)
    return page


def totals(page):
    return page.locator("tbody th strong")


def exported(page, name):
    with page.expect_download() as download:
        press(page, name)
    return list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))


def test_a_round_that_does_not_add_up_is_questioned_and_stays_marked(devices):
    page = devices.open(SHEET, PHONE)
    press(page, "Begin")
    page.get_by_label("Words of Player 1").fill("at")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Cards that Player 1 had left")).to_be_focused()
    page.keyboard.type("none")
    page.get_by_label("Words of Player 2").fill("qqq")
    page.go_back()
    press(page, "Enter round 1")
    page.context.set_offline(True)
    press(page, "Score the round")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    page.reload()
    press(page, "Score the round")
    doubts = (
        "Player 1 has 2 cards, not 3. There are 3 Q cards, and the deck has 2. "
        "“qqq” is not in the dictionary, but is counted as a word."
    )
    expect(page.get_by_role("dialog")).to_contain_text(doubts)
    press(page, "Score it anyway")
    expect(totals(page)).to_have_text(["5", "55"])
    page.reload()
    expect(page.get_by_text(doubts)).to_be_visible()
    assert exported(page, "Export CSV")[0]["Note"] == "Player 1 has 2 cards, not 3."


def test_a_slow_server_is_waited_for_and_a_silent_one_is_not_called_unreachable(devices):
    page = opened_with(devices, first_release_sheet(["Ann", "Ben"], rounds=1))
    press(page, "Enter round 2")
    page.clock.install(time=0)
    page.clock.pause_at(3600)

    page.route(SCORE, lambda _: page.clock.fast_forward(31_000), times=1)
    press(page, "Score the round")
    expect(page.get_by_role("alert")).to_contain_text("has not answered")

    def answer_late(route):
        page.clock.fast_forward(29_000)
        route.continue_()

    page.route(SCORE, answer_late)
    press(page, "Score the round")
    expect(totals(page)).to_have_text(["43", "43"])


def test_an_old_sheet_goes_on_with_a_latecomer_and_a_plain_score_and_is_kept(devices):
    page = opened_with(devices, first_release_sheet(["Ann", "Ben"], rounds=1))
    other = page.context.new_page()
    other.goto(SHEET)
    expect(totals(page)).to_have_text(["25", "25"])
    expect(button(page, "Define QUIZ")).to_have_count(2)
    press(page, page.get_by_text("Join, leave or rename"))
    press(page, "Add a player")
    page.get_by_label("Their name").fill("Cy")
    page.get_by_label("Starts with").select_option("The lowest total")
    press(page, "Add them")
    press(page, "Ann leaves")
    press(page, "Enter round 2")
    expect(page.get_by_label("Words of Ben")).to_have_value("fish")
    expect(page.get_by_label("Words of Ann")).to_be_hidden()
    press(page, "Enter just a score for Cy")
    page.get_by_label("Score of Cy").fill("30")
    press(page, page.get_by_text("Won or tied for longest word"))
    press(page, "Score the round")
    # Ben has 18 for "fish", and only the bonus for most words.
    expect(totals(other)).to_have_text(["25", "53", "55"])

    button(other, "New game").click()
    expect(page.get_by_label("Player 2")).to_have_value("Cy")
    rows = exported(page, button(page, "Export", exact=True))
    assert [row["Total"] for row in rows if row["Player"] == "Cy"] == ["25", "55"]
    press(page, "Reopen")
    expect(totals(other)).to_have_text(["25", "53", "55"])
    press(page, "New game")
    press(page, "Delete")
    press(page, "Delete it")
    expect(other.get_by_role("region", name="Earlier sheets")).to_be_hidden()


def test_eight_players_can_be_told_apart_on_a_phone_with_large_text(devices):
    page = opened_with(devices, first_release_sheet(FAMILY, rounds=8))
    page.evaluate("document.documentElement.style.fontSize = '130%'")
    names = [*FAMILY[:4], "Max (5)", "Max (6)", *FAMILY[6:]]
    expect(page.locator("tbody bdi")).to_have_text(names)
    spilling = "(cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length"
    assert page.locator("td, th").evaluate_all(spilling) == 0
    assert (scrolls_sideways(page), serious_faults(page)) == (False, [])


def sheet_sent(page):
    return page.expect_response(lambda response: response.request.method == "PUT" and response.ok)


def earlier(page):
    return page.get_by_role("region", name="Earlier sheets").get_by_role("listitem")


def test_a_browsers_sheets_follow_their_player_and_never_reach_the_next_person(devices, server):
    ann = server.player("Ann")
    in_use = first_release_sheet(["Ann", "Ben"], rounds=1)
    finished = first_release_sheet(["Ann", "Gran"], 8) | {"begunAt": 9, "starts": {}, "away": {}}
    phone = devices.open("/licences.txt", PHONE, player=ann)
    saved = {"tercet.sheet": in_use, "tercet.earlierSheets": {"byId": {"1-2-3": finished}}}
    for key, value in saved.items():
        phone.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])
    with phone.expect_response(lambda response: "/sheets/" in response.url and response.ok):
        phone.goto("/")
    phone.goto(SHEET)
    expect(earlier(phone)).to_have_count(1)

    phone.context.set_offline(True)
    press(phone, "Enter round 2")
    phone.get_by_label("Words of Ben").fill("flux")
    phone.go_back()
    expect(phone.get_by_text("saved on this device only")).to_be_visible()
    with sheet_sent(phone):
        phone.context.set_offline(False)
    expect(phone.get_by_text("Sheets are kept with your profile")).to_be_visible()
    assert ok(ann.get(f"/api/players/{ann.id}/sheets"))["1-2-3"]["sheet"] == finished

    laptop = devices.open(SHEET, player=ann)
    expect(earlier(laptop)).to_contain_text(["Ann 25 and Ben 25", "Ann 200 and Gran 200"])
    press(laptop, button(laptop, "Reopen").first)
    press(laptop, "Enter round 2")
    expect(laptop.get_by_label("Words of Ben")).to_have_value("flux")
    with sheet_sent(laptop):
        press(laptop, "Score the round")
    phone.reload()
    expect(totals(phone)).to_have_text(["43", "50"])

    # The phone changes hands before its last change can be sent.
    phone.route("**/sheets/*", lambda route: route.abort())
    press(phone, "Enter round 3")
    phone.get_by_label("Words of Ann").fill("zebra")
    cookie = players_cookie(phone.context.cookies())
    cat = server.player("Cat")
    phone.context.add_cookies([cookie | {"value": cat.token}])
    phone.goto(SHEET)
    phone.unroute("**/sheets/*")
    expect(phone.get_by_label("Player 1")).to_have_value("")
    expect(earlier(phone)).to_have_count(0)
    assert "Gran" not in phone.evaluate("JSON.stringify(localStorage)")

    phone.context.add_cookies([cookie])
    with sheet_sent(phone):
        phone.goto("/")
    assert "zebra" in ann.get(f"/api/players/{ann.id}/sheets").text
    assert ok(cat.get(f"/api/players/{cat.id}/sheets")) == {}
