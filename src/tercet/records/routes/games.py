"""One game: what it counts for, its pace and review, and another table with its deal."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from tercet.games.engine.model import Input, Model
from tercet.games.engine.offers.records import Measure
from tercet.games.registry.setup import renewed
from tercet.people.players import Player
from tercet.people.routes.callers import Caller, Visitor
from tercet.records import dailies, profiles
from tercet.records.counts import FinishedGame, Finisher, stakes_of, why_not_counted
from tercet.records.dailies import DailyRank
from tercet.records.finishers import best_mark, finished_game, if_played_out
from tercet.records.pace import (
    Ghost,
    Run,
    Sitting,
    Usual,
    best_run,
    ghost_at,
    own_category,
    sitting_up_to,
    usual_before,
)
from tercet.records.reviews import Reviews
from tercet.services import TheHall, services_of
from tercet.tables import saved
from tercet.tables.actions.hosting import check_is_over
from tercet.tables.actions.opening import with_the_same_bots
from tercet.tables.actions.stakes import EndingCost, LeavingCost, cost_of_ending, cost_of_leaving
from tercet.tables.routes.context import TableMaker, TheTable, shown
from tercet.tables.runtime.hall import Hall, OpeningId, open_once
from tercet.tables.runtime.table import LiveTable
from tercet.tables.secrecy import check_deal_is_open
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import Mark, Reason, TableRecord
from tercet.tables.state.shown import AnyReview, Table
from tercet.tables.state.snapshot import Snapshot

router = APIRouter()


class RatingCount(Model):
    why_not: Reason | None
    before: int | None
    after: int | None


class RecordCount(Model):
    why_not: Reason | None


class OriginalDeal(Model):
    """The best that a person did in the game whose deal this is."""

    code: str
    name: str
    measure: Measure
    figure: float
    yours: float | None = Field(description="Null until you have a figure to compare.")


class Counts(Model):
    rating: RatingCount
    record: RecordCount
    daily: DailyRank | None
    deal: OriginalDeal | None
    to_beat: Mark | None = Field(description="What this finished game sets a friend to beat.")
    ending: EndingCost
    leaving: LeavingCost
    pause_costs_record: bool
    hint_costs_record: bool


@router.get("/api/tables/{code}/counts")
async def counts(player: Caller, table: TheTable, hall: TheHall) -> Counts:
    """For the caller: what the game counts for, and what each way out of it would cost."""
    ending = await _ending(table, player)
    snapshot = table.snapshot
    record = snapshot.record
    playing, over = record.status == "playing", record.status == "finished"
    game = await _judged(snapshot, hall)
    own = game.finisher(player.id) if game else None
    stored = await hall.store.read(profiles.counted, player.id, record.code) if over else None

    if game and own:
        no_rating = why_not_counted("rating", game, own)
        no_record = why_not_counted("record", game, own)
    elif player.id in record.people:
        no_rating = stakes_of(record).why_not_rated
        no_record = "chosen_deal" if record.chosen_deal else None
    else:
        no_rating = no_record = "spectator"
    if stored:
        no_record = None if stored.counts else stored.why_no_record or no_record or "not_kept"
    has_a_record_to_lose = playing and no_record is None

    return Counts(
        rating=RatingCount(
            why_not=no_rating,
            before=stored.rating_before if stored else None,
            after=stored.rating_after if stored else None,
        ),
        record=RecordCount(why_not=no_record),
        daily=await _daily_rank(record, player, hall) if over and no_record is None else None,
        deal=await _original(record, own if over else None, hall),
        to_beat=best_mark(game) if game and over else None,
        ending=ending,
        leaving=cost_of_leaving(snapshot, player.id),
        pause_costs_record=has_a_record_to_lose and _pause_would_spoil(game, own),
        hint_costs_record=has_a_record_to_lose,
    )


async def _ending(table: LiveTable, player: Player) -> EndingCost:
    """Only the table's own task knows how long people have been absent."""
    cost: EndingCost = "free"

    def look(draft: Draft, player: Player) -> None:
        nonlocal cost
        if draft.record.status == "playing":
            cost = cost_of_ending(draft, player.id)

    record = table.snapshot.record
    if record.status == "playing" and player.id in record.members:
        await table.act(look, player)
    return cost


async def _judged(table: Snapshot, hall: Hall) -> FinishedGame | None:
    record = table.record
    if table.state is None:
        return None
    judge = finished_game if record.status == "finished" else if_played_out
    game = judge(record, table.setup, table.state, hall.clock())
    if game and record.day:
        first = await hall.store.read(dailies.attempts_of, record.host_id, record.game, record.day)
        return replace(game, repeated_daily=all(each.code != record.code for each in first))
    return game


def _pause_would_spoil(game: FinishedGame | None, own: Finisher | None) -> bool:
    if game is None or own is None:
        return False
    paused = replace(game, roster=replace(game.roster, ever_paused=True))
    return why_not_counted("record", paused, own) is not None


async def _daily_rank(record: TableRecord, player: Player, hall: Hall) -> DailyRank | None:
    if record.day is None or hall.school:
        return None
    return await hall.store.read(dailies.rank_of, player.id, record.game, record.day)


async def _original(record: TableRecord, own: Finisher | None, hall: Hall) -> OriginalDeal | None:
    if (mark := record.to_beat) is None:
        return None
    (original,) = await hall.store.read(saved.find_all, [mark.code])
    comparable = own and own.has_a_figure and own.performance.measure == mark.measure
    return OriginalDeal(
        code=mark.code,
        name=original.seats[mark.seat].name,
        measure=mark.measure,
        figure=mark.figure,
        yours=own.performance.figure if own and comparable else None,
    )


class Pace(Model):
    best: Run | None
    ghost: Ghost | None


@router.get("/api/tables/{code}/pace")
async def runs_to_race(player: Caller, table: TheTable, hall: TheHall) -> Pace:
    """The runs to race: the caller's best of this category, and the one whose deal this is."""
    if (own := own_category(table.snapshot, player, hall.clock())) is None:
        return Pace(best=None, ghost=None)
    return Pace(
        best=await hall.store.read(best_run, own),
        ghost=await ghost_at(hall, table.snapshot.record, player),
    )


@router.get("/api/tables/{code}/usual")
async def usual(player: Caller, table: TheTable, hall: TheHall) -> Usual | None:
    """How long a set took the caller in their games before this finished one."""
    record = table.snapshot.record
    check_is_over(record)
    own = own_category(table.snapshot, player, hall.clock())
    return await hall.store.read(usual_before, own, record.code) if own else None


@router.get("/api/tables/{code}/sitting")
async def own_sitting(player: Caller, table: TheTable, hall: TheHall) -> Sitting | None:
    """The caller's sitting, as it stood when this game ended."""
    record = table.snapshot.record
    check_is_over(record)
    own = own_category(table.snapshot, player, hall.clock())
    return await hall.store.read(sitting_up_to, own, record.code) if own else None


class SameDeal(Input):
    id: OpeningId | None = None


async def _reviews(request: Request) -> Reviews:
    return services_of(request).reviews


TheReviews = Annotated[Reviews, Depends(_reviews)]


@router.get("/api/tables/{code}/review", response_model=AnyReview)
async def review(visitor: Visitor, table: TheTable, hall: TheHall, reviews: TheReviews) -> Response:
    """Refused until the game is over."""
    if table.snapshot.record.status == "finished":
        await check_deal_is_open(hall.store, table.snapshot.record, visitor)
    return Response(await reviews.as_json(table.snapshot.record), media_type="application/json")


@router.post("/api/tables/{code}/same-deal", response_model=Table)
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
