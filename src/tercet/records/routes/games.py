"""One game: what it counts for, its pace and review, and another table with its deal."""

from fastapi import APIRouter, Response

from tercet.games.engine.model import Input
from tercet.people.routes.callers import Caller, Visitor
from tercet.records import counted, pace
from tercet.records.counted import Counts
from tercet.records.pace import (
    Pace,
    Sitting,
    Usual,
)
from tercet.records.reviews import ReviewProgress
from tercet.services import TheHall, TheServices
from tercet.tables.routes.context import TableMaker, TheTable, shown
from tercet.tables.runtime.hall import OpeningId
from tercet.tables.runtime.policies import check_deal_is_open
from tercet.tables.state.shown import AnyReview, Table

router = APIRouter()


@router.get("/api/tables/{code}/counts")
async def counts(player: Caller, table: TheTable, hall: TheHall) -> Counts:
    """For the caller: what the game counts for, and what each way out of it would cost."""
    return await counted.for_player(hall, table, player)


@router.get("/api/tables/{code}/pace")
async def runs_to_race(player: Caller, table: TheTable, hall: TheHall) -> Pace:
    """The runs to race: the caller's best of this category, and the one whose deal this is."""
    return await pace.runs_to_race(hall, table.snapshot, player)


@router.get("/api/tables/{code}/usual")
async def usual(player: Caller, table: TheTable, hall: TheHall) -> Usual | None:
    """How long a set took the caller in their games before this finished one."""
    return await pace.usual(hall, table.snapshot, player)


@router.get("/api/tables/{code}/sitting")
async def own_sitting(player: Caller, table: TheTable, hall: TheHall) -> Sitting | None:
    """The caller's sitting, as it stood when this game ended."""
    return await pace.own_sitting(hall, table.snapshot, player)


class SameDeal(Input):
    id: OpeningId | None = None


@router.get("/api/tables/{code}/review", response_model=AnyReview)
async def review(visitor: Visitor, table: TheTable, app: TheServices) -> Response:
    """Refused until the game is over."""
    if table.snapshot.record.status == "finished":
        await check_deal_is_open(app.store, table.snapshot.record, visitor)
    return Response(await app.reviews.as_json(table.snapshot.record), media_type="application/json")


@router.get("/api/tables/{code}/review/progress")
async def review_progress(table: TheTable, app: TheServices) -> ReviewProgress:
    """How far a review that has been asked for has got."""
    return app.reviews.progress(table.snapshot.record.code)


@router.post("/api/tables/{code}/same-deal", response_model=Table)
async def same_deal(
    player: TableMaker, table: TheTable, hall: TheHall, body: SameDeal | None = None
) -> Response:
    """Makes the caller a new table with this finished game's options, cards and bots."""
    return shown(
        await pace.deal_again(hall, table.snapshot, player, body.id if body else None), player
    )
