"""Arranging a hand, and what the table says around it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import (
    DESKTOP,
    PHONE,
    WITH_MOTION,
    button,
    press,
    serious_faults,
    settle,
)
from tests.support.browser.layout import come_to_rest
from tests.support.browser.quiddler_page import drag, draw, in_hand, tap_words, trays
from tests.support.server import ok

# Seeds by the cards that they deal to the first of two seats.
A_C_T, I_N_IN, A_T_TH = "hand 1541", "hand 1170", "hand 1260"


@pytest.fixture
def seated(devices, server):
    def seat(seed, device=PHONE, **options):
        ann, ben = server.table(game="quiddler", seed=seed, **options)
        page = devices.seat(ann, device)
        expect(in_hand(page)).to_have_count(3)
        return page, ann, ben

    return seat


def lay_nothing(place):
    hand = ok(place.move("draw", source="deck"))["view"]["hand"]
    return ok(place.move("discard", card=hand[-1]))


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["touch", "mouse"])
def test_a_card_can_be_dragged_to_any_place_the_first_included(seated, device):
    page, _, _ = seated(A_C_T, device)
    first, second, third = trays(page)[0]
    drag(page, in_hand(page, third), in_hand(page, first), at=0.1)
    assert trays(page) == [[third, first, second]]
    drag(page, in_hand(page, "a"), button(page, "spell a word"))
    word = page.locator('[data-tray="0"] [data-card="a"]')
    drag(page, in_hand(page, "t"), word, at=0.9)
    drag(page, in_hand(page, "c"), word, at=0.1)
    assert trays(page) == [["c", "a", "t"], []]
    expect(page.locator(".tray .word")).to_contain_text("13")


def test_no_card_slides_under_a_finger_that_taps_twice(seated):
    page, _, _ = seated(A_C_T)
    first, *others = trays(page)[0]
    settle(page)
    tapped, *boxes = (in_hand(page, card).bounding_box() for card in (first, *others))
    for _ in range(2):
        page.touchscreen.tap(tapped["x"] + tapped["width"] / 2, tapped["y"] + 20)
    settle(page)
    assert trays(page) == [[first], others]
    assert [in_hand(page, card).bounding_box() for card in others] == boxes


def test_typing_chooses_between_a_double_card_and_two_and_the_choice_can_be_switched(seated):
    page, _, _ = seated(I_N_IN, DESKTOP)
    page.keyboard.type("IN")
    assert trays(page) == [["i", "n"], ["in"]]
    press(page, "Spell it in")
    assert trays(page)[0] == ["in"]
    page.keyboard.type("z")
    expect(page.get_by_role("alert")).to_contain_text("cannot spell “inz”")
    expect(page.get_by_label("Type a word")).to_have_value("inz")


def test_a_double_card_is_typed_one_letter_at_a_time(seated):
    page, _, _ = seated(A_T_TH, DESKTOP)
    page.keyboard.type("tat")
    expect(page.get_by_label("Type a word")).to_have_value("tat")
    page.keyboard.type("h")
    assert trays(page) == [["t", "a", "th"], []]


def test_arranging_works_out_of_turn_and_survives_a_reload(seated):
    page, ann, ben = seated(A_C_T)
    lay_nothing(ann)
    expect(page.get_by_text("It is Player 1’s turn")).to_be_visible()
    tap_words(page, [["a", "t"]])
    expect(page.locator(".tray .word")).to_be_visible()
    page.reload()
    expect(page.locator(".tray .word")).to_be_visible()
    assert trays(page) == [["a", "t"], ["c"]]
    top = ben.view()["discard"]
    ok(ben.move("draw", source="discard"))
    expect(page.get_by_text(f"Player 1 took the {top.upper()}")).to_be_visible()
    assert serious_faults(page) == []


@pytest.mark.parametrize("moving", [True, False], ids=["motion", "reduced motion"])
def test_a_rival_is_seen_to_take_and_discard_and_nothing_of_yours_moves(devices, server, moving):
    ann, ben = server.table(game="quiddler", seed=A_C_T)
    page = devices.seat(ben, PHONE, **(WITH_MOTION if moving else {}))
    backs, pile = (
        page.locator('[data-seat="0"] svg:has(.back)'),
        page.locator('[data-spot="discard"]'),
    )
    expect(backs).to_have_count(3)
    page.evaluate(
        """() => {
            window.flown = new Set();
            const note = () =>
                document.querySelectorAll("[data-flying]").forEach((card) => flown.add(card));
            new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
        }"""
    )
    come_to_rest(page)
    places = [each.bounding_box() for each in (pile, in_hand(page).first)]
    top = ann.view()["discard"].upper()

    ok(ann.move("draw", source="discard"))
    expect(backs).to_have_count(4)
    ok(ann.move("discard", card="c"))

    expect(pile).to_have_text("C8")
    expect(page.get_by_role("list", name="This round")).to_have_text(
        f"Player 0 took the {top}, discarded C."
    )
    flown = page.evaluate("[...flown].map((card) => card.textContent.match(/[A-Z]+/)[0])")
    assert flown == ([top, "C"] if moving else [])
    assert [each.bounding_box() for each in (pile, in_hand(page).first)] == places


def test_go_out_lights_up_and_no_tap_or_drag_on_a_card_discards(seated):
    page, ann, ben = seated(A_C_T)
    draw(page)
    expect(button(page, "Go out")).to_be_disabled()
    drag(page, in_hand(page).last, page.locator('[data-tray="discard"]'))
    tap_words(page, [["c", "a", "t"]])
    assert ann.view()["phase"] == "discard"
    press(page, "Go out for 13")
    expect(page.get_by_text("You went out:")).to_be_visible()
    lay_nothing(ben)
    press(page, "Define CAT")
    expect(page.get_by_text("furry animal that purrs")).to_be_visible()
    expect(page.get_by_text("You laid the longest word (3 letters)")).to_be_visible()


def test_a_last_turn_shows_the_loss_before_it_is_final(devices, seated):
    _, ann, ben = seated(A_C_T)
    drawn = ok(ann.move("draw", source="deck"))["view"]["drawn"]
    ok(ann.move("discard", card=drawn, words=[["c", "a", "t"]]))
    page = devices.seat(ben, PHONE)
    draw(page)
    press(page, "Lay down…")
    loss = page.get_by_role("dialog").locator("p strong").inner_text()
    assert ben.view()["phase"] == "discard"
    press(page, "Lay them down")
    expect(page.locator('[data-seat="1"] strong')).to_have_text(loss)
    assert loss.startswith("−")


def test_the_table_can_allow_a_word(devices, seated):
    page, _, ben = seated(A_C_T)
    rival = devices.seat(ben)
    tap_words(page, [["t", "c", "a"]])
    press(page, "Ask the table to allow TCA")
    press(rival, "Allow it")
    expect(page.locator(".tray .word")).to_be_visible()


def test_with_challenges_nothing_is_marked_and_a_bluff_can_be_called(devices, seated):
    page, _, ben = seated(A_C_T, challenges=True)
    draw(page)
    tap_words(page, [["t", "c", "a"]])
    press(page, "Dictionary")
    expect(page.get_by_text("the dictionary is shut")).to_be_visible()
    press(page, "Close")
    expect(page.locator(".tray .word, .tray .not_a_word")).to_have_count(0)
    press(page, "Go out for 13")
    expect(page.get_by_text("You went out:")).to_be_visible()
    lay_nothing(ben)
    rival = devices.seat(ben)
    press(rival, "Challenge TCA")
    for each in (rival, page):
        press(each, "Score the round")
    expect(page.locator('[data-seat="0"] strong')).to_have_text("−13")


def test_over_days_home_shows_your_turn_and_you_first_see_what_you_missed(devices, server):
    ann, ben = server.table(game="quiddler", seed=A_C_T, pace="days")
    drawn = ok(ann.move("draw", source="deck"))["view"]["drawn"]
    ok(ann.move("discard", card=drawn, words=[["c", "a", "t"]]))
    lay_nothing(ben)
    lay_nothing(ben)
    page = devices.open(device=PHONE, player=ann)
    press(page, page.get_by_role("region", name="Your turn").get_by_role("link"))
    expect(page.get_by_text("How round 1 ended")).to_be_visible()
    press(page, "On to round 2")
    draw(page)


def test_words_can_be_looked_up_out_of_turn(seated):
    page, ann, _ = seated(A_C_T)
    lay_nothing(ann)
    press(page, "Dictionary")
    press(page, button(page, "za", exact=True))
    expect(page.get_by_role("dialog")).to_contain_text("pizza")
    page.get_by_label("Look up a word").fill("KB")
    expect(page.get_by_text("It is an abbreviation")).to_be_visible()


def test_the_hand_stays_above_a_phones_keyboard(seated):
    page, _, _ = seated(A_C_T)
    field = page.get_by_label("Type a word")
    expect(field).to_have_attribute("autocorrect", "off")
    field.fill("at")
    # Chromium has no keyboard to show here, so this shrinks the viewport as one does.
    page.evaluate(
        """() => {
            Object.defineProperty(visualViewport, "height", { value: 300 });
            visualViewport.dispatchEvent(new Event("resize"));
        }"""
    )
    expect(page.locator(".frame.typing")).to_be_visible()
    for thing in [*page.locator("[data-tile]").all(), field]:
        box = thing.bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= 300
