"""Tabs that are wiped and used again, since a new one costs more than most tests do."""

from urllib.parse import urlsplit

from playwright.sync_api import Page

_MOST_IDLE = 8
# Whatever these do to a tab is undone by wiping it.
_HARMLESS = (
    *("_", "evaluate", "expect_", "get_by_", "go", "keyboard", "locator", "mouse", "reload"),
    *("spoilt", "touch", "url", "viewport_size", "wait_for_"),
)


class _WatchedPage(Page):
    """Notes any use that may outlast the test, such as a route, a clock or a script."""

    spoilt = False

    def __getattribute__(self, name):
        if not name.startswith(_HARMLESS):
            self.spoilt = True
        return super().__getattribute__(name)


class Tab:
    """A page with cookies and storage of its own."""

    def __init__(self, browser, options):
        self.options, self.errors, self._origins = options, [], set()
        self.context = browser.new_context(**options)
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_policy_violation)
        page.on("framenavigated", self._note_origin)
        self._tools = self.context.new_cdp_session(page)
        page.__class__ = _WatchedPage

    @property
    def can_be_wiped(self):
        return not self.page.spoilt and not self.context.service_workers

    def wipe(self):
        """Only the cache of files is left."""
        self.page.goto("about:blank")
        self.page.mouse.move(0, 0)
        self.context.clear_cookies()
        self._tools.send("Page.resetNavigationHistory")
        while self._origins:
            stored = {"origin": self._origins.pop(), "storageTypes": "all"}
            self._tools.send("Storage.clearDataForOrigin", stored)
        self.errors.clear()

    def _note_origin(self, frame):
        if (url := urlsplit(frame.url)).scheme == "http":
            self._origins.add(f"http://{url.netloc}")

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


class Tabs:
    def __init__(self, browser):
        self.browser, self._idle = browser, []

    def take(self, options):
        for tab in reversed(self._idle):
            if tab.options == options:
                self._idle.remove(tab)
                return tab
        return Tab(self.browser, options)

    def give_back(self, tab):
        if not tab.can_be_wiped:
            tab.context.close()
            return
        tab.wipe()
        self._idle.append(tab)
        if len(self._idle) > _MOST_IDLE:
            self._idle.pop(0).context.close()
