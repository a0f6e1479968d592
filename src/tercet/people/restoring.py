"""A restore takes games back to the backup. Who may sign in stays as it was before the restore."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Table, bindparam, func, select

from tercet.games.engine.model import Time
from tercet.people.schema import bans, browsers, installation, keys, mailboxes, players, tokens

TABLES = (bans, browsers, installation, keys, mailboxes, players, tokens)

Rows = dict[str, dict[str, Any]]


def last_activity(connection: Connection) -> Time:
    """When a key was last made, or a device last seen."""
    times = (keys.c.made_at, tokens.c.first_seen, tokens.c.last_seen)
    return max(connection.scalar(select(func.max(time))) or 0.0 for time in times)


def known_to_both(restored: Connection, replaced: Connection) -> set[str]:
    ids = select(players.c.id)
    return set(restored.scalars(ids)) & set(replaced.scalars(ids))


def keep_ways_in(restored: Connection, replaced: Connection, people: Collection[str]) -> None:
    """What has ended stays ended, and what has taken its place goes on working."""
    backed_up_at = last_activity(restored)
    owners = {*people, None}  # None is the operator.
    for table, key, owner, made in (
        (keys, "digest", "owner_id", "made_at"),
        (tokens, "digest", "player_id", "first_seen"),
        (mailboxes, "player_id", "player_id", None),
        (bans, "player_id", "player_id", None),
    ):
        then, now = (_rows(each, table, key, owner, owners) for each in (restored, replaced))
        if made:  # One that is older than the backup, yet not in it, had ended by then.
            now = {k: r for k, r in now.items() if k in then or (r[made] or 0) > backed_up_at}
        _change(restored, table, key, then, now)
    for id in set(replaced.scalars(select(players.c.id).where(players.c.own_way_in))):
        restored.execute(players.update().filter_by(id=id).values(own_way_in=True))
    restored.execute(browsers.delete())
    if used := [row._asdict() for row in replaced.execute(browsers.select())]:
        restored.execute(browsers.insert(), used)
    # Browsers' cookies are named after it.
    for row in replaced.execute(installation.select()).all():
        restored.execute(installation.delete())
        restored.execute(installation.insert(), row._asdict())


def _rows(
    connection: Connection, table: Table, key: str, owner: str, owners: Collection[str | None]
) -> Rows:
    rows = connection.execute(table.select()).mappings()
    return {row[key]: dict(row) for row in rows if row[owner] in owners}


def _change(connection: Connection, table: Table, key: str, then: Rows, now: Rows) -> None:
    """A device that stays is updated, because deleting it would delete its push subscription."""
    one = table.c[key] == bindparam("which")
    if gone := [{"which": each} for each in then.keys() - now.keys()]:
        connection.execute(table.delete().where(one), gone)
    if changed := [now[each] | {"which": each} for each in then.keys() & now.keys()]:
        connection.execute(table.update().where(one), changed)
    if new := [now[each] for each in now.keys() - then.keys()]:
        connection.execute(table.insert(), new)
