"""A hosted Tercet that a player keeps on their device, with the server really stopped."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import (
    PHONE,
    PLAIN_HOST,
    button,
    eventually,
    more_ways,
    press,
    scrolls_sideways,
    serious_faults,
)
from tests.support.browser.set_page import cards_on_screen, take_a_set
from tests.support.browser.site import SLOW, place_on, player_on
from tests.support.clubs import scan
from tests.support.finished import pass_held_times, timed_game
from tests.support.server import Server, free_port, ok
from tests.support.sets import play_out, solve_puzzle

OFFLINE = "You are playing offline"


@pytest.fixture
def server(own_server):
    return own_server


def keeping(devices, player):
    page = devices.open("/profile", PHONE, player=player, port=player.server.port)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    press(page, "Keep on this device")
    expect(page.get_by_text(re.compile(r"This downloads \d\d MB"))).to_be_visible(timeout=SLOW)
    assert [url for url in asked if "/device/" in url] == []
    press(page, button(page.get_by_role("dialog"), "Download"))
    expect(page.get_by_text("works offline")).to_be_visible(timeout=SLOW)
    return page


def go_offline(page, server):
    server.kill()
    page.goto("/")
    expect(page.get_by_role("heading", name=OFFLINE)).to_be_visible()
    return player_on(page)


def games_of(player):
    return ok(player.get("/api/me/profile"))["games"]


def databases(page):
    return [each["name"] for each in page.evaluate("indexedDB.databases()")]


@pytest.mark.long
def test_a_game_is_played_with_the_server_stopped_and_goes_up_when_it_is_back(devices, server):
    ann = server.player()
    page = keeping(devices, ann)
    go_offline(page, server)
    expect(button(page, "Ann: settings")).to_be_visible()
    assert (scrolls_sideways(page), serious_faults(page)) == (False, [])
    press(page, button(more_ways(page, "SET"), "Timed solo"))
    place = place_on(page)
    take_a_set(page)
    play_out(place)

    server.start()
    page.go_back()
    expect(page.get_by_text("is now in your profile")).to_be_visible(timeout=SLOW)
    expect(page.get_by_role("heading", name=OFFLINE)).to_have_count(0)
    expect(button(page, "Play over days")).to_be_visible()
    assert [game["why_no_record"] for game in games_of(ann)] == ["offline"]


def test_nobody_else_downloads_it_and_plain_http_is_told_why_not(devices, server):
    page = devices.open("/profile", PHONE, host=PLAIN_HOST)
    expect(page.get_by_text("needs an HTTPS address, or localhost")).to_be_visible()
    expect(button(page, "Keep on this device")).to_have_count(0)
    page = devices.open("/profile")
    expect(button(page, "Keep on this device")).to_be_visible()
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [url for url in fetched if re.search("/device/|offline.json|worker", url)] == []
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert server.http.get("/offline.json").status_code == 401


@pytest.mark.long
def test_a_closed_tabs_games_go_up_and_its_daily_is_no_rehearsal(devices, server):
    ann = server.player()
    page = keeping(devices, ann)
    offline = go_offline(page, server)
    for _ in range(2):
        play_out(timed_game(offline))
    press(page, page.get_by_role("link", name="Daily SET"))
    press(page, "Play today’s puzzle")
    day, board = place_on(page).table()["options"]["daily"], cards_on_screen(page)
    page.goto("about:blank")

    server.start()
    # The first is cut on its way back, and then meets a proxy that finds it too large.
    page.route("**/offline/games*", lambda route: (route.fetch(), route.abort()))
    page.goto("/")
    expect(page.get_by_text("is waiting on this device")).to_be_visible(timeout=SLOW)
    eventually(page, lambda: games_of(ann))
    page.unroute("**/offline/games*")
    page.route("**/offline/games*", lambda route: route.fulfill(status=413, body="<html>"), times=1)
    page.reload()
    expect(page.get_by_text("did not take a game")).to_be_visible(timeout=SLOW)
    expect(page.get_by_text("too much to send")).to_be_visible()
    eventually(page, lambda: len(games_of(ann)) == 2)
    with page.expect_response("**/offline/games*", timeout=SLOW) as again:
        press(page, "Try again")
    assert again.value.json()["new"] is False
    assert len(games_of(ann)) == 2

    solve_puzzle(ann.at(ok(ann.post(f"/api/daily/set/{day}/attempt"))["code"]))
    pass_held_times(server)
    assert ok(ann.get(f"/api/daily/set/{day}/standing"))["why_no_rank"] == "repeated_daily"
    press(page, page.get_by_role("link", name="Carry on"))
    assert cards_on_screen(page) == board


@pytest.mark.long
def test_a_device_that_changes_hands_gives_nobody_anothers_games(devices, server):
    tablet, ben = server.player(), server.player("Ben")
    # Her laptop. The tablet's own token ends when Ben signs in.
    ann = scan(server, ok(tablet.post("/api/me/transfer")))
    page = keeping(devices, tablet)
    play_out(timed_game(go_offline(page, server)))
    page.goto("about:blank")
    server.start()

    def sign_in(player, *, shared=False):
        page.goto(f"/move#{ok(player.post('/api/me/transfer'))['key']}")
        page.get_by_label("Other people use this device").set_checked(shared)
        press(page, page.locator(".button.primary:visible"))
        expect(button(page, f"{player.name}: settings")).to_be_visible()

    page.route("**/offline/games*", lambda route: route.abort())
    sign_in(ben)
    page.unroute("**/offline/games*")
    bens = go_offline(page, server)
    assert (bens.id, games_of(bens)) == (ben.id, [])

    server.start()
    sign_in(ann, shared=True)
    server.kill()
    page.goto("/")
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    expect(page.get_by_role("link", name="Play on this device")).to_have_count(0)

    server.start()
    sign_in(ann)
    expect(page.get_by_text("is now in your profile")).to_be_visible(timeout=SLOW)
    assert (len(games_of(ann)), games_of(ben)) == (1, [])
    page.goto("/profile")
    press(page, "Delete")
    press(page, "Delete it for good")
    page.wait_for_url("**/")
    assert f"tercet.device.{ann.id}" not in databases(page)


@pytest.mark.long
def test_a_schools_rules_hold_offline(devices, tmp_path):
    with Server(tmp_path / "school.db", "--school", port=free_port()) as school:
        pupil = school.player()
        page = keeping(devices, pupil)
        offline = go_offline(page, school)
        assert offline.request("PATCH", "/api/me", {"name": "Typed"}).status_code == 403
        table = ok(offline.post("/api/tables", {"game": "quiddler", "options": {"family": False}}))
        seated = ok(offline.at(table["code"]).post("/seats", {"guest": "Typed"}))
        assert (table["options"]["family"], table["options"]["asking"]) == (True, False)
        assert seated["seats"][0]["name"] == pupil.name
        assert seated["seats"][1]["name"] != "Typed"
        school.start()
