import pytest

from tests.support.mail import PostOffice
from tests.support.push_service import PushService


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def post():
    with PostOffice() as running:
        yield running
