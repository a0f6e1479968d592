"""Where a player is signed in. Each token is a device, and only its digest is stored."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, bindparam, exists, select

from tercet.db.database import upsert
from tercet.db.news import announce
from tercet.db.store import Lookup, Store
from tercet.games.engine.model import Model, Time
from tercet.people import browsers, keys, players, schema
from tercet.people.keys import digest_of
from tercet.people.players import IS_BANNED, Player
from tercet.people.schema import installation, tokens
from tercet.refusals import NotYours, Unidentified

SHARED_IDLE_SECONDS = 3600
SIGNED_OUT = "signed out"
"""The topic on which the digests of ended tokens are announced."""

_ASKED_AT_ONCE, _ANNOUNCED_AT_ONCE = 5000, 100

_HOLDER = Lookup(
    select(*schema.players.c["id", "name"], IS_BANNED | browsers.IS_SHUT_OUT, tokens.c.expires_at)
    .join_from(schema.players, tokens)
    .where(tokens.c.digest == bindparam("key"))
)


@dataclass(frozen=True, slots=True)
class Sighting:
    """A device, as one of its requests showed it."""

    token: str
    label: str
    at: Time


@dataclass(frozen=True, slots=True)
class SignedIn:
    player: Player
    token: str
    shared: bool = False


class Device(Model):
    id: str
    label: str = Field(description="Such as “Safari on iPhone”. Empty if it is not known.")
    first_seen: Time | None = Field(description="Null if it signed in under an earlier release.")
    last_seen: Time | None
    shared: bool = Field(description="It is signed out after an hour with no touch.")
    current: bool = Field(description="Whether it is the one that asks.")


async def recognise(store: Store, token: str, now: Time) -> SignedIn | None:
    match await store.look_up(_HOLDER, digest_of(token)):
        case [id, name, banned, expires_at] if expires_at is None or now < expires_at:
            return SignedIn(Player(id, name, bool(banned)), token, expires_at is not None)
    return None


def require_own(device: SignedIn) -> None:
    if device.shared:
        raise NotYours(
            "Other people use this device, so that cannot be done here.", code="shared_device"
        )


def hold_profile(connection: Connection, device: SignedIn) -> None:
    """Refuses a device that was signed out while its request was on the way."""
    require_own(device)
    players.hold(connection, device.player.id)
    if signed_out(connection, [digest_of(device.token)]):
        raise Unidentified("This device has just been signed out.", code="unknown_token")


def add(connection: Connection, player_id: str, device: Sighting, club: str | None = None) -> None:
    row = {"digest": digest_of(device.token), "player_id": player_id, "label": device.label}
    seen = {"first_seen": device.at, "last_seen": device.at}
    connection.execute(tokens.insert(), row | seen | {"club": club})


def set_shared(connection: Connection, token: str, shared: bool, now: Time) -> None:
    expires_at = now + SHARED_IDLE_SECONDS if shared else None
    connection.execute(tokens.update().where(_is(token)).values(expires_at=expires_at))


def touch(connection: Connection, token: str, now: Time) -> None:
    """Gives a shared device another hour."""
    in_time = tokens.update().where(_is(token), tokens.c.expires_at > now)
    connection.execute(in_time.values(expires_at=now + SHARED_IDLE_SECONDS))


def of_player(connection: Connection, player_id: str, own_token: str) -> list[Device]:
    """The one that asks, and then the most recently seen."""
    found = [
        Device(
            id=_id_of(row.digest),
            label=row.label,
            first_seen=row.first_seen,
            last_seen=row.last_seen,
            shared=row.expires_at is not None,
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


def signed_out(connection: Connection, digests: Sequence[str]) -> set[str]:
    gone = set(digests)
    for start in range(0, len(digests), _ASKED_AT_ONCE):
        some = tokens.c.digest.in_(digests[start : start + _ASKED_AT_ONCE])
        gone.difference_update(connection.scalars(select(tokens.c.digest).where(some)))
    return gone


def anyone_is_signed_in(connection: Connection) -> bool:
    return bool(connection.scalar(select(exists().select_from(tokens))))


def sign_out(connection: Connection, token: str) -> None:
    _sign_out(connection, _is(token))


def sign_out_one(connection: Connection, asker: SignedIn, device_id: str) -> None:
    hold_profile(connection, asker)
    own = connection.scalars(select(tokens.c.digest).filter_by(player_id=asker.player.id))
    _sign_out(connection, tokens.c.digest.in_([each for each in own if _id_of(each) == device_id]))


def sign_out_player(connection: Connection, player_id: str, *, but: str = "") -> None:
    _sign_out(connection, tokens.c.player_id == player_id, ~_is(but))


def sign_out_shared_by(connection: Connection, club: str) -> int:
    """The shared devices that this club's cards have signed in."""
    return _sign_out(connection, tokens.c.club == club, tokens.c.expires_at.is_not(None))


def sign_out_idle(connection: Connection, now: Time) -> None:
    _sign_out(connection, tokens.c.expires_at <= now)


def hang_up(connection: Connection, player_id: str) -> None:
    """Ends their sockets and polls, so that each must be let in again."""
    theirs = select(tokens.c.digest).filter_by(player_id=player_id)
    beside = browsers.tokens_beside(connection, player_id)
    _announce(connection, sorted({*connection.scalars(theirs), *beside}))


def installation_name(connection: Connection) -> str:
    """Made the first time that it is asked for."""
    insert = upsert(connection.dialect.name, installation).on_conflict_do_nothing()
    connection.execute(insert, {"id": 1, "name": keys.new_id()[:8]})
    name: str = connection.execute(select(installation.c.name)).scalar_one()
    return name


def _sign_out(connection: Connection, *chosen: ColumnElement[bool]) -> int:
    gone = connection.execute(tokens.delete().where(*chosen).returning(tokens)).all()
    # Unless it was shared, the device may have made itself a way back in.
    for player_id in {row.player_id for row in gone if row.expires_at is None}:
        keys.end(connection, ["transfer", "install", "mailed"], owner_id=player_id)
    _announce(connection, [row.digest for row in gone])
    return len(gone)


def _announce(connection: Connection, digests: Sequence[str]) -> None:
    for start in range(0, len(digests), _ANNOUNCED_AT_ONCE):
        announce(connection, [SIGNED_OUT], digests[start : start + _ANNOUNCED_AT_ONCE])


def _is(token: str) -> ColumnElement[bool]:
    return tokens.c.digest == digest_of(token)


def _id_of(digest: str) -> str:
    return digest_of(digest)[:16]
