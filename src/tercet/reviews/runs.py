"""Finished games against the clock, as times alone: no card leaves this module."""

from itertools import pairwise
from statistics import median

from pydantic import Field
from sqlalchemy import Connection

from tercet.games.engine.model import Model, Time
from tercet.records.finishers import finished_game, if_played_out
from tercet.store.queries.play import tables
from tercet.store.queries.records import pace
from tercet.store.queries.records.pace import OwnCategory
from tercet.store.rows import Player, TableRecord
from tercet.store.store import Store
from tercet.tables.errors import NotYours
from tercet.tables.secrecy import check_deal_is_open, check_may_see
from tercet.tables.state.snapshot import Snapshot, restored

USUAL_GAMES = 10
_SEARCHED_FOR_USUAL = 100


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
    if (best := pace.best_time(connection, own)) is None:
        return None
    code, seconds = best
    return Run(splits=_splits_of(connection, code), seconds=seconds)


async def ghost_at(store: Store, record: TableRecord, player: Player) -> Ghost | None:
    """The run whose deal this table has, for a player who may open that game's review."""
    mark = record.to_beat
    if mark is None or mark.measure != "seconds":
        return None
    (original,) = await store.read(tables.find_all, [mark.code])
    try:
        await check_may_see(store, original, player)
        await check_deal_is_open(store, original, player)
    except NotYours:
        return None
    splits = await store.read(_splits_of, mark.code)
    return Ghost(splits=splits, seconds=mark.figure, name=original.seats[mark.seat].name)


def usual_before(connection: Connection, own: OwnCategory, code: str) -> Usual | None:
    end = pace.ended_at(connection, own.player_id, code)
    latest = pace.games_until(connection, own, end, _SEARCHED_FOR_USUAL)
    earlier = [game.code for game in latest if game.counts and game.code != code][:USUAL_GAMES]
    runs = [_splits_of(connection, each) for each in earlier]
    times = [after - before for splits in runs for before, after in pairwise((0.0, *splits))]
    return Usual(seconds=round(median(times), 3), games=len(runs)) if times else None


def _splits_of(connection: Connection, code: str) -> tuple[float, ...]:
    if (stored := tables.with_history(connection, code)) is None:
        return ()
    table = restored(*stored)
    offered = table.setup.offers.splits
    return offered.splits(table.state) if offered else ()
