"""Every timer of the table is on screen, with what it will do."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, eventually, press, settle
from tests.support.browser.set_page import cards_on_screen
from tests.support.long_run import LONG_RUN
from tests.support.server import Server, ok

PRESENCE = "tercet.tables.state.presence"
# Countdowns begin at once, and none runs out however slow this machine is.
COUNTING = {
    "tercet.tables.routes.tables.COUNTDOWN_SECONDS": 600,
    f"{PRESENCE}.ASK_AFTER_SECONDS": 1,
    f"{PRESENCE}.STILL_LOOKING_SECONDS": 600,
    f"{PRESENCE}.OVERDUE_AFTER_SECONDS": 1,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("counting") / "tercet.db", constants=COUNTING) as running:
        yield running


def test_the_awaited_player_is_asked_even_in_a_dialog(devices, server):
    ann, ben = server.table(auto_deal=False)
    tv, page = devices.open(f"/tv/{ann.code}"), devices.seat(ben, PHONE)
    press(page, "Menu")
    ok(ann.move("no_set"))
    expect(tv.get_by_text("Waiting for Player 1. At zero")).to_be_visible()

    first = ann.table()["countdowns"]
    press(page, button(page.get_by_role("dialog"), "Still looking"))
    eventually(page, lambda: ann.table()["countdowns"] != first)
    press(page, "Close")


def boxes(page, selector):
    script = "all => all.map((each) => each.getBoundingClientRect().toJSON())"
    return page.locator(selector).evaluate_all(script)


def overlap(one, other):
    across = one["left"] < other["right"] and other["left"] < one["right"]
    return across and one["top"] < other["bottom"] and other["top"] < one["bottom"]


@pytest.mark.parametrize(
    "size", [(320, 568), (568, 320), (1280, 800)][: None if LONG_RUN else 1], ids=str
)
def test_no_banner_moves_or_covers_a_card_or_the_menu(devices, server, size):
    ann, ben = server.table(auto_deal=False)
    page = devices.seat(ann, PHONE | {"viewport": {"width": size[0], "height": size[1]}})
    cards_on_screen(page)
    settle(page)
    kept_clear = '[data-card], [aria-label="Menu"]'
    places = boxes(page, kept_clear)

    def expect_banner(text):
        expect(page.locator(".banner")).to_contain_text([text] if text else [])
        expect(page.locator(".banner")).to_have_count(int(bool(text)))
        settle(page)
        assert boxes(page, kept_clear) == places
        assert not any(overlap(one, other) for one in boxes(page, ".banner") for other in places)

    ok(ann.post("/proposal", {"kind": "end"}))
    expect_banner("Waiting for everyone")
    press(page, "Never mind")
    expect_banner("")
    ok(server.player().at(ann.code).post("/seats/1/reclaim"))
    expect_banner("Someone says")
    press(page, button(page, "No", exact=True))
    expect_banner("")
    ok(ben.move("no_set"))
    expect_banner("The table is waiting for you")
    ok(ben.move("no_set", agree=False))
    expect_banner("")
    if size == (320, 568):  # The page takes seconds to be sure.
        page.context.set_offline(True)
        expect_banner("Connection lost")


def test_the_table_goes_on_without_a_silent_player_who_can_come_back(devices, empty_db):
    with Server(empty_db, constants=COUNTING | {f"{PRESENCE}.STILL_LOOKING_SECONDS": 1}) as server:
        ann, ben = server.table(auto_deal=False)
        page = devices.seat(ben, PHONE, port=server.port)
        cards_on_screen(page)
        ok(ann.move("no_set"))
        expect(page.get_by_text("The table went on without you.", exact=True)).to_be_visible()
        assert len(ann.view()["board"]) == 15
        press(page, "I’m back")
        expect(page.get_by_text("The table went on without you.", exact=True)).to_be_hidden()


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
    ok(devices.place_of(page).post("/start"))
    cards_on_screen(page)
