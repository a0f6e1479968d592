"""How long other people have been waiting for someone, and the countdowns that end a wait."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic import Field

from tercet.games.engine.model import Model, Seat, Time

ASK_AFTER_SECONDS = 40
STILL_LOOKING_SECONDS = 20
OVERDUE_AFTER_SECONDS = 180
LAST_CALL_SECONDS = 60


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
        """A turn has no such question: thinking is not absence."""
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
