"""When a table must next act by itself."""

from tercet.games.engine.model import Time
from tercet.tables.runtime.long_waits import next_long_wait
from tercet.tables.state.presence import Presence
from tercet.tables.state.snapshot import Snapshot


def next_wake_up(table: Snapshot, presence: Presence, now: Time) -> Time | None:
    """For a table in memory. Its bots keep their own time."""
    if table.record.status == "finished":
        return None
    times = (
        presence.next_change(now),
        table.deadline,
        table.record.starts_at if table.present else None,
        None if table.setup.live else next_long_wait(table.record, now),
    )
    return min([time for time in times if time is not None], default=None)


def stored_wake_up(table: Snapshot, now: Time) -> Time | None:
    """When some process must load the table, although nobody has asked for it.

    A live game needs none: with nobody there, it is paused.
    """
    record = table.record
    if table.setup.live or not table.running:
        return None
    if any(record.seats[seat].bot for seat in record.awaited):
        return min(now, record.wake_at or now)
    times = (table.deadline, next_long_wait(record, now))
    return min([time for time in times if time is not None], default=None)
