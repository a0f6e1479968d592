"""A player on a phone who taps twice, reloads, goes Back, opens tabs and loses the connection."""

from contextlib import contextmanager
from itertools import cycle
from random import Random

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button
from tests.support.server import ok

# A control that is enabled, on the screen and on top.
_HAS_A_WAY_ON = """() => [...document.querySelectorAll('a[href], button:enabled')].some((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


class ClumsyPlayer:
    def __init__(self, devices, relay, seed):
        self.relay, self.rng, self.story = relay, Random(seed), [f"Seed {seed}"]
        self.player = devices.server.player("Clumsy")
        self.page = devices.open(device=PHONE, player=self.player, port=relay.port)
        self.other_tab, self.place = None, None
        mishaps = [self.reload, self.go_back, self.change_tabs, self.go_offline]
        self.rng.shuffle(mishaps)
        self.mishaps = cycle(mishaps)

    def tap_twice(self, target):
        """The second tap lands on whatever is there by then."""
        target = button(self.page, target) if isinstance(target, str) else target
        target.tap(trial=True)
        box, gap = target.bounding_box(), self.rng.choice([0, 60, 150])
        self.story.append(f"taps {target.inner_text()!r} twice, {gap} ms apart")
        centre = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.touchscreen.tap(*centre)
        self.page.wait_for_timeout(gap)
        self.page.touchscreen.tap(*centre)

    def open_tables(self):
        return {table["code"] for table in ok(self.player.get("/api/me/tables"))}

    def open_a_table(self, target):
        """With a double tap, on a connection so slow that both taps come before the answer."""
        before, address = self.open_tables(), self.page.url
        with self.relay.slow(0.2):
            self.tap_twice(target)
            self.page.wait_for_url(lambda url: "/t/" in url and url != address)
        button(self.page, "Menu").or_(self.page.get_by_text("Invite friends")).first.wait_for()
        self.place = self.player.at(self.page.url.rpartition("/")[2])
        assert self.open_tables() - before == {self.place.code}, "a table was made twice"

    def expect_a_way_on(self):
        self.page.wait_for_function(_HAS_A_WAY_ON, timeout=15_000)

    @contextmanager
    def mishap(self):
        """Something goes wrong around what the block does. Each kind comes in turn."""
        mishap = next(self.mishaps)
        self.story.append(mishap.__name__)
        with mishap():
            yield
        self.expect_a_way_on()

    @contextmanager
    def reload(self):
        yield
        self.page.reload()
        self._expect_the_table()

    @contextmanager
    def go_back(self):
        """Back to the home screen, and in again by what it offers."""
        yield
        self.page.go_back()
        self.expect_a_way_on()
        if self.place.table()["status"] == "finished":
            self.page.go_forward()
        else:
            self.tap_twice(self.page.locator(f'a[href="/t/{self.place.code}"]').first)
        self._expect_the_table()

    @contextmanager
    def change_tabs(self):
        """The tab that is left stays open, and idle."""
        if not self.other_tab:
            self.other_tab = self.page.context.new_page()
            self.other_tab.touch = True
            self.other_tab.goto("/")
            self.other_tab.goto(self.page.url)
        yield
        self.page, self.other_tab = self.other_tab, self.page
        self.page.bring_to_front()
        self._expect_the_table()

    @contextmanager
    def go_offline(self):
        notice = self.page.get_by_text("Reconnecting").first
        with self.relay.cut():
            expect(notice).to_be_visible()
            yield
            self.expect_a_way_on()
        expect(notice).to_be_hidden()

    def _expect_the_table(self):
        expect(self.page.locator('[data-seat="0"]')).to_be_attached()
