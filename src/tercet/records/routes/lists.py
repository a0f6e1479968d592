"""The daily puzzles, the highest ratings and the best solo games."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response

from tercet.games.engine.model import Time
from tercet.games.engine.offers.options import Day
from tercet.games.registry.setup import set_up
from tercet.http.texts import PlayerId
from tercet.people.routes.callers import Caller, refuse_at_school, visitor_of
from tercet.records import dailies, jobs, leaderboards, replays
from tercet.records.dailies import DailyStanding
from tercet.records.leaderboards import Leaderboard
from tercet.records.replays import Replay
from tercet.refusals import NotYours, Unidentified
from tercet.services import TheHall, TheServices
from tercet.tables.actions.opening import check_has_ended
from tercet.tables.routes.context import TableMaker, shown
from tercet.tables.state.shown import Table

router = APIRouter()

Latest = Annotated[int | None, Query(ge=0, le=1000, description="How many attempts, if not all.")]

Moment = Annotated[Time, Path(allow_inf_nan=False)]

Since = Annotated[
    Time | None,
    Query(allow_inf_nan=False, description="Such as your midnight. At most eight days ago."),
]


@router.get("/api/daily/{game}/{day}")
async def daily_deal(game: str, day: Day, hall: TheHall) -> dict[str, Any]:
    """Refused until the day has ended everywhere."""
    check_has_ended(day, hall.clock())
    return await hall.workers.in_process(jobs.daily_deal, game, day)


@router.post("/api/daily/{game}/{day}/attempt", response_model=Table)
async def attempt(game: str, day: Day, player: TableMaker, hall: TheHall) -> Response:
    """The table of your one attempt that counts, which starts now if you have made none."""
    return shown(await dailies.open_attempt(hall, player, game, day), player)


@router.get("/api/daily/{game}/{day}/standing")
async def standing(
    game: str, day: Day, player: Caller, hall: TheHall, latest: Latest = None
) -> DailyStanding:
    """Your streak up to this day, your attempts, and this day's best results."""
    set_up(game, {"daily": day})
    return await hall.store.read(
        dailies.standing_of, player.id, game, day, latest, hall.clock(), ranked=not hall.school
    )


@router.get("/api/leaderboards/{game}")
async def leaderboard(
    game: str, request: Request, hall: TheHall, mode: str = "classic", since: Since = None
) -> Leaderboard:
    """Of all time, or of the games finished from `since` on."""
    refuse_at_school(hall, "leaderboards")
    viewer_id = await _viewer_id(request)
    return await hall.store.read(leaderboards.of_mode, game, mode, since, viewer_id, hall.clock())


@router.get("/api/players/{player}/replays/{finished_at}")
async def replay(player: PlayerId, finished_at: Moment, _: Caller, app: TheServices) -> Replay:
    """The game of a solo row. A daily's is refused until its day has ended everywhere."""
    refuse_at_school(app.hall, "leaderboards")
    return await replays.replay_of(app.hall, app.reviews, player, finished_at)


async def _viewer_id(request: Request) -> str | None:
    """Anyone may read the lists, even with a token that is refused elsewhere."""
    with suppress(Unidentified, NotYours):
        if visitor := await visitor_of(request):
            return visitor.id
    return None
