"""Invitations to an invite-only server. Only a key's digest is stored."""

import secrets
from typing import Literal

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, exists, select

from tercet.games.engine.model import Model, Time
from tercet.people.players import digest_of
from tercet.people.schema import admissions, invitations, tokens

Kind = Literal["single", "shared"]

SECONDS: dict[Kind, int] = {"single": 7 * 24 * 3600, "shared": 48 * 3600}


class OwnInvitation(Model):
    id: str
    kind: Kind = Field(description="For one person, or in the links to tables and clubs.")
    made_at: Time
    expires_at: Time
    uses: int


def add(
    connection: Connection, id: str, key: str, inviter_id: str | None, kind: Kind, now: Time
) -> None:
    connection.execute(invitations.delete().where(invitations.c.expires_at <= now))
    row = {"id": id, "digest": digest_of(key), "inviter_id": inviter_id, "kind": kind, "uses": 0}
    times = {"made_at": now, "expires_at": now + SECONDS[kind]}
    connection.execute(invitations.insert(), row | times)


def add_operators(connection: Connection, key: str, now: Time) -> None:
    add(connection, secrets.token_hex(8), key, None, "single", now)


def take_back_operators(connection: Connection) -> None:
    connection.execute(invitations.delete().where(invitations.c.inviter_id.is_(None)))


def of_player(connection: Connection, player_id: str, now: Time) -> list[OwnInvitation]:
    """Those that still work, newest first."""
    query = select(*invitations.c["id", "kind", "made_at", "expires_at", "uses"])
    own = query.where(invitations.c.inviter_id == player_id, _works(now))
    rows = connection.execute(own.order_by(invitations.c.made_at.desc()))
    return [OwnInvitation(**row) for row in rows.mappings()]


def digests_of_shared(connection: Connection, player_id: str, since: Time) -> dict[str, str]:
    """By id."""
    query = select(*invitations.c["id", "digest"]).filter_by(inviter_id=player_id, kind="shared")
    rows = connection.execute(query.where(invitations.c.made_at > since))
    return {row.id: row.digest for row in rows}


def take_back(connection: Connection, player_id: str, id: str) -> None:
    connection.execute(invitations.delete().filter_by(inviter_id=player_id, id=id))


def use(connection: Connection, key: str, newcomer_id: str, now: Time) -> bool:
    """One statement decides, so that two processes cannot both use a key that is for one."""
    working = invitations.update().where(invitations.c.digest == digest_of(key), _works(now))
    using = working.values(uses=invitations.c.uses + 1).returning(invitations.c.inviter_id)
    used = connection.execute(using).first()
    if used and used.inviter_id:
        row = {"player_id": newcomer_id, "inviter_id": used.inviter_id}
        connection.execute(admissions.insert(), row)
    return used is not None


def inviter_of(connection: Connection, player_id: str) -> str | None:
    query = select(admissions.c.inviter_id).filter_by(player_id=player_id)
    inviter_id: str | None = connection.scalar(query)
    return inviter_id


def anyone_is_in(connection: Connection) -> bool:
    return bool(connection.scalar(select(exists().select_from(tokens))))


def _works(now: Time) -> ColumnElement[bool]:
    has_room = (invitations.c.kind == "shared") | (invitations.c.uses == 0)
    return has_room & (invitations.c.expires_at > now)
