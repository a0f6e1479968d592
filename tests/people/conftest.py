import pytest

from tests.support.in_process import InProcess
from tests.support.mail import PostOffice


@pytest.fixture
def post():
    with PostOffice() as running:
        yield running


@pytest.fixture
def site(db, post):
    with InProcess(db, post) as running:
        yield running
