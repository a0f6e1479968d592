"""Playing time, which leaves out pauses."""

from tercet.games.engine.model import Model, Time


class Stopwatch(Model):
    """Reads `elapsed`, plus the time since `since` while that is not null."""

    elapsed: float = 0.0
    since: Time | None = None

    def read(self, now: Time) -> float:
        return self.elapsed if self.since is None else self.elapsed + max(0.0, now - self.since)

    def started(self, now: Time) -> "Stopwatch":
        return Stopwatch(elapsed=self.read(now), since=now)

    def stopped(self, now: Time) -> "Stopwatch":
        return Stopwatch(elapsed=self.read(now))
