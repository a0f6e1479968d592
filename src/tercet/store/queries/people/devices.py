"""Where a player is signed in. Each token is a device."""

from collections.abc import Collection, Sequence

from pydantic import Field
from sqlalchemy import Connection, bindparam, select

from tercet.games.engine.model import Model, Time
from tercet.store.queries.people.players import Sighting, digest_of
from tercet.store.schema import tokens, transfers

_ASKED_AT_ONCE = 5000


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
