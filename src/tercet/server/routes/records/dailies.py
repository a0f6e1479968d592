"""The daily puzzles."""

from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import Field
from sqlalchemy import Connection

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Model
from tercet.games.engine.offers.daily import Day
from tercet.games.registry.setup import set_up
from tercet.records.dailies import streak
from tercet.server import worker_jobs
from tercet.server.context import Caller, TableMaker, TheHall
from tercet.server.opening_once import open_once
from tercet.server.routes.play.tables import shown
from tercet.store.queries.records import dailies
from tercet.store.queries.records.dailies import DailyAttempt, DailyList, DailyRank, Leader
from tercet.store.stakes import Reason
from tercet.tables.actions import hosting
from tercet.tables.state.shown import Table
from tercet.workers import WORKER

router = APIRouter(prefix="/api/daily/{game}/{day}")

Latest = Annotated[int | None, Query(ge=0, le=1000, description="How many attempts, if not all.")]


class DailyStanding(Model):
    streak: int
    attempts: tuple[DailyAttempt, ...]
    leaders: tuple[Leader, ...]
    own: DailyRank | None
    above: tuple[Leader, ...] = Field(description="The nearest who rank higher than you.")
    why_no_rank: Reason | None


@router.get("")
async def daily_deal(game: str, day: Day) -> dict[str, Any]:
    return await WORKER.run(worker_jobs.daily_deal, game, day)


@router.post("/attempt", responses={200: {"model": Table}})
async def attempt(game: str, day: Day, player: TableMaker, hall: TheHall) -> Response:
    """The table of your one attempt that counts, which starts now if you have made none."""
    set_up(game, {"daily": day})
    if not await hall.store.read(dailies.attempts_of, player.id, game, day):
        create = partial(hall.create, player, game, {"daily": day})
        # No id that a player sends can hold a tab.
        await open_once(hall, player, f"{game}\t{day}", lambda key: create(access=key))
    (first,) = await hall.store.read(dailies.attempts_of, player.id, game, day)
    table = await hall.open(first.code)
    with suppress(IllegalMove):  # It has been started before.
        await table.act(hosting.start, player)
    hall.hand_back(table)
    return shown(table, player)


@router.get("/standing")
async def standing(
    game: str, day: Day, player: Caller, hall: TheHall, latest: Latest = None
) -> DailyStanding:
    """Your streak up to this day, your attempts, and this day's best results."""
    set_up(game, {"daily": day})
    return await hall.store.read(_standing, player.id, game, day, latest, ranked=not hall.school)


def _standing(
    connection: Connection, player_id: str, game: str, day: str, latest: int | None, *, ranked: bool
) -> DailyStanding:
    listed = dailies.list_for(connection, player_id, game, day) if ranked else DailyList()
    unranked = ranked and listed.own is None
    return DailyStanding(
        streak=streak(connection, player_id, game, day),
        attempts=tuple(dailies.attempts_of(connection, player_id, game, most=latest)),
        why_no_rank=dailies.why_no_rank(connection, player_id, game, day) if unranked else None,
        **dict(listed),
    )
