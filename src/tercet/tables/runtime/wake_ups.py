"""When a table must next act by itself, its one timer, and noticing that the process slept."""

from collections.abc import Callable

from tercet.clock import Clock, Timer
from tercet.games.engine.model import Time
from tercet.tables.state.draft import Draft
from tercet.tables.state.presence import Presence
from tercet.tables.state.record import TableRecord
from tercet.tables.state.snapshot import Snapshot

_DAY = 24 * 3600
REMIND_AFTER_SECONDS = 3 * _DAY
WARN_AFTER_SECONDS = 12 * _DAY
ABSENT_AFTER_SECONDS = 14 * _DAY


_TICK_SECONDS = 1
SLEPT_AFTER_SECONDS = 5


def follow_long_waits(draft: Draft) -> None:
    """Tracks how long each player has been awaited. Only their move ends a long wait."""
    record, now = draft.record, draft.now
    awaited = (record.seats[seat] for seat in record.awaited if not record.paused_by_host)
    since = {seat.owner: now for seat in awaited if seat.owner and not seat.bot}
    going_on = (since.keys() | _long_awaited(record, now)) & set(record.people) - {draft.mover}
    since |= {person: at for person, at in record.awaited_since.items() if person in going_on}
    reminded = sorted(person for person in since if now >= since[person] + REMIND_AFTER_SECONDS)
    if (since, reminded) != (record.awaited_since, record.reminded):
        draft.update_record(awaited_since=since, reminded=reminded)


def present_over_days(record: TableRecord, now: Time, mover: str | None) -> frozenset[str]:
    """If all have waited too long, all count as present, so the game never pauses by itself."""
    people = frozenset(record.people)
    return people - (_long_awaited(record, now) - {mover}) or people


def next_long_wait(record: TableRecord, now: Time) -> Time | None:
    """When someone is next due a reminder or a warning, or becomes absent."""
    spans = (REMIND_AFTER_SECONDS, WARN_AFTER_SECONDS, ABSENT_AFTER_SECONDS)
    times = (since + span for since in record.awaited_since.values() for span in spans)
    return min((time for time in times if time > now), default=None)


def _long_awaited(record: TableRecord, now: Time) -> set[str]:
    return {p for p, since in record.awaited_since.items() if now >= since + ABSENT_AFTER_SECONDS}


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


class Alarm:
    """A table's one timer."""

    def __init__(self, clock: Clock, ring: Callable[[], object]) -> None:
        self._clock = clock
        self._ring = ring
        self._timer: Timer | None = None
        self.at: Time | None = None

    def ring_by(self, at: Time | None) -> None:
        """Reschedules only for an earlier time; a later one is picked up when this one rings."""
        if at is not None and (self.at is None or at < self.at):
            self._cancel()
            self.at, self._timer = at, self._clock.call_at(at, self._go_off)

    def close(self) -> None:
        self._cancel()
        del self._ring  # It forms a cycle with the table.

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.at = self._timer = None

    def _go_off(self) -> None:
        self.at = self._timer = None
        self._ring()


class SleepDetector:
    """Notices that the whole process stood still, as it does under a laptop's closed lid."""

    def __init__(self, clock: Clock, on_waking: Callable[[Time], None]) -> None:
        """`on_waking` is given the time at which the process fell asleep."""
        self._clock = clock
        self._on_waking = on_waking
        self._awake_at = clock()
        self._timer: Timer | None = None

    def start(self) -> None:
        self._awake_at = self._clock()
        self._tick()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def now(self) -> Time:
        """Tables read the time here, since a move may come before the first tick after a sleep."""
        fell_asleep_at, self._awake_at = self._awake_at, self._clock()
        if self._timer and self._awake_at - fell_asleep_at > SLEPT_AFTER_SECONDS:
            self._on_waking(fell_asleep_at)
        return self._awake_at

    def _tick(self) -> None:
        self._timer = self._clock.call_at(self.now() + _TICK_SECONDS, self._tick)
