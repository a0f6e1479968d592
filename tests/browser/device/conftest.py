import pytest

from tests.support.browser.devices import DESKTOP
from tests.support.browser.site import static_host


@pytest.fixture
def site(site_folder):
    with static_host(site_folder) as host:
        yield host


@pytest.fixture
def tablet(browser, site):
    """Opens tabs of the site in one browser profile, which has never been there."""
    yield from _tabs(browser, site, service_workers="block")


@pytest.fixture
def kept_tablet(browser, site):
    """The same, in a browser that keeps the site for use offline."""
    yield from _tabs(browser, site, service_workers="allow")


def _tabs(browser, site, **options):
    context = browser.new_context(**DESKTOP, reduced_motion="reduce", **options)
    errors, elsewhere = [], []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("request", lambda each: site.origin in each.url or elsewhere.append(each.url))

    def open_tab(screen=""):
        page = context.new_page()
        page.touch = False
        page.goto(site.url + screen)
        return page

    open_tab.context = context
    yield open_tab
    context.close()
    assert errors == []
    assert [url for url in elsewhere if not url.startswith("chrome:")] == []
