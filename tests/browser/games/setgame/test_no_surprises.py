"""SET says what a touch or a timer will do, and does nothing that the player did not mean."""

import json
import re
from itertools import product

from playwright.sync_api import expect
from pydantic import ValidationError

from tercet.games.setgame.modes import MODES
from tercet.games.setgame.play.options import SetOptions
from tests.support.browser.devices import PHONE, button, press
from tests.support.browser.page_code import on_the_page
from tests.support.browser.set_page import cards_on_screen, pick, selected
from tests.support.server import ok
from tests.support.sets import a_set, no_set


def with_settings(page, **saved):
    page.evaluate("(json) => localStorage.setItem('tercet.settings.set', json)", json.dumps(saved))
    page.reload()
    return cards_on_screen(page)


def test_the_page_offers_just_the_house_rules_that_the_server_takes():
    values = {
        "mode": MODES,
        "mistake": ("lockout", "point", "none"),
        "lockout_seconds": (None, 3),
        **dict.fromkeys(("call", "solitaire", "long_game"), (False, True)),
    }
    cases = [dict(zip(values, each, strict=True)) for each in product(*values.values())]

    def taken(options):
        try:
            return bool(SetOptions(**options))
        except ValidationError:
            return False

    call = "({ workTogether }, cases) => cases.map(workTogether)"
    assert on_the_page("games/set/rules/combinations.ts", call, cases) == list(map(taken, cases))


def test_solitaire_says_what_cards_cost_and_a_double_tap_pays_once(devices, server):
    (ann,) = server.table(people=1, solitaire=True)
    page = devices.seat(ann, PHONE)
    more = button(page, "I see no set")
    expect(more).to_contain_text("Costs a penalty")
    more.evaluate(
        """(more) => {
            new MutationObserver((_, observer) => {
                observer.disconnect();
                setTimeout(() => more.click(), 50);
            }).observe(document.querySelector(".board"), { childList: true });
            // However slow this machine is, both taps fall within a moment.
            const now = performance.now();
            performance.now = () => now;
            more.click();
        }"""
    )
    expect(page.get_by_text("1 penalty: end with none to win")).to_be_visible()
    press(page, "Menu")
    press(page, "Rules")
    expect(page.get_by_role("dialog")).to_contain_text("At this table")
    expect(page.get_by_role("dialog")).not_to_contain_text(re.compile(r"\block"))
    assert ann.view()["penalties"] == 1


def test_with_an_empty_deck_no_set_says_that_it_ends_the_game_and_asks(devices, server):
    (ann,) = server.table(people=1, mode="easy", seed="last")
    while ann.view()["deck"]:
        ok(ann.move("claim", cards=a_set(ann.view()["board"])))
    page = devices.seat(ann)
    expect(button(page, "I see no set")).to_contain_text("Ends the game")
    press(page, "I see no set")
    expect(page.get_by_role("dialog")).to_contain_text("The deck is empty")
    assert ann.view()["phase"] == "play"
    press(page, "End it")
    expect(page.get_by_text("The last board still held")).to_be_visible()


def test_the_restart_key_can_be_moved_and_made_instant_and_old_keys_still_work(devices, server):
    (ann,) = server.table(people=1)
    page = devices.seat(ann)
    board = with_settings(page, keys={"1": "KeyO", "restart": "KeyK"}, instantRestart=True)
    page.keyboard.press("p")
    page.keyboard.press("o")
    expect(selected(page)).to_have_attribute("data-card", board[1])
    assert ann.table()["status"] == "playing"
    page.keyboard.press("k")
    expect(page).not_to_have_url(re.compile(ann.code))


def test_own_colours_outlast_the_coming_of_dark_mode(devices, server):
    page = devices.seat(server.table(mode="four", seed="colours")[0], color_scheme="light")
    with_settings(page, colours={"light": {"yellow": "#0088ff"}, "dark": {}})
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    yellow = page.locator('.face svg[aria-label*=" yellow "]').first
    expect(yellow).to_have_css("color", "rgb(0, 136, 255)")


def test_a_call_and_a_lockout_count_down_with_what_they_will_do(devices, server):
    ann, _ = server.table(call=True, call_seconds=15, lockout_seconds=60)
    page = devices.seat(ann, PHONE)
    press(page, "SET!")
    expect(page.locator(".status")).to_contain_text("Running out of time is a lockout")
    pick(page, no_set(cards_on_screen(page)))
    expect(page.locator(".status")).to_contain_text(re.compile(r"Free in \d+\ss"))


def test_ultra_is_named_and_explained_all_game_long(devices, server):
    ann, _ = server.table(mode="ultra", seed="ultra")
    ok(ann.move("claim", cards=next(MODES["ultra"].groups(ann.view()["board"]))))
    page = devices.seat(ann, PHONE)
    expect(page.get_by_text("Ultra", exact=True)).to_be_visible()
    expect(page.locator(".status")).to_contain_text("Pick two pairs")


SMALLEST = PHONE | {"viewport": {"width": 320, "height": 568}}


def test_only_the_one_who_asked_is_told_of_a_refusal(devices, server):
    ann, ben = server.table()
    asker, refuser = devices.seat(ann, SMALLEST), devices.seat(ben, SMALLEST)
    cards_on_screen(asker)
    ok(ann.post("/proposal", {"kind": "end"}))
    press(refuser, button(refuser, "No", exact=True))
    expect(asker.get_by_role("alert")).to_contain_text("agreed")
    expect(button(refuser, "Agree")).to_be_hidden()
    assert refuser.get_by_role("alert").inner_text() == ""


def test_a_caller_who_picks_too_late_is_told_that_the_call_ran_out(devices, server):
    ann, _ = server.table(call=True, call_seconds=2, mistake="point")
    page = devices.seat(ann, PHONE)
    press(page, "SET!")
    expect(page.locator(".status")).to_contain_text("ran out of time")
    pick(page, cards_on_screen(page)[:1])
    expect(page.locator(".status")).to_contain_text("The call ran out of time (−1). Call again")
