"""A player's games against the clock: runs to race, their usual time, and sittings."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

from pydantic import Field
from sqlalchemy import Connection, select

from tercet.games.engine.model import Model, Time
from tercet.games.registry.setup import renewed
from tercet.people.players import Player
from tercet.records.finishers import best_mark, finished_game, if_played_out
from tercet.records.schema import bests, results
from tercet.refusals import NotYours
from tercet.tables import saved
from tercet.tables.actions.hosting import check_is_over
from tercet.tables.actions.opening import with_the_same_bots
from tercet.tables.runtime.hall import Hall, open_once
from tercet.tables.runtime.policies import check_deal_is_open, check_may_see
from tercet.tables.runtime.table import LiveTable
from tercet.tables.state.record import TableRecord
from tercet.tables.state.snapshot import Snapshot, restored

USUAL_GAMES = 10
_SEARCHED_FOR_USUAL = 100

BREAK_SECONDS = 30 * 60
MOST_GAMES = 500


class OwnCategory(NamedTuple):
    player_id: str
    game: str
    category: str


class TimedGame(NamedTuple):
    code: str
    finished_at: Time
    seconds: float
    counts: bool


def best_time(connection: Connection, own: OwnCategory) -> tuple[str, float] | None:
    """The game's code, and its seconds."""
    query = select(bests.c.code, bests.c.merit).filter_by(
        player_id=own.player_id, kind="seconds", game=own.game, label=own.category
    )
    best = connection.execute(query).first()
    return (best.code, -best.merit) if best else None


def ended_at(connection: Connection, player_id: str, code: str) -> Time:
    """A game that was given up has no result, so it is dated by its last change."""
    query = select(results.c.finished_at).filter_by(player_id=player_id, code=code)
    return connection.scalar(query) or saved.latest_changes(connection, [code])[code].at


def games_until(
    connection: Connection, own: OwnCategory, until: Time, limit: int
) -> list[TimedGame]:
    """Newest first."""
    query = (
        select(*results.c["code", "finished_at", "figure", "counts"])
        .filter_by(**own._asdict())
        .where(results.c.finished_at <= until)
        .order_by(results.c.finished_at.desc())
    )
    return [TimedGame(*row) for row in connection.execute(query.limit(limit))]


class Run(Model):
    splits: tuple[float, ...] = Field(description="What the clock read as each set was taken.")
    seconds: float


class Ghost(Run):
    name: str


class Usual(Model):
    seconds: float = Field(description="The median time for one set.")
    games: int = Field(description="How many games that is taken from.")


def own_category(table: Snapshot, player: Player, now: Time) -> OwnCategory | None:
    """None unless this player plays here alone, against the clock."""
    record = table.record
    if table.state is None or table.setup.offers.splits is None:
        return None
    judge = finished_game if record.status == "finished" else if_played_out
    game = judge(record, table.setup, table.state, now)
    own = game.finisher(player.id) if game else None
    if own is None or own.performance.measure != "seconds":
        return None
    return OwnCategory(player.id, record.game, own.performance.category)


def best_run(connection: Connection, own: OwnCategory) -> Run | None:
    if (best := best_time(connection, own)) is None:
        return None
    code, seconds = best
    return Run(splits=_splits_of(connection, code), seconds=seconds)


async def ghost_at(hall: Hall, record: TableRecord, player: Player) -> Ghost | None:
    """The run whose deal this table has, for a player who may open that game's review."""
    mark = record.to_beat
    if mark is None or mark.measure != "seconds":
        return None
    store = hall.store
    (original,) = await store.read(saved.find_all, [mark.code])
    try:
        await check_may_see(store, original, await hall.policies.of(original), player)
        await check_deal_is_open(store, original, player)
    except NotYours:
        return None
    splits = await store.read(_splits_of, mark.code)
    return Ghost(splits=splits, seconds=mark.figure, name=original.seats[mark.seat].name)


def usual_before(connection: Connection, own: OwnCategory, code: str) -> Usual | None:
    end = ended_at(connection, own.player_id, code)
    latest = games_until(connection, own, end, _SEARCHED_FOR_USUAL)
    earlier = [game.code for game in latest if game.counts and game.code != code][:USUAL_GAMES]
    runs = [_splits_of(connection, each) for each in earlier]
    times = [after - before for splits in runs for before, after in pairwise((0.0, *splits))]
    return Usual(seconds=round(median(times), 3), games=len(runs)) if times else None


def _splits_of(connection: Connection, code: str) -> tuple[float, ...]:
    if (stored := saved.with_history(connection, code)) is None:
        return ()
    table = restored(*stored)
    offered = table.setup.offers.splits
    return offered.splits(table.state) if offered else ()


class Sitting(Model):
    games: int = Field(description="Those that count. The figures are of these alone.")
    not_counted: int
    best: float | None
    average_of_5: float | None
    average_of_12: float | None


def sitting_up_to(connection: Connection, own: OwnCategory, code: str) -> Sitting:
    end = ended_at(connection, own.player_id, code)
    return sitting(games_until(connection, own, end, MOST_GAMES), end)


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


class Pace(Model):
    best: Run | None
    ghost: Ghost | None


async def runs_to_race(hall: Hall, table: Snapshot, player: Player) -> Pace:
    if (own := own_category(table, player, hall.clock())) is None:
        return Pace(best=None, ghost=None)
    return Pace(
        best=await hall.store.read(best_run, own),
        ghost=await ghost_at(hall, table.record, player),
    )


async def usual(hall: Hall, table: Snapshot, player: Player) -> Usual | None:
    record = table.record
    check_is_over(record)
    own = own_category(table, player, hall.clock())
    return await hall.store.read(usual_before, own, record.code) if own else None


async def own_sitting(hall: Hall, table: Snapshot, player: Player) -> Sitting | None:
    record = table.record
    check_is_over(record)
    own = own_category(table, player, hall.clock())
    return await hall.store.read(sitting_up_to, own, record.code) if own else None


async def deal_again(hall: Hall, original: Snapshot, player: Player, id: str | None) -> LiveTable:
    """A new table with a finished game's options, cards and bots."""
    record = original.record
    check_is_over(record)
    await check_deal_is_open(hall.store, record, player)
    game = finished_game(record, original.setup, original.state, hall.clock())
    fields = {"seats": with_the_same_bots(record, player), "to_beat": game and best_mark(game)}
    options = renewed(record.game, record.options) | {"seed": record.seed}
    create = partial(hall.create, player, record.game, options)
    copy = await open_once(hall, player, id, lambda key: create(access=fields | key))
    hall.hand_back(copy)
    return copy
