"""Chromium, and the devices that people bring."""

import os
import re
import shutil
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.support.browser.tabs import Tabs
from tests.support.browser.uneven import UNEVEN, uneven_network
from tests.support.server import Player, ok

# Not localhost, so the page is not a secure context: this is what a phone on the wifi gets.
PLAIN_HOST = "table.test"

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = PHONE | {"viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
WITH_MOTION = {"reduced_motion": "no-preference"}

_CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser")

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"

expect.set_options(timeout=30_000)  # As long as the page waits for the server's worker.


def how_to_launch(*more_arguments):
    installed = filter(None, map(shutil.which, _CHROMIUM_NAMES))
    path = os.environ.get("CHROMIUM") or next(installed, None)
    assert path, "Install Chromium, or set CHROMIUM to its path."
    hosts = f"MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    arguments = [f"--host-resolver-rules={hosts}", "--disable-quic"]
    arguments += ["--disable-gpu", "--disable-software-rasterizer"]  # Cheaper than emulating one.
    return {"executable_path": path, "args": [*arguments, *more_arguments]}


@contextmanager
def chromium(*more_arguments):
    loopback = ("127.0.0.1", "localhost", PLAIN_HOST)
    network = uneven_network(loopback) if UNEVEN else nullcontext(["--no-proxy-server"])
    with network as routing, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**how_to_launch(*routing, *more_arguments))
        yield browser
        browser.close()


class Devices:
    """Opens pages, each with its own cookies, and collects their errors."""

    def __init__(self, browser, server):
        self.server, self._tabs = server, _tabs_of(browser)
        self._open, self._earlier_errors = {}, []

    @property
    def errors(self):
        return self._earlier_errors + [each for tab in self._open.values() for each in tab.errors]

    def open(self, path="/", device=DESKTOP, *, player=None, host="127.0.0.1", **options):
        origin = f"http://{host}:{options.pop('port', self.server.port)}"
        options.setdefault("reduced_motion", "reduce")  # With no GPU, flying cards are costly.
        tab = self._tabs.take({"base_url": origin, **device, **options})
        self._open[tab.page] = tab
        if player:
            tab.context.add_cookies([{"name": "tercet", "value": player.token, "url": origin}])
        tab.page.touch = device.get("has_touch", False)
        tab.page.goto(path)
        return tab.page

    def seat(self, place, device=DESKTOP, **options):
        return self.open(f"/t/{place.code}", device, player=place, **options)

    def player_of(self, page):
        """To ask the server what is true."""
        settle(page)
        cookie = players_cookie(self._open[page].context.cookies())
        player = Player(self.server, None, None, cookie["value"])
        player.id = ok(player.post("/api/session"))["id"]
        return player

    def place_of(self, page):
        return self.player_of(page).at(urlsplit(page.url).path.rpartition("/")[2])

    def close(self, *pages):
        """These, or all."""
        for page in pages or list(self._open):
            tab = self._open.pop(page)
            self._earlier_errors += tab.errors
            self._tabs.give_back(tab)


_tabs_of = cache(Tabs)


def players_cookie(cookies):
    """`Devices` hands a token over under the name of release 0.2.0. The server adds its own."""
    (cookie,) = (each for each in cookies if re.fullmatch("tercet_[^_]+", each["name"]))
    return cookie


def button(page, name, exact=False):
    return page.get_by_role("button", name=name, exact=exact)


def press(page, target):
    """By finger or by mouse, as the device has it."""
    target = button(page, target) if isinstance(target, str) else target
    (target.tap if page.touch else target.click)()


def settle(page):
    """Until the page has no request, move, transition or guard against a double tap open."""
    page.wait_for_function("() => window.hasSettled?.()", polling=25)


def eventually(page, condition):
    """For what no page shows. The page's events are handled meanwhile."""
    for _ in range(1200):
        if found := condition():
            return found
        page.wait_for_timeout(25)
    raise AssertionError("It never came true")


def more_ways(page, game):
    """Opens the home page's rarer ways to play a game."""
    press(page, button(page.get_by_role("region", name=game), "More ways to play"))
    return page.get_by_role("dialog", name="More ways to play")


def folded_way(page, game, name):
    return button(more_ways(page, game), name)


def unfold(page, title):
    press(page, page.locator("summary", has_text=title))


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def serious_faults(page, only=None):
    """By every rule of axe-core, or `only` by those named."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    options = {"resultTypes": ["violations"]} | ({"runOnly": only} if only else {})
    violations = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [
        (fault["id"], fault["nodes"][0]["html"])
        for fault in violations
        if fault["impact"] in ("serious", "critical")
    ]
