"""A club's standings and history, and the results that leaders enter."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from pydantic import Field

from tercet.clubs import lists
from tercet.clubs.playing import entering
from tercet.clubs.playing.entering import Entered
from tercet.clubs.routes.viewer import TheViewer
from tercet.clubs.saved import change
from tercet.clubs.shapes import LARGEST_NUMBER, ClubInfo, RoundInfo, Standings
from tercet.clubs.shown import shown_afresh
from tercet.games.engine.model import Input
from tercet.games.registry.setup import games_called
from tercet.people.keys import new_secret
from tercet.services import TheHall, services_of
from tercet.tables.runtime.hall import OpeningId

_LARGEST_TABLE = 8

router = APIRouter()

Number = Annotated[int, Path(ge=1, le=LARGEST_NUMBER)]
Chosen = Annotated[int | None, Query(ge=1, le=LARGEST_NUMBER)]


class Result(Input):
    entries: Annotated[list[Entered], Field(min_length=1, max_length=_LARGEST_TABLE + 1)]


class RealGame(Input):
    id: OpeningId | None = Field(None, description="The same id again adds nothing.")
    game: str
    entries: Annotated[list[Entered], Field(min_length=2, max_length=_LARGEST_TABLE)]


@router.get("/api/classes/{code}/standings")
async def standings(
    request: Request, viewer: TheViewer, event: Chosen = None, season: Chosen = None
) -> Standings:
    """Best first. With neither, they are this season's latest event's, or else the season's."""
    return await lists.standings(viewer, services_of(request).tallies, event, season)


@router.get("/api/classes/{code}/standings.csv", response_class=Response)
async def standings_as_csv(shown: Annotated[Standings, Depends(standings)]) -> Response:
    of = f"event-{shown.event.number}" if shown.event else f"season-{shown.season}"
    headers = {"Content-Disposition": f'attachment; filename="standings-{of}.csv"'}
    return Response(lists.as_csv(shown), media_type="text/csv; charset=utf-8", headers=headers)


@router.get("/api/classes/{code}/rounds")
async def history(
    viewer: TheViewer, event: Chosen = None, season: Chosen = None, before: Chosen = None
) -> list[RoundInfo]:
    """Newest first, twenty at a time. `before` is the id of the last one that you have."""
    return await lists.history(viewer, event, season, before)


@router.put("/api/classes/{code}/rounds/{round}/games/{game}")
async def enter_result(
    body: Result, round: Number, game: Number, viewer: TheViewer, hall: TheHall
) -> ClubInfo:
    """Places follow the times and scores, unless every player is given one."""
    viewer.require_leader("enter a result")
    correct = partial(entering.correct, round_id=round, number=game, given=body.entries)
    await change(hall, viewer.club.code, correct)
    return await shown_afresh(viewer)


@router.post("/api/classes/{code}/games")
async def add_real_game(body: RealGame, viewer: TheViewer, hall: TheHall) -> ClubInfo:
    """A single game with real cards, which counts for the season."""
    viewer.require_leader("enter a result")
    games_called(body.game)
    key, now = body.id or new_secret(), hall.clock()
    add = partial(entering.add_game, key=key, game=body.game, given=body.entries, now=now)
    await change(hall, viewer.club.code, add)
    return await shown_afresh(viewer)


@router.delete("/api/classes/{code}/rounds/{round}")
async def strike_out(round: Number, viewer: TheViewer, hall: TheHall) -> ClubInfo:
    """Takes a single game out of the season."""
    viewer.require_leader("take a game out")
    await change(hall, viewer.club.code, partial(entering.strike_out, round_id=round))
    return await shown_afresh(viewer)
