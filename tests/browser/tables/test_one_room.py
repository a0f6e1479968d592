"""Shared screens and the big screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import DESKTOP, PHONE, PLAIN_HOST, button, folded_way, press
from tests.support.browser.quiddler_page import choose_discard, draw, in_hand
from tests.support.browser.set_page import card, cards_on_screen, pick, settled_board
from tests.support.server import ok
from tests.support.sets import a_set

TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}


def one_screen(devices, game, guests, device):
    page = devices.open(device=device)
    press(page, folded_way(page, game, "One screen"))
    for name in guests:
        page.get_by_label("Their name").fill(name)
        press(page, "Add a player")
        expect(page.get_by_text(name, exact=True)).to_be_visible()
    press(page, "Start the game")
    expect(page.get_by_role("list", name="Scores")).to_be_visible()
    return page, devices.place_of(page)


def finger_on(target, id):
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": id}


@pytest.mark.long
def test_two_fingers_are_down_at_once_on_a_shared_tablet(devices):
    page, place = one_screen(devices, "SET", ["Ben", "Cat"], TABLET)
    cards = a_set(cards_on_screen(page))
    screen, down = page.context.new_cdp_session(page), []
    # Nobody lifts a finger: Ben buzzes, Cat just after him, and then he picks his cards.
    for target in [
        button(page, "Buzzer: Ben"),
        button(page, "Buzzer: Cat"),
        *(card(page, each) for each in cards),
    ]:
        down.append(finger_on(target, len(down)))
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": down})
    expect(button(page, "Buzzer: Ben")).to_contain_text("1")
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert (place.view()["scores"], place.view()["locked"]) == ([0, 1, 0], [False] * 3)

    while (view := place.view())["phase"] == "play":
        ok(place.move("call", envelope={"seat": 2}))
        ok(place.move("claim", cards=a_set(view["board"]), envelope={"seat": 2}))
    expect(page.get_by_role("region", name="Cat wins")).to_be_visible()


def test_each_buzzer_has_a_key_on_a_shared_keyboard(devices):
    page, place = one_screen(devices, "SET", ["Ben"], DESKTOP)
    for seat, key in enumerate(["Backquote", "Slash"]):
        board = settled_board(page)
        page.keyboard.press(key)
        pick(page, a_set(board))
        expect(page.locator(f'[data-seat="{seat}"] strong')).to_have_text("1")
    assert place.view()["scores"] == [1, 1]


@pytest.mark.long
def test_passed_around_quiddler_hides_each_hand_between_turns(devices):
    page, place = one_screen(devices, "Quiddler", ["Ben"], PHONE)
    for turn in range(3):
        table = place.table()
        expect(page.get_by_text(f"Pass to {table['seats'][table['you']]['name']}")).to_be_visible()
        expect(page.locator("[data-tile]")).to_have_count(0)
        press(page, "Show my cards")
        expect(in_hand(page)).to_have_count(3)
        shown = in_hand(page).evaluate_all("all => all.map((each) => each.dataset.card)")
        assert sorted(shown) == sorted(table["view"]["hand"])
        draw(page)
        choose_discard(page, shown[0])
        press(page, button(page, re.compile("^Discard ")))
        expect(button(page, "Show my cards")).to_be_visible()
        assert len(place.view()["history"]) == turn + 1


def test_a_big_screen_shows_the_code_and_no_hand_and_follows_the_rematch(devices, server):
    ann, _ = server.table(game="quiddler", start=False)
    page = devices.open(f"/tv/{ann.code}", player=ann, host=PLAIN_HOST)
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    press(page, "Start the game")
    expect(page.get_by_text("Round 1")).to_be_visible()
    expect(page.get_by_text(ann.code)).to_be_visible()
    expect(page.locator("[data-tile]")).to_have_count(0)
    ok(ann.post("/end"))
    expect(page).to_have_url(re.compile(f"/tv/{ok(ann.post('/rematch'))['rematch']}"))


def test_not_me_hands_a_shared_device_to_someone_new(devices, server):
    ann = server.player("Ann")
    page = devices.open(device=PHONE, player=ann)
    press(page, "Ann: settings")
    press(page, "Not me")
    with page.expect_response(lambda r: r.url.endswith("/session") and r.request.method == "POST"):
        press(page, "Yes, I am someone else")
    expect(button(page, ": settings")).not_to_contain_text("Ann")
    assert ann.get("/api/me/tables").status_code == 401


def test_nothing_of_a_hand_is_left_for_the_next_person_at_a_shared_phone(devices):
    page, place = one_screen(devices, "Quiddler", ["Ben"], PHONE)

    def expect_only_pass_to():
        expect(button(page, "Show my cards")).to_be_visible()
        assert page.locator("[data-tile], dialog, .toasts p").count() == 0

    def pause_and_resume():
        ok(place.post("/pause"))
        press(page, "Resume")

    def lock_the_phone():
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def end_the_turn():
        ok(place.move("draw", source="deck"))
        ok(place.move("discard", card=place.view()["hand"][0]))

    for hand_over in (pause_and_resume, lock_the_phone, page.reload, end_the_turn):
        press(page, "Show my cards")
        page.get_by_label("Type a word").fill("zzzz")
        expect(page.get_by_text("cannot spell")).to_be_visible()
        press(page, "Dictionary")
        page.get_by_label("Look up a word").fill("quiz")
        hand_over()
        expect_only_pass_to()
