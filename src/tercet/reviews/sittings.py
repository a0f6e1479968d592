"""A sitting: one player's timed games of one category, with no long break between them."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import mean

from pydantic import Field
from sqlalchemy import Connection

from tercet.games.engine.model import Model, Time
from tercet.store.queries.records import pace
from tercet.store.queries.records.pace import OwnCategory, TimedGame

BREAK_SECONDS = 30 * 60
MOST_GAMES = 500


class Sitting(Model):
    games: int = Field(description="Those that count. The figures are of these alone.")
    not_counted: int
    best: float | None
    average_of_5: float | None
    average_of_12: float | None


def sitting_up_to(connection: Connection, own: OwnCategory, code: str) -> Sitting:
    end = pace.ended_at(connection, own.player_id, code)
    return sitting(pace.games_until(connection, own, end, MOST_GAMES), end)


def sitting(newest_first: Iterable[TimedGame], end: Time) -> Sitting:
    games = list(_since_the_last_break(newest_first, end))
    times = [game.seconds for game in games if game.counts]
    return Sitting(
        games=len(times),
        not_counted=len(games) - len(times),
        best=min(times, default=None),
        average_of_5=_average_of(5, times),
        average_of_12=_average_of(12, times),
    )


def _since_the_last_break(newest_first: Iterable[TimedGame], end: Time) -> Iterator[TimedGame]:
    next_began = end
    for game in newest_first:
        if next_began - game.finished_at >= BREAK_SECONDS:
            return
        yield game
        next_began = min(next_began, game.finished_at - game.seconds)


def _average_of(count: int, newest_first: Sequence[float]) -> float | None:
    """As speedcubers reckon it: without the quickest and the slowest."""
    if len(newest_first) < count:
        return None
    return round(mean(sorted(newest_first[:count])[1:-1]), 3)
