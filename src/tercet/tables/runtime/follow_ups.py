"""The one hook for what follows from a change. It is written in the commit that causes it."""

from collections.abc import Callable
from functools import partial

from tercet.games.engine.model import Time
from tercet.records.outcomes import records_of
from tercet.store.queries.play import unseen
from tercet.store.rows import Write
from tercet.tables.state.snapshot import Snapshot

FollowUp = Callable[[Snapshot, Snapshot, Time], Write | None]
"""Given a table before and after a change, it says what else to store."""


def keep_records(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    ended = has_ended(before, after)
    return records_of(after.record, after.setup, after.state, now) if ended else None


def keep_result_for_the_absent(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    """Their home pages show it until they have seen it. Over days, anyone may be elsewhere."""
    if not has_ended(before, after) or after.record.classroom:
        return None
    absent = set(after.record.people) - (after.present if after.setup.live else set())
    return (
        partial(unseen.add, code=after.record.code, player_ids=absent, at=now) if absent else None
    )


ALWAYS: tuple[FollowUp, ...] = (keep_records, keep_result_for_the_absent)


def has_ended(before: Snapshot, after: Snapshot) -> bool:
    return after.record.status == "finished" and before.record.status != "finished"
