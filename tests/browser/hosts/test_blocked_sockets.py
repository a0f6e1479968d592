"""Playing through a real nginx that refuses WebSockets."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, Devices, button, eventually, press
from tests.support.browser.set_page import cards_on_screen, take_a_set
from tests.support.nginx import nginx
from tests.support.server import ok
from tests.support.sets import a_set, play_out

EASY = {"game": "set", "options": {"mode": "easy"}}
NOTICE = "This network blocks live connections"
BLOCKED = "JSON.parse(localStorage['tercet.sockets'] ?? '{}').blocked"


@pytest.fixture
def filtered(browser, own_server, tmp_path):
    with nginx(tmp_path, [own_server, own_server]) as front:
        front.socket_block.touch()
        devices = Devices(browser, front)
        yield devices
        devices.close()
        assert devices.errors == []


def begins_the_news(response):
    """The page that is being left still polls, and then hangs up. Neither is the new page."""
    asked = response.request
    return asked.method == "GET" and "/me/poll" in asked.url and "after=" not in asked.url


@pytest.mark.long
def test_a_whole_game_with_a_restart_and_then_back_to_the_socket(filtered, own_server):
    ann, ben = own_server.table(mode="easy")
    page = filtered.seat(ann, PHONE)
    expect(page.get_by_text(NOTICE)).to_be_visible()
    press(page, button(page, "OK", exact=True))
    take_a_set(page)
    ok(ben.move("claim", cards=a_set(ben.view()["board"])))
    expect(page.locator('[data-seat="1"] strong')).to_have_text("1")

    own_server.kill()
    expect(page.get_by_text("Connection lost")).to_be_visible()
    own_server.start()
    expect(page.get_by_text("Connection lost")).to_be_hidden()
    take_a_set(page)
    assert play_out(ben)["view"]["scores"][0] == 2

    # Away from the table, the news calls her to the rematch.
    with page.expect_response(begins_the_news):
        page.goto("/")
    ok(ben.post("/rematch"))
    expect(page.get_by_text("table is playing again")).to_be_visible()

    solo = ann.player.at(ok(ann.player.post("/api/tables", EASY))["code"])
    ok(solo.post("/start"))
    page.goto(f"/t/{solo.code}")
    cards_on_screen(page)
    assert page.evaluate(BLOCKED)
    filtered.server.socket_block.unlink()
    asked = []
    page.on("request", lambda request: solo.code in request.url and asked.append(request.method))
    page.evaluate("dispatchEvent(new Event('online'))")
    # The table's poll hangs up when its socket has passed its trial.
    eventually(page, lambda: not page.evaluate(BLOCKED) and asked[-1:] == ["DELETE"])
    take_a_set(page)
    assert (solo.view()["scores"], "POST" in asked) == ([1], False)
