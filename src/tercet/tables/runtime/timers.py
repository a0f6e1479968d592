"""A table's one timer, and noticing that the whole process stood still."""

from collections.abc import Callable

from tercet.clock import Clock, Timer
from tercet.games.engine.model import Time

_TICK_SECONDS = 1
SLEPT_AFTER_SECONDS = 5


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
