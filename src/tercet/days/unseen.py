"""The results that a player has not seen yet, on any device."""

from collections.abc import Iterable
from functools import partial

from sqlalchemy import Connection, select

from tercet.days.news import tell_home
from tercet.days.schema import unseen_results
from tercet.db.database import Write
from tercet.db.plain_sql import insert_rows
from tercet.games.engine.model import Time
from tercet.tables.runtime.storage import has_ended
from tercet.tables.state.snapshot import Snapshot


def add(connection: Connection, code: str, player_ids: Iterable[str], at: float) -> None:
    rows = [{"player_id": id, "code": code, "finished_at": at} for id in player_ids]
    insert_rows(connection, unseen_results, rows)


def codes(connection: Connection, player_id: str, limit: int | None) -> list[str]:
    """The newest first."""
    own = select(unseen_results.c.code).where(unseen_results.c.player_id == player_id)
    return list(connection.scalars(own.order_by(unseen_results.c.finished_at.desc()).limit(limit)))


def mark_seen(connection: Connection, player_id: str, code: str) -> None:
    connection.execute(unseen_results.delete().filter_by(player_id=player_id, code=code))
    tell_home(connection, player_id)


def keep_result_for_the_absent(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    """Their home pages show it until they have seen it. Over days, anyone may be elsewhere."""
    if not has_ended(before, after) or after.record.directed:
        return None
    absent = set(after.record.people) - (after.present if after.setup.live else set())
    return partial(add, code=after.record.code, player_ids=absent, at=now) if absent else None
