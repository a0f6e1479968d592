"""What is the same for every game: seats, invitations, and coming back."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from tercet.http.network import lan_addresses
from tests.support.browser.devices import PHONE, PLAIN_HOST, button, press
from tests.support.browser.set_page import cards_on_screen, pick, take_a_set
from tests.support.server import TERCET, Server, ok
from tests.support.sets import a_set


def test_a_restart_shows_as_a_lost_connection_and_a_claim_made_meanwhile_counts(
    devices, own_server
):
    ann, _ = own_server.table()
    page = devices.seat(ann, PHONE, port=own_server.port)
    board = cards_on_screen(page)
    own_server.kill()
    expect(page.get_by_text("Connection lost")).to_be_visible()
    pick(page, a_set(board))
    own_server.start()
    expect(page.locator('[data-seat="0"] strong')).to_have_text("1")
    expect(page.get_by_text("Connection lost")).to_be_hidden()


def test_a_socket_that_dies_silently_is_replaced(devices, server):
    ann, ben = server.table()
    page = devices.open(player=ann)
    page.add_init_script(
        """window.WebSocket = class extends WebSocket {
          constructor(url) { super(url); if (url.includes('/tables/')) window.last = this }
        }"""
    )
    page.clock.install()
    page.goto(f"/t/{ann.code}")
    board = cards_on_screen(page)
    page.evaluate("last.onmessage = null")
    ok(ben.move("claim", cards=a_set(board)))
    for _ in ("it is pinged", "it has not answered"):
        page.clock.fast_forward("01:00")
    expect(page.locator('[data-seat="1"] strong')).to_have_text("1")


def test_after_the_first_table_the_page_follows_the_game_by_patches(devices, server):
    ann, ben = server.table()
    page, frames = devices.open(player=ann), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    page.goto(f"/t/{ann.code}")
    cards_on_screen(page)
    for score in "123":
        ok(ben.move("claim", cards=a_set(ben.view()["board"])))
        expect(page.locator('[data-seat="1"] strong')).to_have_text(score)
    assert cards_on_screen(page) == ann.view()["board"]
    expect(page.get_by_role("region", name="Sets taken").get_by_role("listitem")).to_have_count(3)
    assert [json.loads(frame)["type"] for frame in frames].count("table") == 1


def test_someone_who_lost_their_cookie_gets_their_seat_back(devices, server):
    ann, _ = server.table()
    host, phone = devices.seat(ann), devices.open(f"/t/{ann.code}", PHONE)
    press(phone, "Join in")
    press(phone, "lost it")
    press(phone, "ask the host")
    press(phone, button(phone.get_by_role("listitem").filter(has_text="Player 1"), "That’s me"))
    press(host, "Give the seat back")
    press(host, "It is them")
    expect(button(phone, "I see no set")).to_be_visible()
    expect(phone.get_by_role("dialog")).to_be_hidden()
    take_a_set(phone)
    expect(host.locator('[data-seat="1"]')).to_contain_text(re.compile(r"Player 1\s+1"))


@pytest.mark.long
def test_a_spectator_goes_along_to_the_rematch_and_sits_down(devices, server):
    ann, _ = server.table()
    page = devices.open(f"/t/{ann.code}", PHONE)
    expect(page.get_by_text("Watching")).to_be_visible()
    press(page, "Join in")
    expect(button(page, "Sit down")).to_be_visible()
    assert len(ok(ann.post("/end"))["seats"]) == 2
    expect(button(page, "Sit down")).to_be_hidden()
    ok(ann.post("/rematch"))
    press(page, "Sit down")
    expect(page.locator('[data-seat="2"]')).to_have_class(re.compile(r"\byou\b"))


def test_the_link_is_copied_over_plain_http_and_options_are_remembered(devices):
    page = devices.open(host=PLAIN_HOST)
    new_table = button(page.get_by_role("region", name="SET"), "Play with friends")
    press(page, new_table)
    press(page, "Copy")
    expect(page.get_by_label("Link to this table")).to_have_value(page.url)
    expect(page.get_by_role("alert")).to_have_text("Copied.")
    press(page, "Call it")
    page.get_by_text("House rules").click()
    expect(page.get_by_label("A mistake")).not_to_contain_text("Is free")
    expect(page.get_by_label("A mistake")).to_have_value("point")
    press(page, page.get_by_role("link", name="Tercet"))
    press(page, new_table)
    expect(button(page, "Call it")).to_have_attribute("aria-pressed", "true")


def test_the_host_lets_phones_join_and_is_never_offered_localhost(devices, tmp_path):
    with Server(tmp_path / "db", command=TERCET, env=os.environ | {"BROWSER": "true"}) as server:
        page = devices.seat(server.table(start=False)[0], port=server.port)
        expect(button(page, "Let phones join")).to_be_visible()
        expect(page.get_by_label("Link to this table")).to_be_hidden()
        press(page, "Let phones join")
        if addresses := lan_addresses():
            link = re.compile(f"//{addresses[0]}:")
            expect(page.get_by_label("Link to this table")).to_have_value(link)
            expect(page.get_by_alt_text("QR code")).to_be_visible()
        else:
            expect(page.get_by_text("on no network")).to_be_visible()


def test_an_unknown_code_is_explained(devices):
    page = devices.open("/t/nosuch")
    expect(page.get_by_text("no table with the code NOSUCH")).to_be_visible()


def test_the_list_of_your_games_follows_their_tables(devices, server):
    ann, ben = server.table(start=False)
    page = devices.open(player=ben)
    row = page.get_by_role("link", name="Player 0 SET")
    expect(row).to_contain_text("Not started")
    ok(ann.post("/start"))
    expect(row).to_contain_text("The cards were dealt")
    ok(ann.post("/end"))
    expect(row).to_have_count(0)
