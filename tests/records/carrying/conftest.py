import shutil
from contextlib import ExitStack
from itertools import count

import pytest

from tests.support.carried import Device

NOW = 1_800_000_000.0  # 2027-01-15, where an `InProcess` server's clock starts.


@pytest.fixture
def new_device(migrated_sqlite, tmp_path):
    numbers = count()
    with ExitStack() as stack:

        def start(now=NOW, name="Ann"):
            db = shutil.copy(migrated_sqlite, tmp_path / f"device{next(numbers)}.db")
            return stack.enter_context(Device(str(db), now, name))

        yield start


@pytest.fixture
def device(new_device):
    return new_device()
