"""Waiting for someone in a game over days: a reminder after three, and absence after fourteen."""

from tercet.games.engine.model import Time
from tercet.store.rows import TableRecord
from tercet.tables.state.draft import Draft

_DAY = 24 * 3600
REMIND_AFTER_SECONDS = 3 * _DAY
ABSENT_AFTER_SECONDS = 14 * _DAY


def follow_long_waits(draft: Draft) -> None:
    """A wait ends with its player's move. Once it has made them absent, nothing else ends it."""
    record, now = draft.record, draft.now
    awaited = (record.seats[seat] for seat in record.awaited if not record.paused_by_host)
    since = {seat.owner: now for seat in awaited if seat.owner and not seat.bot}
    going_on = (since.keys() | _long_awaited(record, now)) & set(record.people) - {draft.mover}
    since |= {person: at for person, at in record.awaited_since.items() if person in going_on}
    reminded = sorted(person for person in since if now >= since[person] + REMIND_AFTER_SECONDS)
    if (since, reminded) != (record.awaited_since, record.reminded):
        draft.update_record(awaited_since=since, reminded=reminded)


def present_over_days(record: TableRecord, now: Time, mover: str | None) -> frozenset[str]:
    """If everyone has kept the game waiting, nobody is absent: it never pauses by itself."""
    people = frozenset(record.people)
    return people - (_long_awaited(record, now) - {mover}) or people


def next_long_wait(record: TableRecord, now: Time) -> Time | None:
    """When someone is next due a reminder, or becomes absent."""
    spans = (REMIND_AFTER_SECONDS, ABSENT_AFTER_SECONDS)
    times = (since + span for since in record.awaited_since.values() for span in spans)
    return min((time for time in times if time > now), default=None)


def _long_awaited(record: TableRecord, now: Time) -> set[str]:
    return {p for p, since in record.awaited_since.items() if now >= since + ABSENT_AFTER_SECONDS}
