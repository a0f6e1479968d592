"""The daily puzzles, the highest ratings and the best solo games."""

from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field
from sqlalchemy import Connection

from tercet.games.engine.errors import IllegalMove, Invalid
from tercet.games.engine.model import Model, Time
from tercet.games.engine.offers.options import Day
from tercet.games.registry.offers import categories_of, modes_of
from tercet.games.registry.setup import set_up
from tercet.people.routes.callers import Caller, refuse_at_school, visitor_of
from tercet.records import dailies, jobs, leaderboards
from tercet.records.dailies import DailyAttempt, DailyList, DailyRank, Leader, streak
from tercet.records.leaderboards import LONGEST_PERIOD, OwnPlace, Rated, SoloBest
from tercet.refusals import NotFound, NotYours, Unidentified
from tercet.services import TheHall
from tercet.tables.actions import hosting
from tercet.tables.routes.context import TableMaker, shown
from tercet.tables.runtime.hall import open_once
from tercet.tables.state.record import Reason
from tercet.tables.state.shown import Table

router = APIRouter()

Latest = Annotated[int | None, Query(ge=0, le=1000, description="How many attempts, if not all.")]

Since = Annotated[
    Time | None,
    Query(allow_inf_nan=False, description="Such as your midnight. At most eight days ago."),
]


class DailyStanding(Model):
    streak: int
    attempts: tuple[DailyAttempt, ...]
    leaders: tuple[Leader, ...]
    own: DailyRank | None
    above: tuple[Leader, ...] = Field(description="The nearest who rank higher than you.")
    why_no_rank: Reason | None


@router.get("/api/daily/{game}/{day}")
async def daily_deal(game: str, day: Day, hall: TheHall) -> dict[str, Any]:
    return await hall.workers.in_process(jobs.daily_deal, game, day)


@router.post("/api/daily/{game}/{day}/attempt", response_model=Table)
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


@router.get("/api/daily/{game}/{day}/standing")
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


class Leaderboard(Model):
    ratings: tuple[Rated, ...]
    solo_category: str
    category_key: str
    solo: tuple[SoloBest, ...]
    own_rating: OwnPlace[Rated] | None
    own_solo: OwnPlace[SoloBest] | None
    why_no_solo: Reason | None = Field(
        description="If you have no solo place, why your latest such game did not count."
    )


@router.get("/api/leaderboards/{game}")
async def leaderboard(
    game: str, request: Request, hall: TheHall, mode: str = "classic", since: Since = None
) -> Leaderboard:
    """Of all time, or of the games finished from `since` on."""
    refuse_at_school(hall, "leaderboards")
    if mode not in modes_of(game):
        raise NotFound(f"There is no game “{game}” with a mode “{mode}”.")
    if since is not None and since < hall.clock() - LONGEST_PERIOD:
        raise Invalid("A list goes back eight days at most, or for all time.", code="too_long_ago")
    return await hall.store.read(_leaderboard, game, mode, since, await _viewer_id(request))


async def _viewer_id(request: Request) -> str | None:
    """Anyone may read the lists, even with a token that is refused elsewhere."""
    with suppress(Unidentified, NotYours):
        if visitor := await visitor_of(request):
            return visitor.id
    return None


def _leaderboard(
    connection: Connection, game: str, mode: str, since: Time | None, viewer_id: str | None
) -> Leaderboard:
    category = modes_of(game)[mode]
    ratings, own_rating = leaderboards.highest_rated(connection, game, mode, since, viewer_id)
    solo, own_solo = leaderboards.best_alone(connection, game, category, since, viewer_id)
    why_not = None
    if viewer_id and own_solo is None:
        why_not = leaderboards.why_latest_set_no_record(
            connection, game, category, since, viewer_id
        )
    return Leaderboard(
        ratings=ratings,
        solo_category=categories_of(game).in_words(category),
        category_key=category,
        solo=solo,
        own_rating=own_rating,
        own_solo=own_solo,
        why_no_solo=why_not,
    )
