"""A challenge's notice is stored with it, and dropped with it."""

import pytest

from tercet.days import challenges
from tests.support.notices import RoomWithNotices
from tests.support.room import have_played

pytestmark = pytest.mark.anyio


@pytest.fixture
async def room(db, service, post):
    opened = RoomWithNotices(db, service, post)
    yield opened
    await opened.hall.close()


async def test_a_challenge_is_told_once_and_not_after_it_is_withdrawn(room):
    ann, ben = await have_played(room)
    phone = await room.subscribe(ben)
    withdrawn = await challenges.challenge(room.hall, ann, ben.id, "set", "live")
    await challenges.withdraw(room.hall, ann, withdrawn.id)
    for _ in range(2):
        await challenges.challenge(room.hall, ann, ben.id, "quiddler", "days")
        await room.send()
    assert [message["body"] for message in phone.take()] == ["Ann wants to play Quiddler"]


async def test_a_challenge_that_has_expired_is_not_told(room):
    ann, ben = await have_played(room)
    phone = await room.subscribe(ben)
    for seconds, told in [(3600, []), (3599, [("Ann wants to play SET", "/")])]:
        await challenges.challenge(room.hall, ann, ben.id, "set", "live")
        await room.send(after=seconds)
        assert [(message["body"], message["url"]) for message in phone.take()] == told
