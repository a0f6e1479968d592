"""Neither an animation nor the wait for the server holds up a pick."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import DESKTOP, PHONE, WITH_MOTION
from tests.support.browser.set_page import KEYS, card, cards_on_screen, pick, selected
from tests.support.sets import a_set


def stop_time(page):
    """However slow this machine is, animations stay at their start and no guard runs out."""
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})


def picked(page):
    return set(selected(page).evaluate_all("all => all.map((each) => each.dataset.card)"))


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["touch", "keys"])
def test_the_same_places_can_be_picked_again_while_their_cards_fly(devices, server, device):
    ann, _ = server.table(people=2, seed="brisk")
    page = devices.seat(ann, device, **WITH_MOTION)
    board = cards_on_screen(page)
    places = [board.index(each) for each in a_set(board)]
    stop_time(page)

    def pick_places(positions):
        for position in positions:
            if page.touch:
                pick(page, [cards_on_screen(page)[position]])
            else:
                page.keyboard.press(KEYS[position])

    pick_places(places)
    expect(page.locator(".flying")).to_have_count(3)
    pick_places([places[0], places[2]])
    assert picked(page) == {ann.view()["board"][at] for at in (places[0], places[2])}
    expect(page.locator(".flying")).to_have_count(3)


def test_taken_cards_leave_the_page_when_they_have_flown(devices, server):
    ann, _ = server.table(people=2, seed="brisk")
    page = devices.seat(ann, **WITH_MOTION)
    cards = a_set(cards_on_screen(page))
    stop_time(page)
    pick(page, cards)
    expect(page.locator(".flying")).to_have_count(3)
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    expect(page.locator(".flying")).to_have_count(0)


def test_no_cards_fly_in_a_game_for_one(devices, server):
    (ann,) = server.table(people=1, seed="brisk")
    page = devices.seat(ann, **WITH_MOTION)
    cards = a_set(cards_on_screen(page))
    stop_time(page)
    pick(page, cards)
    expect(page.get_by_text("took a set")).to_be_visible()  # It comes with the flights.
    assert page.locator(".flying").count() == 0


def test_picks_count_while_a_claim_waits_for_its_answer(devices, server):
    (ann,) = server.table(people=1, seed="brisk")
    page = devices.open(device=PHONE, player=ann, **WITH_MOTION)
    sockets, held = [], []
    page.route_web_socket(
        f"**/{ann.code}/live*", lambda near: sockets.append((near, near.connect_to_server()))
    )
    page.goto(f"/t/{ann.code}")
    board = cards_on_screen(page)
    ((near, far),) = sockets
    far.on_message(lambda frame: held.append(frame))

    first = a_set(board)
    second = a_set([each for each in board if each not in first])
    pick(page, first + second[:2])
    assert picked(page) == {*first, *second[:2]}

    far.on_message(lambda frame: near.send(frame))
    for frame in held:
        near.send(frame)
    expect(card(page, first[0])).to_have_count(0)
    assert picked(page) == set(second[:2])
    pick(page, second[2:])
    expect(page.locator("[data-seat] strong")).to_have_text("2")


def test_a_double_tap_on_the_third_card_does_not_pick_the_card_that_replaces_it(devices, server):
    (ann,) = server.table(people=1, seed="brisk")
    page = devices.seat(ann, PHONE, **WITH_MOTION)
    *first_two, third = a_set(cards_on_screen(page))
    pick(page, first_two)
    card(page, third).evaluate(
        """(place) => new Promise((resolve) => {
            // An event has the time at which it was made.
            const taps = [1, 2].map(() => new PointerEvent("pointerdown", { bubbles: true }));
            new MutationObserver(() => resolve(place.dispatchEvent(taps[1])))
                .observe(place, { attributeFilter: ["data-card"] });
            place.dispatchEvent(taps[0]);
        })"""
    )
    assert ann.view()["scores"] == [1]
    assert picked(page) == set()
