"""Signing up, and the invitations that an invite-only server asks for."""

import hmac
from typing import Literal

from pydantic import Field
from sqlalchemy import Connection, select

from tercet.games.engine.model import Model, Time
from tercet.people import devices, keys, players
from tercet.people.devices import Sighting, SignedIn
from tercet.people.keys import Purpose, digest_of
from tercet.people.players import Player
from tercet.people.schema import admissions

FRAGMENT = "#invite="
PURPOSES: tuple[Purpose, ...] = ("invitation", "open_invitation")

# An open invitation is renewed when half its time has gone, so a link lasts at least a day.
_RENEWED_SECONDS = 24 * 3600
_FIRST = "The first"


class OwnInvitation(Model):
    id: str
    kind: Literal["single", "shared"] = Field(
        description="For one person, or in the links to tables and clubs."
    )
    label: str = Field(description="Whom it is for, or the device whose links carry it.")
    made_at: Time
    expires_at: Time
    uses: int


def sign_up(connection: Connection, player: Player, device: Sighting) -> None:
    players.add(connection, player)
    devices.add(connection, player.id, device)


def admit(connection: Connection, secret: str, player: Player, device: Sighting) -> bool:
    """Signs the newcomer up, if their invitation works."""
    if (key := keys.use(connection, secret, PURPOSES, device.at)) is None:
        return False
    sign_up(connection, player, device)
    if key.owner_id:
        row = {"player_id": player.id, "inviter_id": key.owner_id, "invitation": key.id}
        connection.execute(admissions.insert(), row)
    return True


def first(connection: Connection, now: Time) -> str | None:
    """A path that lets one person in, while there is nobody to invite them. It ends the last."""
    if devices.anyone_is_signed_in(connection):
        return None
    keys.end(connection, ["invitation"], owner_id=None, subject=_FIRST)
    keys.add(connection, secret := keys.new_secret(), "invitation", None, now, subject=_FIRST)
    return f"/{FRAGMENT}{secret}"


def open_secret(connection: Connection, device: SignedIn, now: Time) -> str | None:
    """The invitation in all of this device's links, unless it is time for a new one."""
    for key in keys.of_owner(connection, device.player.id, ["open_invitation"], now):
        secret = _derived_secret(device, key.id)
        if key.made_at > now - _RENEWED_SECONDS and key.digest == digest_of(secret):
            return secret
    return None


def add_open(connection: Connection, device: SignedIn, now: Time) -> str:
    secret = _derived_secret(device, id := keys.new_id())
    label = devices.of_player(connection, device.player.id, device.token)[0].label
    keys.add(connection, secret, "open_invitation", device.player.id, now, subject=label, id=id)
    return secret


def of_player(connection: Connection, player_id: str, now: Time) -> list[OwnInvitation]:
    return [
        OwnInvitation(
            id=key.id,
            kind="single" if key.purpose == "invitation" else "shared",
            label=key.subject or "",
            made_at=key.made_at,
            expires_at=key.expires_at,
            uses=key.uses,
        )
        for key in keys.of_owner(connection, player_id, PURPOSES, now)
        if key.expires_at
    ]


def inviter_of(connection: Connection, player_id: str) -> str | None:
    query = select(admissions.c.inviter_id).filter_by(player_id=player_id)
    inviter_id: str | None = connection.scalar(query)
    return inviter_id


def end_the_one_used_by(connection: Connection, player_id: str) -> None:
    used = select(admissions.c.invitation).filter_by(player_id=player_id)
    if id := connection.scalar(used):
        keys.end(connection, PURPOSES, id=id)


def _derived_secret(device: SignedIn, id: str) -> str:
    """Worked out from the device's token, so that it can be shown again without being stored."""
    return hmac.new(device.token.encode(), id.encode(), "sha256").hexdigest()[:32]
