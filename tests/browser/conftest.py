import pytest

from tests.support.browser import Devices, chromium


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def devices(browser, server):
    opened = Devices(browser, server)
    yield opened
    opened.close()
    assert opened.errors == []
