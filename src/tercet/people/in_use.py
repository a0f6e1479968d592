"""The devices that are connected to this process or were seen lately, and what they are called."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from starlette.requests import HTTPConnection

from tercet.clock import Clock
from tercet.db.store import Store
from tercet.people import browsers, devices, keys
from tercet.people.devices import Sighting

_SWEEP_SECONDS = 60
# A few at a time: thousands in one write or read would hold up every table's moves.
_SAVED_AT_ONCE, _CHECKED_AT_ONCE = 10, 200


# None of a User-Agent's own text is kept. The first match wins,
# because browsers also name those that they descend from.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser/": "Samsung Internet",
    "Firefox/": "Firefox",
    "FxiOS/": "Firefox",
    "Chrome/": "Chrome",
    "CriOS/": "Chrome",
    "Safari/": "Safari",
    "Mozilla/": "A browser",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac or iPad",
    "Linux": "Linux",
}


class Connected(Protocol):
    """A socket, or a run of long polls."""

    def hang_up(self) -> None: ...


class DevicesInUse:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._unsaved: dict[str, dict[str, Sighting]] = {}
        """By player, and then by token."""
        self._connections: dict[str, set[Connected]] = {}
        """By their token's digest."""

    def sighting(self, token: str, connection: HTTPConnection) -> Sighting:
        label = device_label(connection.headers.get("user-agent", ""))
        return Sighting(token, label, self._clock())

    def saw(self, player_id: str, token: str, connection: HTTPConnection) -> None:
        """Kept in memory, so that a request costs no write."""
        own = self._unsaved.setdefault(player_id, {})
        if token not in own:
            own[token] = self.sighting(token, connection)

    async def save_sightings(self, *player_ids: str) -> None:
        sightings = [seen for each in player_ids for seen in self._unsaved.pop(each, {}).values()]
        for start in range(0, len(sightings), _SAVED_AT_ONCE):
            await self._store.write(devices.note, sightings[start : start + _SAVED_AT_ONCE])

    @contextmanager
    def connected(self, token: str, connection: Connected) -> Iterator[None]:
        """It is hung up when its device is signed out, by this process or another."""
        own = self._connections.setdefault(digest := keys.digest_of(token), set())
        own.add(connection)
        try:
            yield
        finally:
            own.remove(connection)
            if not own:
                del self._connections[digest]

    def hear(self, signed_out: list[str]) -> None:
        for digest in signed_out:
            for connection in list(self._connections.get(digest, ())):
                connection.hang_up()

    def may_have_missed(self) -> None:
        """The next sweep finds them."""

    async def sweep_forever(self) -> None:
        with self._store.news.listening(devices.SIGNED_OUT, self):
            await self._clock.repeat(self.sweep, _SWEEP_SECONDS)

    async def sweep(self) -> None:
        await self._store.write(devices.sign_out_idle, self._clock())
        await self._store.write(keys.delete_expired, self._clock())
        await self._store.write(browsers.forget_old, self._clock())
        # No news reaches a socket that was still opening when its device was signed out.
        digests = list(self._connections)
        for start in range(0, len(digests), _CHECKED_AT_ONCE):
            some = digests[start : start + _CHECKED_AT_ONCE]
            self.hear(list(await self._store.read(devices.signed_out, some)))
        await self.save_sightings(*self._unsaved)


def device_label(user_agent: str) -> str:
    if not (browser := _first_named(_BROWSERS, user_agent)):
        return "A program"
    system = _first_named(_SYSTEMS, user_agent)
    return f"{browser} on {system}" if system else browser


def installs_with_own_cookies(user_agent: str) -> bool:
    """Every browser on an iPhone or iPad. An iPad's Safari says that it is on a Mac."""
    system = _first_named(_SYSTEMS, user_agent)
    return system in ("iPhone", "iPad") or device_label(user_agent) == "Safari on Mac or iPad"


def _first_named(names: dict[str, str], user_agent: str) -> str | None:
    return next((name for mark, name in names.items() if mark in user_agent), None)
