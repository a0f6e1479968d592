"""Playing by keyboard alone, what a screen reader is told, and each player's own settings."""

import re

import pytest
from playwright.sync_api import expect

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.solver import best_lay_down
from tests.support.browser.devices import PHONE, button, press, settle
from tests.support.browser.quiddler_page import in_hand
from tests.support.browser.set_page import cards_on_screen, selected
from tests.support.server import ok
from tests.support.sets import a_set


def announced(page):
    return page.locator("[aria-live], [role=status]")


def expect_focus_kept(page):
    assert page.evaluate("document.activeElement !== document.body")


def tab_to(page, target):
    """Then presses Enter."""
    expect(target).to_be_enabled()
    for _ in range(60):
        if target.evaluate("(each) => each === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {target}")


def test_set_is_finished_by_arrows_and_enter(devices):
    page = devices.open()
    tab_to(page, button(page, "More ways to play").first)
    tab_to(page, button(page, "Easy start"))
    cards_on_screen(page)
    expect_focus_kept(page)
    place, at = devices.place_of(page), 0
    page.keyboard.press("ArrowDown")
    while (view := place.view())["phase"] == "play":
        settle(page)
        for to in map(view["board"].index, a_set(view["board"])):
            (columns, rows), at = (to // 3 - at // 3, to % 3 - at % 3), to
            arrows = ["ArrowRight"] * columns + ["ArrowLeft"] * -columns
            for key in [*arrows, *["ArrowDown"] * rows, *["ArrowUp"] * -rows, "Enter"]:
                page.keyboard.press(key)
        told = f"Scores: You {view['scores'][0] + 1}."
        expect(announced(page).filter(has_text=told)).to_have_count(1)
        expect_focus_kept(page)
        if not view["log"]:
            expect(announced(page).filter(has_text="You took a set.")).to_have_count(1)
            expect(announced(page).filter(has_text="New on the board: ")).to_have_count(1)
        if len(place.view()["board"]) < len(view["board"]):
            at = min(at, len(place.view()["board"]) - 1) if at < 12 else 0
    expect(page.get_by_role("heading", name="All sets found")).to_be_focused()
    tab_to(page, page.get_by_role("link", name="Review"))
    expect(page.get_by_role("heading", name="SET review")).to_be_visible()
    expect_focus_kept(page)


@pytest.mark.long
def test_quiddler_is_finished_by_tab_and_enter(devices, server):
    (ann,) = server.table(people=1, bots=[5], game="quiddler", rounds=2, seed="keys")
    page = devices.seat(ann)
    result = page.get_by_role("heading", name=re.compile("win"))
    while True:
        ready, draw = button(page, "Ready for round"), button(page, "Draw a card")
        expect(result.or_(ready).or_(draw)).to_be_visible()
        if result.is_visible():
            break
        if ready.is_visible():
            tab_to(page, ready)
            expect(ready).to_be_hidden()
            continue
        expect(announced(page).filter(has_text=re.compile("Your (last )?turn"))).to_have_count(1)
        tab_to(page, draw)
        expect(announced(page).filter(has_text="You drew")).to_have_count(1)
        expect_focus_kept(page)
        view = ann.view()
        play = best_lay_down(view["hand"], lexicon().vocabulary(), discard=True)
        tab_to(page, button(page, "Choose a card for the discard pile"))
        tab_to(page, in_hand(page, play.discard))
        for number, word in enumerate(
            play.words if view["out"] is not None or not play.unused else ()
        ):
            if number:
                tab_to(page, button(page, "New word"))
            for card in word:
                tab_to(page, in_hand(page, card))
            expect(page.locator(".tray .word")).to_have_count(number + 1)
        last = button(page, re.compile("^Discard ") if play.unused else "Go out for")
        if view["out"] is not None:
            tab_to(page, button(page, "Lay down…"))
            last = button(page, "Lay them down")
        tab_to(page, last)
        expect(last).to_be_hidden()
        expect_focus_kept(page)
    expect(result).to_be_focused()
    assert len(ann.view()["sheet"]) == 2


@pytest.mark.long
def test_colours_orientation_and_keys_are_the_players_own_and_are_kept(devices, server):
    page = devices.seat(server.table()[0])
    press(page, "Menu")
    press(page, "Settings")
    page.get_by_label("In place of red").fill("#123456")
    page.get_by_label("Volume").fill("0.2")
    page.get_by_text("Your keys").click()
    press(page, button(page, "Row 2, card 1 A"))
    page.keyboard.press("KeyQ")
    page.get_by_role("combobox", name="The board").select_option("tall")
    page.get_by_role("combobox", name="The cards").select_option("upright")
    page.get_by_label("Only the board").check()
    page.reload()

    board = cards_on_screen(page)
    page.keyboard.press("KeyQ")
    expect(selected(page)).to_have_attribute("data-card", board[3])
    expect(page.locator('.face svg[aria-label*=" red "]').first).to_have_css(
        "color", "rgb(18, 52, 86)"
    )
    first, second = (page.locator("[data-card]").nth(n).bounding_box() for n in (0, 1))
    assert first["y"] == second["y"]
    assert first["height"] > first["width"]
    expect(page.get_by_role("timer")).to_be_hidden()
    assert page.evaluate("JSON.parse(localStorage['tercet.settings']).volume") == 0.2


def test_the_page_can_be_added_to_a_home_screen(devices):
    page = devices.open(device=PHONE)
    tools = page.context.new_cdp_session(page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    for icon in ok(devices.server.http.get("/manifest.json"))["icons"]:
        assert devices.server.http.get(icon["src"]).headers["content-type"] == "image/png"
