"""Where a player is signed in. Each token is a device."""

import asyncio
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from pydantic import Field
from sqlalchemy import Connection, bindparam, select
from starlette.requests import HTTPConnection

from tercet.clock import Clock
from tercet.db.store import Store
from tercet.games.engine.model import Model, Time
from tercet.people.players import Sighting, digest_of
from tercet.people.schema import tokens, transfers
from tercet.people.user_agents import device_label

_ASKED_AT_ONCE = 5000

_SAVE_SECONDS = 60
_SHARED_CHECK_SECONDS = 2
# A few at a time: thousands in one write or read would hold up every table's moves.
_SAVED_AT_ONCE, _CHECKED_AT_ONCE = 10, 200


class Device(Model):
    id: str
    label: str = Field(description="Such as “Safari on iPhone”. Empty if it is not known.")
    first_seen: Time | None = Field(description="Null if it signed in under an earlier release.")
    last_seen: Time | None
    current: bool = Field(description="Whether it is the one that asks.")


def of_player(connection: Connection, player_id: str, own_token: str) -> list[Device]:
    """The one that asks, and then the most recently seen."""
    found = [
        Device(
            id=_id_of(row.digest),
            label=row.label,
            first_seen=row.first_seen,
            last_seen=row.last_seen,
            current=row.digest == digest_of(own_token),
        )
        for row in connection.execute(select(tokens).where(tokens.c.player_id == player_id))
    ]
    return sorted(found, key=lambda each: (not each.current, -(each.last_seen or 0), each.id))


def note(connection: Connection, sightings: Collection[Sighting]) -> None:
    rows = [
        {"seen": digest_of(each.token), "label": each.label, "last_seen": each.at}
        for each in sightings
    ]
    # In one order, so that two processes cannot deadlock.
    rows.sort(key=lambda row: str(row["seen"]))
    connection.execute(tokens.update().where(tokens.c.digest == bindparam("seen")), rows)


def sign_out(connection: Connection, player_id: str, device_id: str) -> None:
    own = connection.scalars(select(tokens.c.digest).where(tokens.c.player_id == player_id))
    chosen = [digest for digest in own if _id_of(digest) == device_id]
    connection.execute(tokens.delete().where(tokens.c.digest.in_(chosen)))
    _withdraw_single_use_keys(connection, player_id)


def sign_out_others(connection: Connection, player_id: str, own_token: str) -> None:
    others = (tokens.c.player_id == player_id) & (tokens.c.digest != digest_of(own_token))
    connection.execute(tokens.delete().where(others))
    _withdraw_single_use_keys(connection, player_id)


def signed_out(connection: Connection, digests: Sequence[str]) -> set[str]:
    gone = set(digests)
    for start in range(0, len(digests), _ASKED_AT_ONCE):
        some = tokens.c.digest.in_(digests[start : start + _ASKED_AT_ONCE])
        gone.difference_update(connection.scalars(select(tokens.c.digest).where(some)))
    return gone


def _withdraw_single_use_keys(connection: Connection, player_id: str) -> None:
    """A device that is signed out may have made itself one."""
    connection.execute(transfers.delete().where(transfers.c.player_id == player_id))


def _id_of(digest: str) -> str:
    return digest_of(digest)[:16]


class Connected(Protocol):
    """A socket, or a run of long polls."""

    def hang_up(self) -> None: ...


class DevicesInUse:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._unsaved: dict[str, dict[str, Sighting]] = {}
        """By player, and then by token."""
        self._sockets: dict[str, dict[Connected, str]] = {}
        """By player: each socket, with the digest of its token."""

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
            await self._store.write(note, sightings[start : start + _SAVED_AT_ONCE])

    @contextmanager
    def connected(self, player_id: str, token: str, socket: Connected) -> Iterator[None]:
        own = self._sockets.setdefault(player_id, {})
        own[socket] = digest_of(token)
        try:
            yield
        finally:
            del own[socket]
            if not own:
                del self._sockets[player_id]

    async def hang_up_signed_out(self, *player_ids: str) -> None:
        held = [pair for each in player_ids for pair in self._sockets.get(each, {}).items()]
        for start in range(0, len(held), _CHECKED_AT_ONCE):
            some = held[start : start + _CHECKED_AT_ONCE]
            gone = await self._store.read(signed_out, [digest for _, digest in some])
            for socket, digest in some:
                if digest in gone:
                    socket.hang_up()

    async def sweep_forever(self) -> None:
        """A device may be signed out by another process, or while its socket is still opening."""
        seconds = _SHARED_CHECK_SECONDS if self._store.shared else _SAVE_SECONDS
        await asyncio.gather(
            self._clock.repeat(lambda: self.save_sightings(*self._unsaved), _SAVE_SECONDS),
            self._clock.repeat(lambda: self.hang_up_signed_out(*self._sockets), seconds),
        )
