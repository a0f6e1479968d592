"""A club's standings and history, and results that a leader enters."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from pydantic import Field

from tercet.clubs.changing import change
from tercet.clubs.playing import entering, events
from tercet.clubs.playing.entering import Entered
from tercet.clubs.ranking.standings import Standing
from tercet.clubs.ranking.tallies import Tallies
from tercet.games.engine.model import Input
from tercet.games.registry.setup import games_called
from tercet.server.context import TheHall
from tercet.server.opening_once import OpeningId
from tercet.server.routes.clubs.shapes import (
    LARGEST_NUMBER,
    Class,
    RoundInfo,
    StandingInfo,
    Standings,
)
from tercet.server.routes.clubs.shown import shown_afresh, shown_event, shown_round
from tercet.server.routes.clubs.spreadsheet import as_csv
from tercet.server.routes.clubs.viewer import PREFIX, TheViewer, Viewer
from tercet.server.routes.people.players import new_token
from tercet.store.queries.clubs import rounds

ROUNDS_LISTED = 20
_LARGEST_TABLE = 8

router = APIRouter(prefix=PREFIX)

Number = Annotated[int, Path(ge=1, le=LARGEST_NUMBER)]
Chosen = Annotated[int | None, Query(ge=1, le=LARGEST_NUMBER)]


class Result(Input):
    entries: Annotated[list[Entered], Field(min_length=1, max_length=_LARGEST_TABLE + 1)]


class RealGame(Input):
    id: OpeningId | None = Field(None, description="The same id again adds nothing.")
    game: str
    entries: Annotated[list[Entered], Field(min_length=2, max_length=_LARGEST_TABLE)]


@router.get("/{code}/standings")
async def standings(
    request: Request, viewer: TheViewer, event: Chosen = None, season: Chosen = None
) -> Standings:
    """Best first. With neither, they are this season's latest event's, or else the season's."""
    club, store = viewer.club, viewer.hall.store
    chosen = await store.read(events.numbered, club.code, event) if event else None
    if not (event or season):
        latest = await store.read(rounds.events, club.code, 1)
        chosen = next((each for each in latest if each.season == club.season), None)
    season = chosen.season if chosen else season or club.season
    tallies: Tallies = request.app.state.tallies
    tally = await tallies.of(club, season, chosen.number if chosen else None)
    rows = (_standing(viewer, each, tally.round_ids) for each in tally.standings)
    return Standings(
        name=viewer.name_of(club),
        season=season,
        event=shown_event(viewer, chosen, tally.latest) if chosen else None,
        standings=tuple(sorted(rows, key=lambda row: (row.rank, row.name.casefold()))),
        bracket=tuple(shown_round(viewer, each) for each in tally.knockout),
    )


@router.get("/{code}/standings.csv", response_class=Response)
async def standings_as_csv(shown: Annotated[Standings, Depends(standings)]) -> Response:
    of = f"event-{shown.event.number}" if shown.event else f"season-{shown.season}"
    headers = {"Content-Disposition": f'attachment; filename="standings-{of}.csv"'}
    return Response(as_csv(shown), media_type="text/csv; charset=utf-8", headers=headers)


@router.get("/{code}/rounds")
async def history(
    viewer: TheViewer, event: Chosen = None, season: Chosen = None, before: Chosen = None
) -> list[RoundInfo]:
    """Newest first, twenty at a time. `before` is the id of the last one that you have."""
    only = {name: n for name, n in {"event": event, "season": season}.items() if n}
    found = await viewer.hall.store.read(
        rounds.matching, viewer.club.code, limit=ROUNDS_LISTED, before=before, **only
    )
    return [shown_round(viewer, each) for each in reversed(found)]


@router.put("/{code}/rounds/{round}/games/{game}")
async def enter_result(
    body: Result, round: Number, game: Number, viewer: TheViewer, hall: TheHall
) -> Class:
    """Places follow the times and scores, unless every player is given one."""
    viewer.require_leader("enter a result")
    correct = partial(entering.correct, round_id=round, number=game, given=body.entries)
    await change(hall, viewer.club.code, correct)
    return await shown_afresh(viewer)


@router.post("/{code}/games")
async def add_real_game(body: RealGame, viewer: TheViewer, hall: TheHall) -> Class:
    """A single game with real cards, which counts for the season."""
    viewer.require_leader("enter a result")
    games_called(body.game)
    key, now = body.id or new_token(), hall.clock()
    add = partial(entering.add_game, key=key, game=body.game, given=body.entries, now=now)
    await change(hall, viewer.club.code, add)
    return await shown_afresh(viewer)


@router.delete("/{code}/rounds/{round}")
async def strike_out(round: Number, viewer: TheViewer, hall: TheHall) -> Class:
    """Takes a single game out of the season."""
    viewer.require_leader("take a game out")
    await change(hall, viewer.club.code, partial(entering.strike_out, round_id=round))
    return await shown_afresh(viewer)


def _standing(viewer: Viewer, standing: Standing, round_ids: list[int]) -> StandingInfo:
    copied = StandingInfo.model_fields.keys() - {"name", "by_round", "removed"}
    return StandingInfo(
        **{name: getattr(standing, name) for name in copied},
        name=viewer.member_name(standing.player),
        by_round=tuple(map(standing.by_round.get, round_ids)),
        removed=not viewer.club.has(standing.player),
    )
