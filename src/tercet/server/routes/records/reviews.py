"""After a game: its review, and another table with its deal."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import ConfigDict

from tercet.games.engine.model import Input
from tercet.games.registry.setup import renewed
from tercet.records.finishers import best_mark, finished_game
from tercet.reviews.cache import Reviews
from tercet.server.context import TableMaker, TheHall, TheTable, Visitor
from tercet.server.opening_once import OpeningId, open_once
from tercet.server.routes.play.tables import shown
from tercet.tables.actions.hosting import check_is_over
from tercet.tables.actions.opening import with_the_same_bots
from tercet.tables.secrecy import check_deal_is_open
from tercet.tables.state.shown import AnyReview, Table

router = APIRouter(prefix="/api/tables")


class SameDeal(Input):
    # An earlier release took any body here.
    model_config = ConfigDict(extra="ignore")

    id: OpeningId | None = None


async def _reviews(request: Request) -> Reviews:
    reviews: Reviews = request.app.state.reviews
    return reviews


TheReviews = Annotated[Reviews, Depends(_reviews)]


@router.get("/{code}/review", responses={200: {"model": AnyReview}})
async def review(visitor: Visitor, table: TheTable, hall: TheHall, reviews: TheReviews) -> Response:
    """Refused until the game is over."""
    if table.snapshot.record.status == "finished":
        await check_deal_is_open(hall.store, table.snapshot.record, visitor)
    return Response(await reviews.as_json(table.snapshot.record), media_type="application/json")


@router.post("/{code}/same-deal", responses={200: {"model": Table}})
async def same_deal(
    player: TableMaker, table: TheTable, hall: TheHall, body: SameDeal | None = None
) -> Response:
    """Makes the caller a new table with this finished game's options, cards and bots."""
    original = table.snapshot
    record = original.record
    check_is_over(record)
    await check_deal_is_open(hall.store, record, player)
    game = finished_game(record, original.setup, original.state, hall.clock())
    fields = {"seats": with_the_same_bots(record, player), "to_beat": game and best_mark(game)}
    options = renewed(record.game, record.options) | {"seed": record.seed}
    create = partial(hall.create, player, record.game, options)
    id = body.id if body else None
    copy = await open_once(hall, player, id, lambda key: create(access=fields | key))
    hall.hand_back(copy)
    return shown(copy, player)
