"""Deleting a profile, which reaches into every feature."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection

from tercet.clubs.playing.directing import leave_any_table
from tercet.clubs.saved import lock_those_of
from tercet.languages.names import FORMER_PLAYER
from tercet.people import belongings
from tercet.people.belongings import Belongings
from tercet.people.devices import SignedIn
from tercet.people.players import Player
from tercet.tables import saved
from tercet.tables.runtime.hall import Hall


class _SeatedMeanwhile(Exception):
    """By an accepted challenge or a club's new round."""


async def delete_profile(hall: Hall, device: SignedIn, features: Sequence[Belongings]) -> None:
    player = device.player

    def unfinished(connection: Connection) -> set[str]:
        return {each.code for each in saved.unfinished_of(connection, player.id, None)}

    def forget(connection: Connection, left: set[str]) -> None:
        lock_those_of(connection, player.id)
        belongings.forget(connection, device, features)
        # Checked last, once the rows that could seat them are locked or gone.
        if unfinished(connection) - left:
            raise _SeatedMeanwhile

    while True:
        codes = await hall.store.read(unfinished)
        await hall.act_at_each(sorted(codes), leave_any_table, player)
        await hall.rename(Player(player.id, FORMER_PLAYER))
        with suppress(_SeatedMeanwhile):
            return await hall.store.write(forget, codes)
