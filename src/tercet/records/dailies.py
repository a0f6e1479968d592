"""Daily puzzles. The day is the player's own, so the server allows for every time zone."""

from contextlib import closing
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import Connection

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Time
from tercet.store.queries.records.dailies import days_solved_in_time

_HOURS_AHEAD, _HOURS_BEHIND = 14, 12


def is_today_somewhere(day: str, now: Time) -> bool:
    return _day_at(now, -_HOURS_BEHIND) <= day <= _day_at(now, _HOURS_AHEAD)


def check_has_come(day: str, now: Time) -> None:
    if day > _day_at(now, _HOURS_AHEAD):
        raise IllegalMove(f"It is not {day} anywhere yet.", code="day_not_come", day=day)


def streak(connection: Connection, player_id: str, game: str, today: str) -> int:
    """Days in a row solved on their day. Today's puzzle may still be to come."""
    days, later = 0, date.fromisoformat(today)
    with closing(days_solved_in_time(connection, player_id, game, until=today)) as solved:
        for day in map(date.fromisoformat, solved):
            if later - day > timedelta(days=1):
                break
            days, later = days + 1, day
    return days


def _day_at(now: Time, hours: int) -> str:
    return (datetime.fromtimestamp(now, UTC) + timedelta(hours=hours)).date().isoformat()
