"""Who is at a table. This lives in memory only: after a restart, nobody is."""

from collections import Counter
from collections.abc import Iterable

from tercet.games.engine.model import Time
from tercet.games.engine.stopwatch import Stopwatch
from tercet.tables.state.waits import Waits

LINGER_SECONDS = 30
MISSED_TURNS = 2


class Presence:
    def __init__(self) -> None:
        self.waits = Waits()
        self._sockets: Counter[str] = Counter()
        self._lingers_until: dict[str, Time] = {}
        self._all_count_until: Time = 0.0
        self._idle: set[str] = set()
        """Absent until they next do anything, even while connected."""
        self._missed_turns: dict[str, set[Time]] = {}
        self._absences: dict[str, Stopwatch] = {}

    def is_here(self, person: str, now: Time) -> bool:
        in_touch = person in self._sockets or now < self._lingers_until.get(person, 0.0)
        return in_touch and person not in self._idle

    def present(self, people: Iterable[str], now: Time) -> frozenset[str]:
        if now < self._all_count_until:
            return frozenset(people) - self._idle
        return frozenset([person for person in people if self.is_here(person, now)])

    def count_all_present(self, now: Time) -> None:
        self._all_count_until = now + LINGER_SECONDS

    def connected(self, person: str) -> None:
        self._sockets[person] += 1

    def disconnected(self, person: str) -> None:
        self._sockets -= Counter([person])

    def heard_from(self, person: str, now: Time) -> None:
        self._lingers_until[person] = now + LINGER_SECONDS

    def went_away(self, person: str) -> None:
        """With no lingering, unless they are still connected in another tab."""
        self._lingers_until.pop(person, None)
        self._all_count_until = 0.0

    def acted(self, person: str, now: Time) -> None:
        """A move, any other action, or just a touch of the cards."""
        self._idle.discard(person)
        self._missed_turns.pop(person, None)
        self.waits.start_again(person, now)

    def gave_no_answer(self, person: str) -> None:
        self._idle.add(person)

    def missed_a_turn(self, person: str, deadline: Time) -> None:
        # A set of deadlines, so that a commit which is tried again counts once.
        missed = self._missed_turns.setdefault(person, set())
        missed.add(deadline)
        if len(missed) >= MISSED_TURNS:
            self._idle.add(person)

    def time_absences(self, absent: Iterable[str], *, running: bool, now: Time) -> None:
        watches = {person: self._absences.get(person, Stopwatch()) for person in absent}
        self._absences = {
            person: watch.started(now) if running else watch.stopped(now)
            for person, watch in watches.items()
        }

    def seconds_absent(self, person: str, now: Time) -> float:
        """Since they were last present, leaving out pauses."""
        return self._absences.get(person, Stopwatch()).read(now)

    def stop_timers(self, at: Time) -> None:
        self.waits.follow({}, at)
        self.time_absences(self._absences, running=False, now=at)

    def next_change(self, now: Time) -> Time | None:
        """When something may next change although nobody does anything."""
        times = [until for who, until in self._lingers_until.items() if who not in self._sockets]
        times += [self._all_count_until, *self.waits.times()]
        return min([time for time in times if time > now], default=None)
