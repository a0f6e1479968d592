"""What a player sees of a refusal."""

from playwright.sync_api import expect

from tercet.games.setgame.cards import DECK, spoken_name
from tests.support.browser.devices import PHONE, button, press
from tests.support.browser.quiddler_page import choose_discard, draw
from tests.support.browser.set_page import cards_on_screen, pick
from tests.support.sets import a_set

# Holds back a move until `release` sends it with edits, as a page with a stale view would.
HOLD_MOVES = """(type) => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).move?.type !== type) return send.call(this, text);
        window.release = (edits) => {
            const { id, move } = JSON.parse(text);
            send.call(this, JSON.stringify({ id, move: { ...move, ...edits } }));
        };
    };
}"""


def test_a_set_that_was_found_already_is_drawn(devices, server):
    (ann,) = server.table(people=1, six_sets=True)
    page = devices.seat(ann, PHONE)
    cards = a_set(cards_on_screen(page))
    pick(page, cards)
    expect(page.get_by_text("5 sets to find")).to_be_visible()
    pick(page, cards)
    status = page.locator(".status")
    expect(status).to_have_text("That one has been found already.")
    expect(status.get_by_role("img")).to_have_count(3)


def test_a_card_that_has_left_the_board_is_drawn_and_not_named_by_its_code(devices, server):
    ann, _ = server.table()
    page = devices.seat(ann, PHONE)
    board = cards_on_screen(page)
    gone = next(card for card in DECK if card not in board)
    page.evaluate(HOLD_MOVES, "claim")
    pick(page, board[:3])
    page.evaluate("(cards) => release({ cards })", [gone, *board[:2]])
    status = page.locator(".status")
    expect(status).to_have_text("Too late: this has just gone.")
    expect(status.get_by_role("img")).to_have_accessible_name(spoken_name(gone))


def test_a_card_that_is_not_in_the_hand_is_drawn_in_the_toast(devices, server):
    seats = server.table(game="quiddler", seed="refusal")
    player = seats[seats[0].view()["turn"]]
    page = devices.seat(player, PHONE)
    draw(page)
    hand = player.view()["hand"]
    page.evaluate(HOLD_MOVES, "discard")
    choose_discard(page, hand[0])
    press(page, button(page, f"Discard {hand[0].upper()}", exact=True))
    assert "z" not in hand
    page.evaluate("release({ card: 'z' })")
    expect(page.get_by_role("alert")).to_contain_text("No longer in your hand.")
    expect(page.get_by_role("alert").get_by_role("img", name="z", exact=True)).to_be_visible()
