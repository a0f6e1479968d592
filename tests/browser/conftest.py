import shutil

import pytest
from filelock import FileLock

from tercet.hosts.site.folder import write_site
from tests.support.browser.devices import Devices, chromium
from tests.support.server import Server, free_port

# No page lives long enough to repay optimising its code, or collecting its garbage often.
FOR_SHORT_VISITS = [
    "--js-flags=--no-opt --no-maglev --no-flush-bytecode --min-semi-space-size=16",
    "--disable-site-isolation-trials",
]


@pytest.fixture(scope="package")
def browser():
    with chromium(*FOR_SHORT_VISITS) as running:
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
def empty_db(migrated_sqlite, tmp_path):
    """Copying one is much quicker than migrating."""
    return shutil.copy(migrated_sqlite, tmp_path)


@pytest.fixture
def own_server(empty_db):
    with Server(empty_db, port=free_port()) as running:
        yield running


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    """Written once in a run, however many processes the tests take."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "site"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            write_site(folder)
    return folder


@pytest.fixture(scope="module")
def module_server(migrated_sqlite, tmp_path_factory):
    """For tests that would see other tests' public tables and names."""
    with Server(shutil.copy(migrated_sqlite, tmp_path_factory.mktemp("module"))) as running:
        yield running
