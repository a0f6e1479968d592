"""Standings as a CSV file."""

import csv
from functools import partial
from io import StringIO
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from pydantic import Field

from tercet.clubs import rounds
from tercet.clubs.playing import entering, events
from tercet.clubs.playing.entering import Entered
from tercet.clubs.routes.viewer import TheViewer
from tercet.clubs.saved import change
from tercet.clubs.shapes import LARGEST_NUMBER, Class, RoundInfo, StandingInfo, Standings
from tercet.clubs.shown import Viewer, shown_afresh, shown_event, shown_round
from tercet.clubs.standings import Standing
from tercet.games.engine.model import Input
from tercet.games.registry.setup import games_called
from tercet.people.keys import new_secret
from tercet.services import TheHall, services_of
from tercet.tables.runtime.hall import OpeningId

_FIGURES = ("played", "wins", "points", "rivals_points", "score", "seconds", "byes", "absences")

ROUNDS_LISTED = 20
_LARGEST_TABLE = 8

router = APIRouter()

Number = Annotated[int, Path(ge=1, le=LARGEST_NUMBER)]
Chosen = Annotated[int | None, Query(ge=1, le=LARGEST_NUMBER)]


def as_csv(shown: Standings) -> bytes:
    rounds = shown.event.rounds if shown.event else 0
    writer = csv.writer(text := StringIO())
    writer.writerow(["rank", "name", *_FIGURES, *(f"round_{n + 1}" for n in range(rounds))])
    for row in shown.standings:
        figures = [*(getattr(row, name) for name in _FIGURES), *row.by_round]
        writer.writerow([row.rank, _as_text(row.name), *map(_plain, figures)])
    # Without the byte order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet would run =1+1 as a formula, and turn 007 or 3/4 into a number or a date."""
    return name if name[:1].isalpha() else f"'{name}"


def _plain(figure: float | None) -> str:
    return "" if figure is None else f"{figure:.6f}".rstrip("0").rstrip(".")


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
    club, store = viewer.club, viewer.hall.store
    chosen = await store.read(events.numbered, club.code, event) if event else None
    if not (event or season):
        latest = await store.read(rounds.events, club.code, 1)
        chosen = next((each for each in latest if each.season == club.season), None)
    season = chosen.season if chosen else season or club.season
    tallies = services_of(request).tallies
    tally = await tallies.of(club, season, chosen.number if chosen else None)
    rows = (_standing(viewer, each, tally.round_ids) for each in tally.standings)
    return Standings(
        name=viewer.name_of(club),
        season=season,
        event=shown_event(viewer, chosen, tally.latest) if chosen else None,
        standings=tuple(sorted(rows, key=lambda row: (row.rank, row.name.casefold()))),
        bracket=tuple(shown_round(viewer, each) for each in tally.knockout),
    )


@router.get("/api/classes/{code}/standings.csv", response_class=Response)
async def standings_as_csv(shown: Annotated[Standings, Depends(standings)]) -> Response:
    of = f"event-{shown.event.number}" if shown.event else f"season-{shown.season}"
    headers = {"Content-Disposition": f'attachment; filename="standings-{of}.csv"'}
    return Response(as_csv(shown), media_type="text/csv; charset=utf-8", headers=headers)


@router.get("/api/classes/{code}/rounds")
async def history(
    viewer: TheViewer, event: Chosen = None, season: Chosen = None, before: Chosen = None
) -> list[RoundInfo]:
    """Newest first, twenty at a time. `before` is the id of the last one that you have."""
    only = {name: n for name, n in {"event": event, "season": season}.items() if n}
    found = await viewer.hall.store.read(
        rounds.matching, viewer.club.code, limit=ROUNDS_LISTED, before=before, **only
    )
    return [shown_round(viewer, each) for each in reversed(found)]


@router.put("/api/classes/{code}/rounds/{round}/games/{game}")
async def enter_result(
    body: Result, round: Number, game: Number, viewer: TheViewer, hall: TheHall
) -> Class:
    """Places follow the times and scores, unless every player is given one."""
    viewer.require_leader("enter a result")
    correct = partial(entering.correct, round_id=round, number=game, given=body.entries)
    await change(hall, viewer.club.code, correct)
    return await shown_afresh(viewer)


@router.post("/api/classes/{code}/games")
async def add_real_game(body: RealGame, viewer: TheViewer, hall: TheHall) -> Class:
    """A single game with real cards, which counts for the season."""
    viewer.require_leader("enter a result")
    games_called(body.game)
    key, now = body.id or new_secret(), hall.clock()
    add = partial(entering.add_game, key=key, game=body.game, given=body.entries, now=now)
    await change(hall, viewer.club.code, add)
    return await shown_afresh(viewer)


@router.delete("/api/classes/{code}/rounds/{round}")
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
