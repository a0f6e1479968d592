"""Every timer of the table is on screen, with what it will do."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, press
from tests.support.browser.set_page import cards_on_screen
from tests.support.server import Server, ok

IMPATIENT = {
    # Long enough for a busy machine to load the table and hold it.
    "tercet.tables.routes.tables.COUNTDOWN_SECONDS": 7,
    "tercet.tables.state.presence.ASK_AFTER_SECONDS": 2,
    "tercet.tables.state.presence.STILL_LOOKING_SECONDS": 6,
    "tercet.tables.state.presence.OVERDUE_AFTER_SECONDS": 3,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    db = tmp_path_factory.mktemp("impatient") / "tercet.db"
    with Server(db, constants=IMPATIENT) as running:
        yield running


def test_the_awaited_player_is_asked_even_in_a_dialog_and_can_come_back(devices, server):
    ann, ben = server.table(auto_deal=False)
    tv, page = devices.open(f"/tv/{ann.code}"), devices.seat(ben, PHONE)
    press(page, "Menu")
    ok(ann.move("no_set"))
    expect(tv.get_by_text("Waiting for Player 1. At zero")).to_be_visible()
    press(page, button(page.get_by_role("dialog"), "Still looking"))
    press(page, "Close")
    assert len(ann.view()["board"]) == 12

    notice = button(page, "Still looking").bounding_box()
    assert notice["y"] + notice["height"] <= button(page, "Menu").bounding_box()["y"]
    expect(page.get_by_text("The table went on without you.")).to_be_visible()
    assert len(ann.view()["board"]) == 15
    press(page, "I’m back")
    expect(page.get_by_text("The table went on without you.")).to_be_hidden()


def test_a_player_who_stalls_can_be_given_a_last_countdown(devices, server):
    places = server.table(game="quiddler")
    (awaited,) = places[0].table()["awaited"]
    slow, waiting = devices.seat(places[awaited], PHONE), devices.seat(places[1 - awaited], PHONE)
    press(waiting, "Give a last minute")
    expect(slow.get_by_text("Last countdown: make your move")).to_be_visible()
    expect(waiting.get_by_text(f"Last countdown for Player {awaited}")).to_be_visible()


def test_a_quick_game_is_opened_once_and_its_countdown_can_be_held(devices, server):
    ann = server.player()
    page = devices.open("/rules/set", player=ann)
    button(page, "Play now").first.evaluate("(button) => { button.click(); button.click() }")
    press(page, "Hold on")
    expect(button(page, "Start the game")).to_be_enabled()
    assert len(ok(ann.get("/api/me/tables"))) == 1
    press(page, "Start the game")
    expect(page.get_by_text("the cards are dealt at zero")).to_be_visible()
    cards_on_screen(page)
