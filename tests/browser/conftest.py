import pytest

from tests.support.browser.devices import Devices, chromium
from tests.support.server import Server, free_port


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


@pytest.fixture
def server(sqlite_server):
    """Shared by the tests that leave it running."""
    return sqlite_server


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "tercet.db", port=free_port()) as running:
        yield running
