"""Personal links, devices, and an installed page."""

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, PLAIN_HOST, button, press, scrolls_sideways
from tests.support.server import ok

IPHONE = PHONE | {"user_agent": "Mozilla/5.0 (iPhone) Version/16.4 Safari/604.1"}


def test_a_link_asks_first_and_says_what_this_browser_would_lose(devices, server):
    ann, ben = server.table(game="quiddler", pace="days")
    key = ok(ann.player.post("/api/me/link", {}))["key"]
    page = devices.open(f"/move#{key}", PHONE, player=ben, host=PLAIN_HOST)
    expect(page.get_by_role("heading", name="Play as Player 0?")).to_be_visible()
    expect(page.get_by_text("“Player 1”, who has 1 game. There is no other way")).to_be_visible()
    assert (page.url.endswith("/move"), scrolls_sideways(page)) == (True, False)

    press(page, page.locator(".button.primary"))
    expect(button(page, "Player 1: settings")).to_be_visible()
    page.goto("/profile")
    press(page, "Get my link")
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    bens_link = page.get_by_label("Link to your profile").input_value()
    page.goto(f"/move#{key}")
    expect(page.get_by_text("Its link, card, email or another device brings it")).to_be_visible()
    press(page, "Use my profile here")
    expect(button(page, "Player 0: settings")).to_be_visible()

    elsewhere = devices.open(f"/t/{ben.code}", PHONE)
    press(elsewhere, elsewhere.get_by_role("link", name="Sign in"))
    elsewhere.get_by_label("Paste your personal link").fill(bens_link)
    press(elsewhere, "Go on")
    press(elsewhere, "Use my profile here")
    expect(elsewhere.get_by_role("group", name="Your hand")).to_be_visible()

    own = devices.open("/profile", player=ann)
    press(own, "Sign out")
    press(own, "Only sign that device out")
    expect(page.get_by_text("This profile is no longer here")).to_be_visible()


def test_a_page_on_an_iphones_home_screen_starts_as_the_same_player(devices, server):
    safari = devices.open("/", IPHONE, player=server.player("Ann"))
    manifest = safari.context.new_cdp_session(safari).send("Page.getAppManifest")
    assert manifest["errors"] == []

    installed = devices.open("/healthz", IPHONE)
    installed.add_init_script("navigator.standalone = true")
    for _ in ("first launch", "a later one"):
        installed.goto(manifest["manifest"]["startUrl"])
        expect(button(installed, "Ann: settings")).to_be_visible()
        assert installed.url == f"{server.url}/"
