"""A client's run of long polls, which counts as one connection.

It outlasts each answer by a few seconds, or a player would leave the table between two polls.
"""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import ExitStack
from typing import Annotated, TypeVar

from fastapi import Query
from starlette.types import Receive

_BETWEEN_POLLS_SECONDS = 10

# Proxies commonly give up on a silent request after 30 or 60 seconds.
LONGEST_WAIT_SECONDS = 20

Client = Annotated[
    str,
    Query(min_length=1, max_length=64, description="Any random text, the same in each poll."),
]
Wait = Annotated[float, Query(ge=0, le=LONGEST_WAIT_SECONDS, description="In seconds.")]

UNBUFFERED = {"X-Accel-Buffering": "no"}


class Stay:
    def __init__(self) -> None:
        self.until_ended = ExitStack()
        self.ended = False
        self._waiting: asyncio.Future[None] | None = None
        self._expiry = asyncio.get_running_loop().call_later(_BETWEEN_POLLS_SECONDS, self._end)

    async def wait(self, seconds: float, receive: Receive) -> None:
        """Until `wake`, the time is up or the client goes. A newer poll wakes the older."""
        self.wake()
        self._expire_in(seconds + _BETWEEN_POLLS_SECONDS)
        if self.ended or not seconds:
            return
        woken = self._waiting = asyncio.get_running_loop().create_future()
        gone = asyncio.create_task(_disconnect(receive))
        try:
            await asyncio.wait([woken, gone], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            if self._waiting is woken:
                self._expire_in(_BETWEEN_POLLS_SECONDS)
                if gone.done():
                    self.hang_up()
        finally:
            gone.cancel()

    def wake(self) -> None:
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)

    def hang_up(self) -> None:
        self.ended = True
        self.wake()
        self._expire_in(0)  # Not at once: the caller may be going through a list that holds this.

    def _expire_in(self, seconds: float) -> None:
        self._expiry.cancel()
        self._expiry = asyncio.get_running_loop().call_later(
            0 if self.ended else seconds, self._end
        )

    def _end(self) -> None:
        self.ended = True
        self.until_ended.close()


S = TypeVar("S", bound=Stay)


class Stays:
    def __init__(self) -> None:
        self._by_key: dict[Hashable, Stay] = {}
        self._closed = False

    def find(self, kind: type[S], key: Hashable) -> S | None:
        stay = self._by_key.get(key)
        return stay if isinstance(stay, kind) and not stay.ended else None

    def begin(self, key: Hashable, stay: Stay, connect: Callable[[ExitStack], None]) -> None:
        """`connect` enters all that the stay holds, or raises a refusal."""
        with ExitStack() as held:
            connect(held)
            stay.until_ended = held.pop_all()
        self._by_key[key] = stay
        stay.until_ended.callback(self._forget, key, stay)
        if self._closed:
            stay.hang_up()

    def close(self) -> None:
        """Answers every poll, now and from now on, so that none delays a shutdown."""
        self._closed = True
        for stay in self._by_key.values():
            stay.hang_up()

    def _forget(self, key: Hashable, stay: Stay) -> None:
        if self._by_key.get(key) is stay:
            del self._by_key[key]


async def _disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
