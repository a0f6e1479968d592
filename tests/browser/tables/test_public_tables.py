"""Finding a public table, chatting at it, and being sent away."""

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, press, unfold
from tests.support.browser.set_page import selected
from tests.support.relay import Relay
from tests.support.server import ok

MARKUP = "<img src=x onerror=alert(1)><b>x</b>"


def test_a_public_table_is_found_and_its_title_names_and_chat_stay_text(devices, server):
    (ann,) = server.table(people=1, start=False)
    ok(ann.player.request("PATCH", "/api/me", {"name": MARKUP}))
    host, guest = devices.seat(ann), devices.open(device=PHONE)
    listing = guest.locator(f'li:has(a[href="/t/{ann.code}"])')
    press(guest, guest.get_by_text("Public tables"))
    expect(guest.get_by_role("region", name="Public tables")).to_be_visible()
    expect(listing).to_have_count(0)

    unfold(host, "People, access and big screen")
    host.get_by_label("Public").check()
    host.get_by_label("title").fill(f"{MARKUP}!")
    host.keyboard.press("Enter")
    expect(listing).to_contain_text(f"{MARKUP}!")
    press(guest, listing.get_by_role("link", name="Join"))
    press(guest, "Sit down")
    host.get_by_label("Your message").fill(f"{MARKUP}?")
    host.keyboard.press("Enter")
    expect(guest.get_by_role("log")).to_have_text(f"{MARKUP} {MARKUP}?")
    expect(guest.get_by_role("heading", level=1)).to_have_text(f"{MARKUP}!")
    expect(guest.locator("main b, main img[src=x]")).to_have_count(0)

    press(host, "Remove")
    press(host, "Remove for good")
    expect(guest.get_by_text("You have been removed from this table.")).to_be_visible()


def test_a_message_shows_during_a_game_unless_its_sender_is_muted(devices, server):
    ann, ben, cat = server.table(people=3)
    page = devices.seat(ann, PHONE)
    expect(button(page, "Chat")).to_be_visible()
    ok(ben.post("/chat", {"text": "first"}))
    press(page, "Chat: 1 new")
    page.get_by_label("Your message").press_sequentially("qwe asd")
    expect(selected(page)).to_have_count(0)
    press(page, "Muting")
    page.get_by_label(f"Mute {ben.name}").check()
    press(page, "Close")
    press(page, "Chat")

    ok(ben.post("/chat", {"text": "second"}))
    ok(cat.post("/chat", {"text": "third"}))
    press(page, button(page, "Chat: 1 new"))
    expect(page.get_by_role("log")).to_have_text(f"{cat.name} third")


def test_a_message_is_new_although_the_earlier_ones_had_not_arrived(devices, server):
    ann, ben = server.table()
    ok(ben.post("/chat", {"text": "earlier"}))
    page = devices.open("/healthz", PHONE, player=ann)
    page.route("**/chat", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/chat")):
        page.goto(f"/t/{ann.code}")
    ok(ben.post("/chat", {"text": "later"}))
    expect(button(page, "Chat: 1 new")).to_be_visible()


def test_a_message_that_the_connection_lost_comes_when_it_is_back(devices, server):
    ann, ben = server.table()
    with Relay(server) as relay:
        page = devices.open("/healthz", PHONE, player=ann, port=relay.port)
        with page.expect_response("**/chat"):
            page.goto(f"/t/{ann.code}")
        expect(button(page, "Chat")).to_be_visible()
        page.route("**/chat", lambda route: route.abort(), times=1)
        with page.expect_event("requestfailed", lambda request: request.url.endswith("/chat")):
            ok(ben.post("/chat", {"text": "lost"}))
        with relay.cut():
            expect(page.get_by_text("Reconnecting").first).to_be_visible()
        expect(button(page, "Chat: 1 new")).to_be_visible()


def test_back_closes_the_chat_before_it_leaves_the_table(devices, server):
    ann, _ = server.table()
    page = devices.open(device=PHONE, player=ann)
    press(page, page.locator(f'a[href="/t/{ann.code}"]'))
    message = page.get_by_label("Your message")
    for close in (page.go_back, lambda: press(page, "Chat")):
        press(page, "Chat")
        expect(message).to_be_visible()
        close()
        expect(message).to_have_count(0)
        page.wait_for_function("() => !history.state")
        expect(button(page, "Menu")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Join by code")).to_be_visible()
