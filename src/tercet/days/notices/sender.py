"""Empties the outbox: what goes when, and what is tried again."""

import asyncio
import logging
import secrets
import traceback
from collections import Counter
from contextlib import suppress

from tercet.clock import Clock
from tercet.days.notices import outbox, push, subscriptions
from tercet.days.notices.courier import Channels, Courier
from tercet.days.notices.outbox import Delivery, TryLater, Undeliverable
from tercet.db.errors import StoreError
from tercet.db.store import Store
from tercet.people.languages import DefaultOf

RETRY_SECONDS = (10, 60, 300, 900, 3600, 3 * 3600, 6 * 3600, 12 * 3600)
CLAIM_SECONDS = 180
"""After this long, another process takes over a notice whose sender has died."""
_AT_ONCE_PER_SERVICE = 16
_READ_AT_ONCE = 100
_POLL_SECONDS = 1

_log = logging.getLogger(__name__)


class Sender:
    """Each recipient gets one notice at a time, and each service has its own share of threads."""

    def __init__(
        self, store: Store, clock: Clock, channels: Channels, default_language: DefaultOf
    ) -> None:
        self._store, self._clock = store, clock
        self._courier = Courier(store, clock, channels, default_language)
        self._under_way: dict[asyncio.Task[None], Delivery] = {}

    async def prepare(self) -> None:
        if await self._store.read(subscriptions.key_pair) is None:
            await self._store.write(subscriptions.keep_first_key_pair, push.new_key_pair())
        if not self._store.shared:  # Any claim is that of a process that has ended.
            await self._store.write(outbox.release_claims, self._clock())

    async def send_forever(self) -> None:
        try:
            while True:
                try:
                    with suppress(StoreError):  # The database is away; the next try may work.
                        await self._start_due()
                except Exception:
                    _log.exception("The outbox could not be read")
                await self._one_done_or_next_poll()
        finally:
            for task in self._under_way:
                task.cancel()

    async def drain(self) -> None:
        """Tries everything that is due by the clock, and waits for the outcome."""
        await self._start_due()
        while self._under_way:
            await self._one_done_or_next_poll()
            await self._start_due()

    async def _one_done_or_next_poll(self) -> None:
        if not self._under_way:
            await asyncio.sleep(_POLL_SECONDS)
            return
        done, _ = await asyncio.wait(
            self._under_way, timeout=_POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        for task in done:
            del self._under_way[task]

    async def _start_due(self) -> None:
        load = Counter(each.service for each in self._under_way.values())
        busy = {each.recipient for each in self._under_way.values()}
        full = [service for service in load if load[service] >= _AT_ONCE_PER_SERVICE]
        for each in await self._store.read(outbox.due, self._clock(), full, busy, _READ_AT_ONCE):
            if each.recipient not in busy and load[each.service] < _AT_ONCE_PER_SERVICE:
                busy.add(each.recipient)
                load[each.service] += 1
                self._under_way[asyncio.create_task(self._see_through(each))] = each

    async def _see_through(self, delivery: Delivery) -> None:
        store, mark, now = self._store, secrets.token_hex(8), self._clock()
        try:
            await store.write(outbox.claim, delivery.id, mark, now, now + CLAIM_SECONDS)
            if not await store.read(outbox.is_claimed, delivery.id, mark):
                return
            if (wait := await self._attempt_while_claimed(delivery, mark)) is None:
                await store.write(outbox.remove, delivery.id)
            else:
                await store.write(outbox.put_off, delivery.id, self._clock() + wait)
        except StoreError:  # It is still in the outbox. The pause keeps a full disk from spinning.
            await asyncio.sleep(_POLL_SECONDS)

    async def _attempt_while_claimed(self, delivery: Delivery, mark: str) -> float | None:
        """A mail server may take longer than a claim lasts, and must not get the mail twice."""
        attempt, claimed_at = asyncio.create_task(self._attempt(delivery)), self._clock()
        try:
            while not (await asyncio.wait([attempt], timeout=_POLL_SECONDS))[0]:
                if (now := self._clock()) >= claimed_at + CLAIM_SECONDS / 2:
                    with suppress(StoreError):
                        await self._store.write(
                            outbox.renew_claim, delivery.id, mark, now + CLAIM_SECONDS
                        )
                        claimed_at = now
            return attempt.result()
        finally:
            attempt.cancel()

    async def _attempt(self, delivery: Delivery) -> float | None:
        """The seconds until the next try, if there is to be one."""
        try:
            await self._courier.deliver(delivery)
        except Undeliverable as failure:
            _log.warning("A notice by %s was dropped: %s", delivery.service, failure)
        except TryLater as failure:
            return _next_try(delivery, str(failure), failure.seconds)
        except Exception as error:  # Its own text might quote an address.
            where = "".join(traceback.format_tb(error.__traceback__))
            return _next_try(delivery, f"{type(error).__name__}\n{where}", 0)
        return None


def _next_try(delivery: Delivery, why: str, at_least: float) -> float | None:
    if delivery.attempts >= len(RETRY_SECONDS):
        _log.warning("A notice by %s was dropped after its last try: %s", delivery.service, why)
        return None
    _log.warning("A notice by %s will be tried again: %s", delivery.service, why)
    return max(RETRY_SECONDS[delivery.attempts], at_least)
