import shutil

import pytest

from tests.support.in_process import InProcess


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def site(request, tmp_path_factory):
    """Shared, since each test makes a club of its own."""
    migrated = request.getfixturevalue(f"migrated_{request.param}")
    if request.param == "sqlite":
        db = str(shutil.copy(migrated, tmp_path_factory.mktemp("clubs")))
    else:
        db = request.getfixturevalue("postgres").new_database(like=migrated)
    with InProcess(db) as running:
        yield running
