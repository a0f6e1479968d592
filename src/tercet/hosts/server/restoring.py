"""`tercet restore`: what is kept from the database that a backup replaces, and what is reported."""

from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import Connection, select

from tercet.clubs.schema import clubs
from tercet.db import backup
from tercet.db.backup import Replaced
from tercet.moderation import protections, reports
from tercet.moderation.schema import settings
from tercet.people import players, restoring

_UNKNOWN = (
    "There is no later database to read, so whatever was ended since this backup has come back: "
    "banned players, replaced links and cards, signed-out devices, removed addresses, and deleted "
    "profiles and clubs. Ban them again, and ask anyone whose link had leaked to take their "
    "profile back."
)
_KEPT = (
    "Bans, links, cards, devices, addresses and reports are as they were before the restore. "
    "All else is as in the backup, such as names and who is in each club."
)


def restore(file: Path, location: str, *, replace: bool) -> list[str]:
    """The lines to tell the operator."""
    lines = [f"Restored from {file}"]
    kept = backup.restore(
        file,
        location,
        replace=replace,
        amend=lambda restored, replaced: lines.extend(_carry_over(restored, replaced)),
        needed=(*restoring.TABLES, *reports.TABLES, clubs, settings),
    )
    return [*lines, f"What was there before is kept in {kept}"] if kept else lines


def _carry_over(restored: Connection, replaced: Replaced | None) -> Iterator[str]:
    """An older database, or another installation's, knows nothing of what has been ended."""
    is_later = replaced and replaced.changed_at >= restoring.last_activity(restored)
    if replaced and is_later and (people := restoring.known_to_both(restored, replaced.connection)):
        restoring.keep_ways_in(restored, replaced.connection, people)
        reports.carry_over(restored, replaced.connection)
        yield _KEPT
        yield from _returning(restored, replaced.connection)
    else:
        yield _UNKNOWN
    if replaced:
        protections.turn_on(restored, protections.in_force(replaced.connection))
    yield from protections.in_force(restored).in_words() or [protections.NONE_IN_WORDS]


def _returning(restored: Connection, replaced: Connection) -> Iterator[str]:
    remaining = {player.id for player in players.everyone(replaced)}
    deleted = restoring.known_to_both(restored, replaced) - remaining
    if back := [player for player in players.everyone(restored) if player.id in deleted]:
        yield "These deleted profiles are back. Only `tercet players link ID` signs one in:"
        yield from (f"  {player.id}  {player.name}" for player in back)
    standing = set(replaced.scalars(select(clubs.c.code)))
    every_club = restored.execute(select(clubs.c.code, clubs.c.name).order_by(clubs.c.code))
    if clubs_back := [club for club in every_club if club.code not in standing]:
        yield "These deleted clubs are back. A leader can delete each again:"
        yield from (f"  {club.code}  {club.name}".rstrip() for club in clubs_back)
