import gc
import os
import shlex
import shutil

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from tercet.cli import app
from tercet.db.database import open_database
from tests.support.deals import TALLY, begin_deals_of, seed_deals
from tests.support.long_run import LONG_RUN
from tests.support.postgres import running_postgres
from tests.support.server import Server, free_port
from tests.support.shared_routes import share_routes

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

Server.forks = True
share_routes()


def pytest_collection_modifyitems(config, items):
    if LONG_RUN:
        return
    names = {item.nodeid for item in items}
    left_out = [
        item
        for item in items
        if item.get_closest_marker("long") or _only_repeats_on_postgresql(item, names)
    ]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


def pytest_collection_finish():
    gc.freeze()  # What is imported by now lasts, and scanning it over and over slows the tests.


def _only_repeats_on_postgresql(item, names):
    test, bracket, parameters = item.nodeid.partition("[")
    on_sqlite = test + bracket + parameters.replace("postgresql", "sqlite", 1)
    has_twin = on_sqlite != item.nodeid and on_sqlite in names
    return has_twin and not item.get_closest_marker("both_databases")


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "tercet.db") as running:
        yield running


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """PostgreSQL's automatic backups go there, and must not mix with a developer's own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session", autouse=True)
def deal_tally(tmp_path_factory):
    os.environ[TALLY] = str(tmp_path_factory.mktemp("deals") / "tally")
    seed_deals(os.environ[TALLY])


@pytest.fixture(autouse=True)
def seeded_deals(request):
    begin_deals_of(f"{request.path.stem} {request.node.name}")


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as running:
        yield running


@pytest.fixture(scope="session")
def postgresql_server(postgres):
    with Server(postgres.new_database()) as running:
        yield running


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "tercet.db"
    open_database(str(path)).dispose()
    return path


@pytest.fixture(scope="session")
def migrated_postgresql(postgres):
    open_database(url := postgres.new_database()).dispose()
    return url


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request, tmp_path):
    """A database of each kind with no rows. Copying one is much quicker than migrating."""
    migrated = request.getfixturevalue(f"migrated_{request.param}")
    if request.param == "sqlite":
        return str(shutil.copy(migrated, tmp_path))
    return request.getfixturevalue("postgres").new_database(like=migrated)


@pytest.fixture(params=["sqlite", "postgresql"])
def unmigrated_db(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "tercet.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["sqlite", "postgresql"])
def server(request):
    """Shared by the tests that leave it running."""
    return request.getfixturevalue(f"{request.param}_server")


@pytest.fixture
def own_server(db):
    with Server(db, port=free_port()) as running:
        yield running


@pytest.fixture
def tercet(tmp_path, monkeypatch):
    """Runs a command in a folder with these files. Gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(command, stdin=b"", **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
        done = CliRunner().invoke(app, shlex.split(command), stdin, catch_exceptions=False)
        return done.exit_code, done.stdout, done.stderr

    return run
