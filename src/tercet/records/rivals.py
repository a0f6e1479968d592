"""Each player's foothold on the ladder of each game, and the rival that it gives them."""

from functools import partial

from pydantic import Field
from sqlalchemy import Connection, select

from tercet.db.database import Write, holding_and_replacing
from tercet.db.store import Store
from tercet.games.engine.model import Json, Model, Time
from tercet.people import players
from tercet.records.counts import won_on_the_ladder
from tercet.records.ladder import STRONGEST, Foothold, rung_of
from tercet.records.schema import footholds
from tercet.tables.actions.seating import rival_seat
from tercet.tables.runtime.storage import has_ended
from tercet.tables.state.snapshot import Snapshot


class NextRival(Model):
    name: str
    bot: int = Field(description="The level whose name it has.")
    rung: int = Field(description="Counted from one.")
    rungs: int
    climbed: int = Field(description="Rungs above this table's rival; negative if below.")


async def level_for(store: Store, table: Snapshot, player_id: str) -> float:
    """Of the rival that this player should meet next in this table's game."""
    foothold = await store.read(_foothold, player_id, table.record.game)
    return foothold.rival(_rungs_a_level(table))


async def level_for_rematch(store: Store, table: Snapshot, player_id: str) -> float | None:
    """None unless this player alone has played a rival from the ladder here."""
    record = table.record
    if record.status == "finished" and record.ladder_seats and record.people == [player_id]:
        return await level_for(store, table, player_id)
    return None


async def next_rival(store: Store, table: Snapshot, player_id: str) -> NextRival | None:
    seats = table.record.ladder_seats
    if seats is None or (level := await level_for_rematch(store, table, player_id)) is None:
        return None
    rung = partial(rung_of, rungs_a_level=_rungs_a_level(table))
    return NextRival(
        name=rival_seat(level).name,
        bot=int(level),
        rung=rung(level),
        rungs=rung(STRONGEST),
        climbed=rung(level) - rung(seats.level),
    )


def climb_ladder(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    record, records = after.record, after.setup.offers.records
    if not (has_ended(before, after) and records and (seats := record.ladder_seats)):
        return None
    result = after.game.result(after.state)
    assert result is not None
    won = won_on_the_ladder(record, seats, result, records.performance(after.state, seats.person))
    if won is None:
        return None

    def write(connection: Connection) -> None:
        if players.deleted(connection, [seats.player_id]):
            return
        holding, replacing = holding_and_replacing(connection.dialect.name, footholds)
        key = {"player_id": seats.player_id, "game": record.game}
        row = connection.execute(holding, key | Foothold()._asdict()).one()
        foothold = Foothold(row.level, row.step)
        # They may have moved on since the deal, and a win below their rung then shows nothing.
        due = foothold.rival(_rungs_a_level(after))
        if seats.level >= due if won else seats.level <= due:
            connection.execute(replacing, key | foothold.after(won=won)._asdict())

    return write


def footholds_of(connection: Connection, player_id: str) -> list[Json]:
    query = select(*footholds.c["game", "level", "step"]).filter_by(player_id=player_id)
    return [dict(row) for row in connection.execute(query.order_by(footholds.c.game)).mappings()]


def _foothold(connection: Connection, player_id: str, game: str) -> Foothold:
    query = select(*footholds.c["level", "step"]).filter_by(player_id=player_id, game=game)
    return Foothold(*connection.execute(query).first() or ())


def _rungs_a_level(table: Snapshot) -> int:
    bots = table.setup.offers.bots
    return bots.rungs_a_level if bots else 1
