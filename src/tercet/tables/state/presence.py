"""Who is at a table, and how long others have waited for them. It lives in memory only."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic import Field

from tercet.games.engine.game import Stopwatch
from tercet.games.engine.model import Model, Seat, Time

ASK_AFTER_SECONDS = 40
STILL_LOOKING_SECONDS = 20
OVERDUE_AFTER_SECONDS = 180
LAST_CALL_SECONDS = 60

LINGER_SECONDS = 30
MISSED_TURNS = 2


class Countdown(Model):
    """When it runs out, that seat's player is absent and the game goes on without them."""

    seat: Seat
    kind: Literal["still_looking", "last_call"] = Field(
        description="Any touch stops `still_looking`. Only the awaited move stops `last_call`."
    )
    until: Time


class Awaited(NamedTuple):
    person: str
    what: Literal["turn", "answer"]
    """An answer is a vote, or being ready."""


@dataclass(slots=True)
class _Wait:
    awaited: Awaited
    since: Time
    quiet_since: Time
    last_call_until: Time | None = None

    @property
    def asked_at(self) -> Time | None:
        """Never for a turn, since someone who is thinking is not absent."""
        return self.quiet_since + ASK_AFTER_SECONDS if self.awaited.what == "answer" else None


class Waits:
    def __init__(self) -> None:
        self._waits: dict[Seat, _Wait] = {}

    def __bool__(self) -> bool:
        return bool(self._waits)

    def follow(self, awaited: Mapping[Seat, Awaited], now: Time) -> None:
        """A wait goes on for as long as the same thing is awaited of the same person."""
        going_on = {s: wait for s, wait in self._waits.items() if awaited.get(s) == wait.awaited}
        self._waits = {
            seat: going_on.get(seat) or _Wait(each, now, now) for seat, each in awaited.items()
        }

    def start_again(self, person: str, now: Time) -> None:
        for wait in self._waits.values():
            if wait.awaited.person == person:
                wait.quiet_since = now

    def make_last_call(self, seat: Seat, now: Time) -> None:
        wait = self._waits[seat]
        wait.last_call_until = wait.last_call_until or now + LAST_CALL_SECONDS

    def overdue(self, now: Time) -> tuple[Seat, ...]:
        """Those who can be given a last call."""
        return tuple(
            seat
            for seat, wait in self._waits.items()
            if now >= wait.since + OVERDUE_AFTER_SECONDS and wait.last_call_until is None
        )

    def countdowns(self, now: Time) -> tuple[Countdown, ...]:
        """Soonest first. One seat may have both kinds."""
        running = []
        for seat, wait in self._waits.items():
            if wait.asked_at is not None and now >= wait.asked_at:
                until = wait.asked_at + STILL_LOOKING_SECONDS
                running.append(Countdown(seat=seat, kind="still_looking", until=until))
            if wait.last_call_until is not None:
                running.append(Countdown(seat=seat, kind="last_call", until=wait.last_call_until))
        return tuple(sorted(running, key=lambda countdown: countdown.until))

    def times(self) -> Iterator[Time]:
        """All at which a countdown begins or ends, or someone becomes overdue."""
        for wait in self._waits.values():
            yield wait.last_call_until or wait.since + OVERDUE_AFTER_SECONDS
            if wait.asked_at is not None:
                yield from (wait.asked_at, wait.asked_at + STILL_LOOKING_SECONDS)


class Presence:
    def __init__(self) -> None:
        self.waits = Waits()
        self._sockets: Counter[str] = Counter()
        self._lingers_until: dict[str, Time] = {}
        self._all_count_until: Time = 0.0
        self._idle: set[str] = set()
        """Absent until they next do anything, even while connected."""
        self._closed_page: set[str] = set()
        self._missed_turns: dict[str, set[Time]] = {}
        self._absences: dict[str, Stopwatch] = {}

    def is_here(self, person: str, now: Time) -> bool:
        in_touch = person in self._sockets or now < self._lingers_until.get(person, 0.0)
        return in_touch and person not in self._idle

    def is_looking(self, person: str, now: Time) -> bool:
        """Stricter than `is_here`: someone who has just closed the page is not."""
        lingers = now < self._lingers_until.get(person, 0.0) and person not in self._closed_page
        return person in self._sockets or lingers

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
        self._closed_page.discard(person)

    def closed_page(self, person: str, now: Time) -> None:
        """They linger as after a request, so that a reload makes nobody absent."""
        self.heard_from(person, now)
        self._closed_page.add(person)

    def went_away(self, person: str) -> None:
        """Absent at once, unless they are still connected in another tab."""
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
