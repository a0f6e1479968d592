"""Counts what each player and address does against the limits. Each process counts for itself."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_network
from math import ceil

from limits import (
    RateLimitItem,
    RateLimitItemPerHour,
    RateLimitItemPerMinute,
    RateLimitItemPerSecond,
)
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from tercet.server.limits import Limits
from tercet.server.refusals import TooFast

# Moves are counted over a few seconds, so that a burst after a stall is not refused.
_BURST_SECONDS = 3


class Gate:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._windows = FixedWindowRateLimiter(MemoryStorage())
        self._moves = RateLimitItemPerSecond(
            limits.moves_per_second * _BURST_SECONDS, _BURST_SECONDS
        )
        self._tables = RateLimitItemPerHour(limits.tables_per_hour, namespace="tables")
        self._sign_ups = RateLimitItemPerHour(limits.sign_ups_per_hour, namespace="sign-ups")
        self._wrong_codes = RateLimitItemPerMinute(limits.wrong_codes_per_minute)
        self._sockets: Counter[str] = Counter()

    def move(self, who: str) -> None:
        if not self._windows.hit(self._moves, who):
            raise self._too_fast(self._moves, who, f"{self.limits.moves_per_second} moves a second")

    def new_table(self, player_id: str) -> None:
        if not self._windows.hit(self._tables, player_id):
            limit = f"{self.limits.tables_per_hour} new tables an hour"
            raise self._too_fast(self._tables, player_id, limit)

    def sign_up(self, address: str) -> None:
        if not self._windows.hit(self._sign_ups, address):
            limit = f"{self.limits.sign_ups_per_hour} new players an hour from one address"
            raise self._too_fast(self._sign_ups, address, limit)

    def wrong_code(self, address: str) -> None:
        self.check_not_guessing(address)
        self._windows.hit(self._wrong_codes, address)

    def check_not_guessing(self, address: str) -> None:
        if not self._windows.test(self._wrong_codes, address):
            limit = f"{self.limits.wrong_codes_per_minute} wrong table codes a minute"
            raise self._too_fast(self._wrong_codes, address, limit)

    @contextmanager
    def socket(self, player_id: str | None, address: str) -> Iterator[None]:
        who = player_id or address
        most = self.limits.sockets_per_player if player_id else self.limits.sockets_per_address
        if self._sockets[who] >= most:
            raise TooFast(f"You have {most} tables open at once, which is the limit. Close one.", 5)
        self._sockets[who] += 1
        try:
            yield
        finally:
            self._sockets[who] -= 1
            if not self._sockets[who]:
                del self._sockets[who]

    def _too_fast(self, item: RateLimitItem, who: str, limit: str) -> TooFast:
        seconds = max(1, ceil(self._windows.get_window_stats(item, who).reset_time - time.time()))
        return TooFast(f"Too fast: the limit is {limit}. Try again in {seconds} s.", seconds)


def address_of(connection: HTTPConnection) -> str:
    """A household has a whole IPv6 /64 to itself, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    try:
        return str(ip_network((host, 64), strict=False)) if "." not in host else host
    except ValueError:
        return host
