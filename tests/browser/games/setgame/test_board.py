"""How the board looks, and how it feels under a finger or a key."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.browser.colour import SIGHTS, difference
from tests.support.browser.devices import (
    DESKTOP,
    PHONE,
    PHONE_ON_ITS_SIDE,
    WITH_MOTION,
    button,
    press,
)
from tests.support.browser.layout import layout_faults
from tests.support.browser.set_page import card, cards_on_screen, pick, selected, take_a_set
from tests.support.server import ok
from tests.support.sets import a_set, no_set, triples


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE, DESKTOP], ids=["up", "side", "desk"])
def test_boards_of_12_to_21_cards_fit_without_scrolling(devices, server, device):
    places = server.table(people=8, call=True, auto_deal=False)
    page = devices.seat(places[0], device)
    width, height = device["viewport"].values()
    for count in (12, 15, 18, 21):
        expect(page.locator("[data-card]")).to_have_count(count)
        things = page.locator("[data-card], [data-seat], .controls button")
        boxes = things.evaluate_all("all => all.map((each) => each.getBoundingClientRect())")
        for box in boxes:
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height
        for a, b in combinations(boxes, 2):
            apart = a["right"] <= b["left"] or a["bottom"] <= b["top"]
            assert apart or b["right"] <= a["left"] or b["bottom"] <= a["top"]
        size = page.locator("[data-card]").first.bounding_box()
        assert min(size["width"], size["height"]) >= 44
        for place in places:
            place.move("no_set")


def phone(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


def test_twelve_cards_cover_half_a_phone_and_three_more_do_not_turn_them(devices, server):
    places = server.table(people=2, auto_deal=False)
    page = devices.seat(places[0], phone(390, 844))
    assert len(cards_on_screen(page)) == 12
    size = page.locator("[data-card]").first.bounding_box()
    assert 12 * size["width"] * size["height"] >= 390 * 844 / 2
    for place in places:
        ok(place.move("no_set"))
    expect(page.locator("[data-card]")).to_have_count(15)
    later = page.locator("[data-card]").first.bounding_box()
    assert all(each["height"] > each["width"] for each in (size, later))


def test_eight_seats_with_long_names_fit_on_the_narrowest_phone(devices, server):
    host, *guests = (server.player(f"{number} Wolfgang Amadeus") for number in range(8))
    place = host.at(ok(host.post("/api/tables", {"game": "set", "options": {}}))["code"])
    for guest in guests:
        ok(guest.at(place.code).post("/seats", {}))
    ok(place.post("/start"))
    page = devices.seat(place, phone(320, 568))
    cards_on_screen(page)
    assert layout_faults(page) == []
    widths = page.locator("[data-seat] bdi").evaluate_all("all => all.map((n) => n.clientWidth)")
    assert len(widths) == 8
    assert min(widths) >= 44


def test_larger_text_also_makes_the_shapes_larger_and_still_fits(devices, server):
    page = devices.seat(server.table(auto_deal=False)[0], phone(390, 844))
    cards_on_screen(page)
    shapes = page.locator(".face g").first
    before = shapes.bounding_box()
    press(page, "Menu")
    press(page, "Settings")
    page.get_by_label("Larger text and cards").check()
    press(page, "Close")
    assert layout_faults(page) == []
    after = shapes.bounding_box()
    assert after["width"] * after["height"] > 1.15 * before["width"] * before["height"]


def test_a_card_is_selected_in_the_frame_that_it_is_touched(devices, server):
    page = devices.seat(server.table()[0], PHONE)
    pressed = card(page, cards_on_screen(page)[0]).evaluate(
        """(card) => new Promise((resolve) => {
            requestAnimationFrame(() => resolve(card.ariaPressed));
            card.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
        })"""
    )
    assert pressed == "true"


def test_a_selection_survives_a_rivals_claim_and_a_replaced_card_ignores_a_tap(devices, server):
    ann, ben = server.table(seed="rival")
    page = devices.seat(ann, **WITH_MOTION)
    board = cards_on_screen(page)
    theirs = a_set(board)
    mine = next(each for each in board if each not in theirs)
    pick(page, [mine, theirs[0]])
    card(page, theirs[1]).evaluate(
        """(place) => new MutationObserver((_, observer) => {
            observer.disconnect();
            place.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
        }).observe(place, { attributeFilter: ["data-card"] })"""
    )
    ok(ben.move("claim", cards=theirs))
    expect(page.get_by_text("Player 1 took a set")).to_be_visible()
    expect(selected(page)).to_have_count(1)
    expect(selected(page)).to_have_attribute("data-card", mine)
    expect(page.get_by_role("region", name="Sets taken").get_by_role("img")).to_have_count(3)


def test_a_mistake_names_the_feature_and_the_lockout_shows_to_all(devices, server):
    ann, ben = server.table(seed="mistake")
    page, rival = devices.seat(ann, PHONE), devices.seat(ben)

    def broken(cards):
        return [len(set(values)) == 2 for values in zip(*cards, strict=True)]

    only_colour = [False, True, False, False]
    pick(page, next(list(c) for c in triples(cards_on_screen(page)) if broken(c) == only_colour))
    expect(page.get_by_text(re.compile(r"Not a set: the colour goes (\w+), \1, "))).to_be_visible()
    expect(rival.locator('[data-seat="0"]')).to_contain_text("locked out")


def test_a_call_and_a_vote_show_to_all(devices, server):
    ann, ben = server.table(call=True, call_seconds=15)
    page = devices.seat(ann, PHONE)
    pick(page, cards_on_screen(page)[:1])
    expect(page.get_by_text("Call “SET” first")).to_be_visible()
    ok(ben.move("no_set"))
    expect(button(page, "No set")).to_contain_text("1/2")
    ok(ben.move("call"))
    expect(page.locator(".status")).to_have_text(re.compile(r"Player 1 called SET!\s+\d+"))
    ok(ben.move("claim", cards=no_set(ben.view()["board"])))
    take_a_set(page, call=True)
    assert ann.view()["scores"] == [1, 0]


def test_a_pause_hides_the_board_and_drops_the_selection(devices, server):
    page = devices.seat(server.table()[0])
    first = cards_on_screen(page)[0]
    pick(page, [first])
    press(page, "Menu")
    press(page, "Pause")
    expect(card(page, first)).to_be_hidden()
    press(page, "Resume")
    expect(card(page, first)).to_be_visible()
    expect(selected(page)).to_have_count(0)


class TestKeys:
    def test_they_go_by_position_whatever_the_layout_or_caps_lock(self, devices, server):
        page = devices.seat(server.table()[0])
        board = cards_on_screen(page)
        for code, key in [("KeyQ", "a"), ("KeyS", "S")]:
            page.dispatch_event("body", "keydown", {"code": code, "key": key})
        assert selected(page).evaluate_all("all => all.map((each) => each.dataset.card)") == [
            board[0],
            board[4],
        ]
        page.keyboard.press("Escape")
        expect(selected(page)).to_have_count(0)

    def test_shortcuts_and_typing_select_nothing_and_keys_can_be_shown(self, devices, server):
        page = devices.seat(server.table()[0])
        cards_on_screen(page)
        page.keyboard.press("Control+a")
        press(page, "Menu")
        press(page, "Settings")
        page.get_by_label("Your name").press_sequentially("qa")
        page.get_by_label("Show keys").check()
        press(page, "Close")
        expect(selected(page)).to_have_count(0)
        page.reload()
        expect(page.locator(".face kbd").first).to_have_text("Q")

    def test_one_key_starts_again_after_a_question(self, devices, server):
        (ann,) = server.table(people=1)
        page = devices.seat(ann)
        cards_on_screen(page)
        page.keyboard.press("p")
        page.get_by_role("dialog").get_by_role("button", name="Start again").click()
        expect(page).not_to_have_url(re.compile(ann.code))
        assert len(cards_on_screen(page)) >= 12


def test_cards_have_spoken_names_and_can_show_their_colour_as_a_letter(devices, server):
    page = devices.seat(server.table(mode="easy", seed="names")[0])
    first = cards_on_screen(page)[0]
    number = {"1": "one", "2": "two", "3": "three"}[first[0]]
    name = re.compile(rf"^{number} {first[1]}\w+ solid {first[3]}\w+$")
    expect(card(page, first)).to_have_accessible_name(name)
    press(page, "Menu")
    press(page, "Settings")
    page.get_by_label("Letters for colours").check()
    expect(page.locator(".face text").first).to_have_text(first[1].upper())


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_colours_stay_apart_with_colour_blindness(devices, theme):
    page = devices.open(color_scheme=theme)
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    colours = page.evaluate(
        """["--red", "--green", "--purple"].map((name) =>
            getComputedStyle(document.body).getPropertyValue(name))"""
    )
    assert min(difference(*two, sight) for two in combinations(colours, 2) for sight in SIGHTS) > 40


def test_nothing_flies_when_motion_is_reduced(devices, server):
    page = devices.seat(server.table()[0], reduced_motion="reduce")
    cards_on_screen(page)
    page.evaluate("() => { Element.prototype.animate = () => { throw Error('it moved') } }")
    take_a_set(page)
    assert page.evaluate("document.getAnimations().length") == 0


def test_the_clock_is_right_in_a_time_zone_with_half_hours(devices, server):
    page = devices.seat(server.table()[0], timezone_id="Asia/Kolkata")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^0:\d\d$"))
