"""`--school` and `--invite-only`. They are stored, so a forgotten flag turns neither off."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, inspect, select

from tercet.db.backup import knows_a_player
from tercet.db.database import holding_and_replacing
from tercet.db.errors import StoreError
from tercet.db.store import Store
from tercet.moderation.schema import settings

NONE_IN_WORDS = "Neither --invite-only nor --school is on, so anyone who reaches Tercet can join."
_LOOK_SECONDS = 2


class Protections(NamedTuple):
    school: bool = False
    invite_only: bool = False

    def in_words(self) -> list[str]:
        """A sentence for each that is in force."""
        school = "A school's rules are in force, until you start Tercet with --no-school."
        invite_only = "Newcomers need an invitation, until you start Tercet with --no-invite-only."
        return [school] * self.school + [invite_only] * self.invite_only


def in_force(connection: Connection) -> Protections:
    """The database may be of a release that kept none."""
    return Protections(**_stored(connection) if inspect(connection).has_table("settings") else {})


def settle(
    connection: Connection, *, school: bool | None, invite_only: bool | None, public: bool
) -> Protections:
    """None leaves one as it is. A public server that nobody has joined starts out invite-only."""
    unchosen = invite_only is None and "invite_only" not in _stored(connection)
    if unchosen and public and not knows_a_player(connection):
        invite_only = True
    _store(connection, school=school, invite_only=invite_only)
    return in_force(connection)


def turn_on(connection: Connection, these: Protections) -> None:
    _store(connection, **{name: True for name, is_on in these._asdict().items() if is_on})


async def until_changed(store: Store, serving_under: Protections) -> None:
    """Another process on this database may be started with other flags."""
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        with suppress(StoreError):
            if Protections(**await store.read(_stored)) != serving_under:
                return


def _stored(connection: Connection) -> dict[str, bool]:
    return {row.name: row.is_on for row in connection.execute(select(settings))}


def _store(connection: Connection, **chosen: bool | None) -> None:
    _, replacing = holding_and_replacing(connection.dialect.name, settings)
    for name, is_on in chosen.items():
        if is_on is not None:
            connection.execute(replacing, {"name": name, "is_on": is_on})
