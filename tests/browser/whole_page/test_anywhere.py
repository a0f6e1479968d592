"""What holds on any screen: calls to a table, other tabs, reloads and a lost profile."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, more_ways, press, scrolls_sideways, settle
from tests.support.clubs import enrol, place_in
from tests.support.server import ok


def test_someone_in_the_settings_is_called_to_their_table(devices, server):
    ann, ben = server.table(start=False)
    page = devices.open("/rules/set", PHONE, player=ben)
    press(page, ": settings")
    ok(ann.post("/start", {"countdown": 30}))
    expect(page.get_by_text("Your SET game is about to begin.")).to_be_visible()
    ok(ann.post("/start"))
    expect(page.get_by_text("Your SET game has begun.")).to_be_visible()
    press(page, page.get_by_role("link", name="Go there"))
    expect(page).to_have_url(re.compile(f"/t/{ann.code}"))
    expect(page.get_by_role("link", name="Go there")).to_have_count(0)


def test_a_page_that_opens_during_a_countdown_is_called(devices, server):
    ann, ben = server.table(start=False)
    ok(ann.post("/start", {"countdown": 30}))
    page = devices.open("/rules/set", PHONE, player=ben)
    expect(page.get_by_text("Your SET game is about to begin.")).to_be_visible()


def test_a_rematch_while_the_phone_slept_calls_when_it_wakes(devices, server):
    ann, ben = server.table()
    ok(ann.post("/end"))
    page = devices.open("/licences.txt", PHONE, player=ben)
    # A socket that is greeted and hears no news, like one that has died without closing.
    page.route_web_socket("**/me/live*", lambda socket: socket.send('{"type": "pong", "now": 0}'))
    with page.expect_response("**/me/tables"):
        page.goto("/rules/set")
    rematch = ok(ann.post("/rematch", {"countdown": 30}))["rematch"]
    page.evaluate("dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("Your SET game is about to begin.")).to_be_visible()
    press(page, page.get_by_role("link", name="Go there"))
    expect(page).to_have_url(re.compile(f"/t/{rematch}"))


def test_a_leader_watches_into_the_next_round_and_is_asked_before_removing(devices, server):
    leader = server.player()
    code = ok(leader.post("/api/classes", {"game": "set"}))["code"]
    ann, _ = enrol(server, code, 2)
    ok(leader.post(f"/api/classes/{code}/start"))
    page = devices.open(f"/tv/{place_in(code, ann).code}", player=leader)
    ok(leader.post(f"/api/classes/{code}/end"))
    ok(leader.post(f"/api/classes/{code}/start"))
    expect(page).to_have_url(re.compile(f"/tv/{place_in(code, ann).code}"))

    page.goto(f"/c/{code}?tab=people")
    press(page, ann.name)
    button(page, "Remove from the club").dblclick()
    expect(page.get_by_role("dialog", name="Remove")).to_contain_text("lose their seat")
    assert ok(ann.get(f"/api/classes/{code}"))["joined"]
    press(page, "Remove them")
    expect(page.get_by_role("heading", name="2 members")).to_be_visible()


def test_tabs_share_their_settings_and_what_was_saved_before_opens(devices):
    older = devices.open()
    older.evaluate("""localStorage.setItem('tercet.settings', '{"boardOnly": true}')""")
    newer = older.context.new_page()
    newer.goto("/")
    for page in (older, newer):
        button(page, ": settings").click()
    newer.get_by_label("Theme").select_option("Dark")
    newer.get_by_label("Your name").fill("Ann")
    newer.get_by_label("Your name").blur()
    expect(older.locator("html")).to_have_attribute("data-theme", "dark")
    expect(older.get_by_label("Your name")).to_have_value("Ann")
    older.get_by_label("Sounds").uncheck()
    expect(newer.get_by_label("Sounds")).not_to_be_checked()
    saved = newer.evaluate("JSON.parse(localStorage.getItem('tercet.settings'))")
    assert (saved["theme"], saved["sound"], saved["boardOnly"]) == ("dark", False, True)


def test_a_deleted_profiles_other_device_starts_afresh(devices, server):
    ann = server.player("Ann")
    page = devices.open(player=ann)
    expect(button(page, "Ann: settings")).to_be_visible()
    settle(page)
    assert ann.request("DELETE", "/api/me").status_code == 204
    press(page, "Play as someone new")
    expect(button(page, ": settings")).not_to_contain_text("Ann")


@pytest.mark.parametrize(("game", "step"), [("set", 2), ("quiddler", 3)])
def test_a_lesson_opens_at_the_step_that_it_had_reached(devices, game, step):
    page = devices.open(f"/learn/{game}?step={step}")
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(step))
    page.reload()
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(step))


def test_the_home_page_fits_a_small_phone_with_large_text(devices):
    page = devices.open(device={"viewport": {"width": 320, "height": 568}})
    more_ways(page, "SET")
    expect(page.get_by_text("Extra cards cost a penalty")).to_be_visible()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert not scrolls_sideways(page)
