import pytest
from hypothesis import settings

from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that leave it running."""
    with Server(tmp_path_factory.mktemp("server") / "tercet.db") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "tercet.db") as running:
        yield running


@pytest.fixture
def anyio_backend():
    return "asyncio"
