"""When each exercise comes back. These functions are pure, and know no game."""

from collections.abc import Mapping, Sequence
from typing import Literal

from pydantic import Field

from tercet.games.engine.model import Model, Time
from tercet.games.engine.offers.review import Exercise

_MINUTE, _HOUR, _DAY = 60, 3600, 86400

FROM_ONE_GAME = 3
MOST_KEPT = 30
KEPT_SECONDS = 60 * _DAY
SOON_SECONDS = 10 * _MINUTE
AWAY_SECONDS = 5 * _MINUTE
# Each is a few hours short of whole days, so that it is due by the same hour.
GAPS = tuple(days * _DAY - 4 * _HOUR for days in (1, 3, 7))

Verdict = Literal["quick", "retired", "slow", "shown", "away", "not_due"]


class Scheduled(Exercise):
    added_at: Time
    due_at: Time
    tries: int = 0
    quick_in_a_row: int = 0


class Schedule(Model):
    """One player's exercises in one game. It is stored, so a new field needs a default."""

    exercises: tuple[Scheduled, ...] = ()
    retired: int = 0
    games_read: tuple[str, ...] = Field(default=(), description="The codes of recent games.")

    def kept(self, now: Time) -> list[Scheduled]:
        return [each for each in self.exercises if now - each.added_at < KEPT_SECONDS]

    def due(self, now: Time) -> list[Scheduled]:
        """Those that have been tried come first, and then those that cost the most."""
        return sorted((each for each in self.kept(now) if each.due_at <= now), key=_precedence)

    def find(self, id: str) -> Scheduled | None:
        return next((each for each in self.exercises if each.id == id), None)


def with_games(
    schedule: Schedule, found: Mapping[str, Sequence[Exercise]], recent: Sequence[str], now: Time
) -> Schedule:
    """Adds the costliest exercises of each game, given by its code. No game is added twice."""
    by_id = {each.id: each for each in schedule.kept(now)}
    for code, exercises in found.items():
        if code not in schedule.games_read:
            for each in sorted(exercises, key=lambda each: -each.cost)[:FROM_ONE_GAME]:
                by_id.setdefault(each.id, Scheduled(**dict(each), added_at=now, due_at=now))
    return Schedule(
        exercises=tuple(sorted(by_id.values(), key=_precedence)[:MOST_KEPT]),
        retired=schedule.retired,
        games_read=tuple(code for code in recent if code in found or code in schedule.games_read),
    )


def merged(own: Schedule, other: Schedule) -> Schedule:
    """With another device's. Of an exercise that both have, the one tried more often stays."""
    new_games = tuple(code for code in other.games_read if code not in own.games_read)
    by_id = {each.id: each for each in own.exercises}
    for each in other.exercises:
        # With no new game behind it, an exercise that is missing here has retired here.
        if each.tries > by_id[each.id].tries if each.id in by_id else new_games:
            by_id[each.id] = each
    return Schedule(
        exercises=tuple(sorted(by_id.values(), key=_precedence)[:MOST_KEPT]),
        retired=max(own.retired, other.retired),
        games_read=own.games_read + new_games,
    )


def after_a_try(
    schedule: Schedule, id: str, seconds: float | None, now: Time
) -> tuple[Schedule, Verdict]:
    """`seconds` is None if the player asked to be shown. A try that is sent twice counts once."""
    tried = schedule.find(id)
    if tried is None or tried.due_at > now:
        return schedule, "not_due"
    if seconds is not None and seconds > max(AWAY_SECONDS, tried.quick_seconds):
        return _replacing(schedule, tried, due_at=now + SOON_SECONDS), "away"
    tries, run = tried.tries + 1, tried.quick_in_a_row
    if seconds is None or seconds > tried.quick_seconds:
        again = _replacing(
            schedule, tried, tries=tries, quick_in_a_row=0, due_at=now + SOON_SECONDS
        )
        return again, "shown" if seconds is None else "slow"
    if run == len(GAPS):
        others = tuple(each for each in schedule.exercises if each is not tried)
        retired = {"exercises": others, "retired": schedule.retired + 1}
        return schedule.model_copy(update=retired), "retired"
    later = _replacing(schedule, tried, tries=tries, quick_in_a_row=run + 1, due_at=now + GAPS[run])
    return later, "quick"


def _replacing(schedule: Schedule, old: Scheduled, **changes: float) -> Schedule:
    new = old.model_copy(update=changes)
    exercises = tuple(new if each is old else each for each in schedule.exercises)
    return schedule.model_copy(update={"exercises": exercises})


def _precedence(exercise: Scheduled) -> tuple[bool, float]:
    return not exercise.tries, -exercise.cost
