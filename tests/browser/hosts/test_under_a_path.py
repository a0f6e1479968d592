"""The page behind a real nginx, at /games/."""

import re

import pytest
from playwright.sync_api import expect

from tercet.client import join
from tests.support.browser.devices import PHONE, PLAIN_HOST, Devices, button, press
from tests.support.browser.set_page import take_a_set
from tests.support.nginx import STRIPPING_PATH, nginx
from tests.support.server import Server, free_port
from tests.support.sets import play_out


@pytest.mark.long
def test_a_whole_game_with_a_restart(browser, tmp_path, empty_db):
    port = free_port()
    site = f"http://127.0.0.1:{port}/games"
    with (
        Server(empty_db, "--no-invite-only", "--public-url", site, port=free_port()) as server,
        nginx(tmp_path, [server], port=port, changes=STRIPPING_PATH),
    ):
        devices, asked = Devices(browser, server), []
        ann = devices.open("/games", port=port)
        ann.context.on("request", lambda request: asked.append(request.url))
        press(ann, button(ann.get_by_role("region", name="SET"), "Play with friends"))
        expect(ann).to_have_url(re.compile(f"^{site}/t/"))
        expect(ann.get_by_label("Link to this table")).to_have_value(link := ann.url)
        assert {cookie["path"] for cookie in ann.context.cookies()} == {"/games/"}
        place = devices.place_of(ann)

        ben = devices.open(link, PHONE)
        press(ben, "Sit down")
        expect(button(ben, "Sit down")).to_be_hidden()
        join(link, "Robin")
        expect(ann.get_by_text("Robin").first).to_be_visible()
        press(ann, "Start the game")
        take_a_set(ben)
        server.crash_and_restart()
        expect(ann.get_by_role("group", name="The board")).to_be_visible()
        ben.reload()
        take_a_set(ben)
        play_out(place)
        ann.get_by_role("link", name="Review").click()
        expect(ann.get_by_label("The link to this deal")).to_have_value(f"{site}/deal/{place.code}")
        ann.get_by_role("link", name="Your profile").click()
        with ann.expect_download() as download:
            ann.get_by_role("link", name="Download").click()
        assert place.id in download.value.path().read_text()

        with ann.context.expect_event("serviceworker") as started:
            ann.evaluate("navigator.serviceWorker.register('service-worker.js').then(() => {})")
        assert started.value.evaluate("urlOf('/t/ABC123')") == f"{site}/t/ABC123"
        manifest = ann.context.new_cdp_session(ann).send("Page.getAppManifest")["manifest"]
        assert (manifest["scope"], manifest["startUrl"]) == (f"{site}/", f"{site}/")
        assert all(key.endswith("/games") for key in ann.evaluate("Object.keys(localStorage)"))
        assert [url for url in asked if not url.startswith((f"{site}/", "data:"))] == []

        at_the_root = devices.open(f"/review/{place.code}", host="localhost", player=place)
        expect(at_the_root.get_by_role("link", name="Tercet")).to_have_attribute("href", "/")
        devices.close()
        assert devices.errors == []


def test_a_proxy_that_strips_the_path_and_adds_no_slash(browser, tmp_path, empty_db):
    port = free_port()
    site = f"http://{PLAIN_HOST}:{port}/games"
    careless = {
        "location / {": "location /games { rewrite ^/games/?(.*) /$1 break;",
        "proxy_set_header X-Forwarded-For $remote_addr;": "",
    }
    with (
        Server(empty_db, "--no-invite-only", "--public-url", site) as server,
        nginx(tmp_path, [server], port=port, changes=careless) as front,
    ):
        devices = Devices(browser, server)
        page = devices.open("/games", PHONE, host=PLAIN_HOST, port=port)
        expect(page.get_by_text("Make it send X-Forwarded-For")).to_be_visible()
        assert page.url == f"{site}/"
        front.socket_block.touch()
        with page.expect_response(
            lambda answer: "/api/tables/" in answer.url and "/poll?" in answer.url
        ) as polled:
            press(page, button(page.get_by_role("region", name="SET"), "Play with friends"))
        assert (polled.value.url.startswith(f"{site}/api/"), polled.value.status) == (True, 200)
        devices.close()


def test_a_path_that_the_server_was_not_told_of(devices, server, tmp_path):
    with nginx(tmp_path, [server], changes=STRIPPING_PATH) as front:
        page = devices.open("/games/rules/set", PHONE, port=front.port)
        expect(page.locator("code")).to_have_text(f"--public-url{front.url}/games")
