"""Whole games, from the home screen to the rematch."""

import re
from itertools import cycle

from playwright.sync_api import expect

from tests.support.browser.devices import (
    PHONE,
    PLAIN_HOST,
    button,
    eventually,
    folded_way,
    press,
    settle,
)
from tests.support.browser.set_page import cards_left, cards_on_screen, pick, take_a_set
from tests.support.long_run import LONG_RUN
from tests.support.server import ok
from tests.support.sets import a_set, play_out

PRESETS = {
    "Classic": {"mistake": "lockout", "lockout_seconds": None, "call": False, "auto_deal": True},
    "Friendly": {"mistake": "lockout", "lockout_seconds": 3, "call": False, "auto_deal": True},
    "Call it": {"mistake": "point", "call": True, "auto_deal": False},
}


def take_turn(page, pages, place):
    """One try at a set. The bot plays too, so any try may come too late."""
    page.keyboard.press("Escape")
    settle(page)
    board = cards_left(page)
    if cards := a_set(board):
        page.keyboard.press("Space")
        pick(page, cards)
    else:
        for seat, each in enumerate(pages):
            view = place.view()
            if not view["votes"][seat] and view["board"] == board:
                each.keyboard.press("KeyL")


def claim_by_api(place):
    """It may be refused, if the bot was first."""
    place.move("call")
    if cards := a_set(place.view()["board"]):
        place.move("claim", cards=cards)


def test_two_people_and_a_bot_play_a_whole_game_over_plain_http(devices):
    ann = devices.open(host=PLAIN_HOST)
    assert not ann.evaluate("isSecureContext")
    press(ann, button(ann.get_by_role("region", name="SET"), "Play with friends"))
    ann.wait_for_url("**/t/*")
    place = devices.place_of(ann)
    for preset, options in PRESETS.items():
        press(ann, preset)
        settle(ann)
        expect(button(ann, preset)).to_have_attribute("aria-pressed", "true")
        assert place.table()["options"].items() >= options.items()

    ben = devices.open(device=PHONE, host=PLAIN_HOST)
    ben.get_by_label("Join by code").fill(f" {place.code.lower()} ")
    press(ben, "Join")
    ben.get_by_label("Your name").fill("<b>x</b>")
    press(ben, "Sit down")
    expect(ann.get_by_text("<b>x</b>").first).to_be_visible()
    ann.get_by_label("Level of the bot").select_option("4")
    press(ann, "Add a bot")
    expect(ben.get_by_text("Fox")).to_be_visible()
    press(ann, "Start the game")
    expect(ben.get_by_role("group", name="The board")).to_be_visible()

    pages = [ann, ben]
    places = {page: devices.place_of(page) for page in pages}
    for turn, page in enumerate(cycle(pages)):
        view = place.view()
        if view["phase"] == "over":
            break
        if turn == 4:
            ben.reload()
            expect(ben.locator('[data-seat="1"]')).to_have_class(re.compile(r"\byou\b"))
        # The pages play the opening, the ending and every board that holds no set.
        if LONG_RUN or turn < 2 or not view["deck"] or not a_set(view["board"]):
            take_turn(page, pages, place)
        else:
            claim_by_api(places[page])
        assert turn < 300

    assert all(view["cards_taken"][:2])
    for page in pages:
        standings = page.get_by_role("region", name=re.compile("win")).locator("li strong")
        expect(standings).to_have_text([str(n) for n in sorted(view["scores"], reverse=True)])
    press(ben, "Rematch")
    for page in pages:
        expect(page).not_to_have_url(re.compile(place.code))
        expect(page.locator("[data-seat]")).to_have_count(3)
    assert ann.url == ben.url


def test_a_newcomer_is_playing_a_bot_after_one_tap_and_finds_the_game_again(devices):
    page = devices.open(device=PHONE)
    press(page, button(page.get_by_role("region", name="SET"), "Play now"))
    take_a_set(page)
    table = devices.place_of(page).table()
    assert (table["options"]["lockout_seconds"], table["seats"][1]["bot"]) == (3, 1)
    page.goto("/")
    press(page, page.get_by_role("link", name="Snail SET"))
    expect(page.locator('[data-seat="0"] strong')).to_have_text("1")
    place, held = devices.place_of(page), []
    page.route("**/counts", lambda route: held.append(route))
    play_out(place)
    ending = page.get_by_role("region", name="You win!")
    expect(ending.get_by_role("figure")).to_contain_text("quickest set")
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    before_the_answer = button(ending, "Rematch").bounding_box()
    eventually(page, lambda: held)
    page.unroute("**/counts")  # This lets the held request go on.
    expect(ending).to_contain_text("You move up")
    expect(ending).not_to_contain_text(re.compile(r"\brat(ed|ing)", re.IGNORECASE))
    assert button(ending, "Play Tortoise").bounding_box() == before_the_answer
    press(page, "Play Tortoise")
    expect(page.locator('[data-seat="1"]')).to_contain_text("Tortoise")


def test_the_easy_start_is_timed_and_offers_the_full_deck(devices):
    page = devices.open(device=PHONE)
    press(page, folded_way(page, "SET", "Easy start"))
    cards_on_screen(page)
    play_out(devices.place_of(page))
    expect(page.get_by_role("region", name="All sets found")).to_contain_text(
        re.compile(r"\d:\d\d\.\d\d")
    )
    press(page, "full deck")
    expect(page.locator("[data-deck]")).to_contain_text(re.compile(r"6\d left"))


def test_a_longer_game_waits_for_everyone_between_deals(devices, server):
    ann, ben = server.table(long_game=True, mode="easy")
    page = devices.seat(ann, PHONE)
    play_out(ben)
    press(page, "Ready for the next")
    expect(page.get_by_text("Waiting for Player 1")).to_be_visible()
    ok(ben.move("ready"))
    take_a_set(page)
    assert (ann.view()["deal"], ann.view()["scores"][0]) == (2, 1)
