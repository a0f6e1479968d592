"""Everything that Chromium fetches for a first visit, as it crosses the wire."""

from tests.support.browser.devices import PHONE

_TRANSFERS = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .map((entry) => [new URL(entry.name).pathname, entry.encodedBodySize])"""


def first_visit(devices, language):
    """The bytes of each path."""
    page = devices.open(device=PHONE, locale=language)
    page.wait_for_load_state("networkidle")
    return dict(page.evaluate(_TRANSFERS))
