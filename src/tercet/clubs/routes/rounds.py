"""A club's rounds, events and seasons, with their results and standings."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from pydantic import Field

from tercet.clubs import lists
from tercet.clubs.membership import MOST_MEMBERS
from tercet.clubs.playing import directing, drawing, entering, events, starting
from tercet.clubs.playing.entering import Entered
from tercet.clubs.routes.viewer import TheLeader, TheViewer
from tercet.clubs.shapes import (
    LARGEST_NUMBER,
    ClubInfo,
    DrawInfo,
    EventInfo,
    ResultEntered,
    RoundInfo,
    Standings,
)
from tercet.clubs.shown import shown_afresh
from tercet.games.engine.model import Input
from tercet.http.questions import Version
from tercet.http.texts import Title
from tercet.languages.catalogue import language_called
from tercet.languages.offered import ENGLISH, LanguageCode
from tercet.people.keys import new_secret
from tercet.services import TheQuotas, services_of
from tercet.tables.actions.opening import clean_code
from tercet.tables.routes.tables import Start
from tercet.tables.runtime.hall import OpeningId

_LARGEST_TABLE = 8

router = APIRouter()

Number = Annotated[int, Path(ge=1, le=LARGEST_NUMBER)]
Chosen = Annotated[int | None, Query(ge=1, le=LARGEST_NUMBER)]


class Result(Input):
    entries: Annotated[list[Entered], Field(min_length=1, max_length=2 * _LARGEST_TABLE)]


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
async def standings_as_csv(
    shown: Annotated[Standings, Depends(standings)], language: LanguageCode = ENGLISH
) -> Response:
    content = lists.as_csv(shown, await language_called(language))
    of = f"event-{shown.event.number}" if shown.event else f"season-{shown.season}"
    headers = {"Content-Disposition": f'attachment; filename="standings-{of}.csv"'}
    return Response(content, media_type="text/csv; charset=utf-8", headers=headers)


@router.get("/api/classes/{code}/rounds")
async def history(
    viewer: TheViewer, event: Chosen = None, season: Chosen = None, before: Chosen = None
) -> list[RoundInfo]:
    """Newest first, twenty at a time. `before` is the id of the last one that you have."""
    return await lists.history(viewer, event, season, before)


@router.put("/api/classes/{code}/rounds/{round}/games/{game}")
async def enter_result(
    body: Result, round: Number, game: Number, viewer: TheLeader, version: Version = None
) -> ResultEntered:
    """It names who really played. Places follow the times and scores, unless all are given one."""
    redraw_from = await entering.enter(viewer, round, game, body.entries, version)
    return ResultEntered(**dict(await shown_afresh(viewer)), redraw_from=redraw_from)


@router.post("/api/classes/{code}/games")
async def add_real_game(body: RealGame, viewer: TheLeader) -> ClubInfo:
    """A single game with real cards, which counts for the season."""
    key = body.id or new_secret()
    await viewer.change(entering.add_game, key, body.game, body.entries, viewer.hall.clock())
    return await shown_afresh(viewer)


@router.delete("/api/classes/{code}/rounds/{round}")
async def take_back(
    round: Number,
    viewer: TheLeader,
    and_later: Annotated[bool, Query(description="With every later round of its event.")] = False,
    version: Version = None,
) -> ClubInfo:
    """Takes back an event's latest round, or takes a single game out of the season."""
    await directing.take_back(viewer, round, and_later, version)
    return await shown_afresh(viewer)


class Seats(Input):
    real_cards: bool = Field(
        default=False, description="No tables are made: a leader enters the results."
    )
    tables: list[Annotated[list[str], Field(max_length=2 * _LARGEST_TABLE)]] | None = Field(
        default=None,
        min_length=1,
        max_length=2 * MOST_MEMBERS,
        description="Members' ids, in place of the draw. One alone has a bye.",
    )


class StartRound(Start, Seats):
    pass


class Order(Input):
    table: str | None = Field(None, description="For `end`: just this one.")


class NewEvent(Input):
    name: Title = ""


class EventChange(Input):
    name: Title | None = None
    over: Literal[True] | None = None


class Season(Input):
    number: int


@router.post("/api/classes/{code}/draw")
async def preview_draw(viewer: TheLeader, body: Seats | None = None) -> DrawInfo:
    """What `/start` would seat, given the same body. It changes nothing."""
    body = body or Seats()
    return await drawing.preview(viewer.hall, viewer.club, body.real_cards, body.tables)


@router.post("/api/classes/{code}/start")
async def start_round(
    viewer: TheLeader, quotas: TheQuotas, body: StartRound | None = None, version: Version = None
) -> ClubInfo:
    """A new round for everyone or, while one is on, games for those who came late."""
    body = body or StartRound(countdown=None)
    quotas.new_tables.count(viewer.player.id, viewer.club.tables_needed)
    await starting.start(
        viewer, body.seconds, version, real_cards=body.real_cards, chosen=body.tables
    )
    return await shown_afresh(viewer)


@router.get("/api/classes/{code}/events")
async def list_events(viewer: TheViewer) -> list[EventInfo]:
    """Newest first."""
    return await lists.all_events(viewer)


@router.post("/api/classes/{code}/events")
async def begin_event(body: NewEvent, viewer: TheLeader, version: Version = None) -> ClubInfo:
    """The last one ends. If it has no round yet, it takes this name instead."""
    await viewer.change(events.begin, body.name, viewer.player.id, version)
    return await shown_afresh(viewer)


@router.patch("/api/classes/{code}/events/{number}")
async def change_event(
    body: EventChange, number: Number, viewer: TheLeader, version: Version = None
) -> ClubInfo:
    await viewer.change(events.amend, number, viewer.player.id, body.name, body.over, version)
    return await shown_afresh(viewer)


@router.put("/api/classes/{code}/season")
async def begin_season(body: Season, viewer: TheLeader, version: Version = None) -> ClubInfo:
    """The next number begins a season, and ends the open event."""
    await viewer.change(events.begin_season, body.number, version)
    return await shown_afresh(viewer)


@router.post("/api/classes/{code}/{order}")
async def direct(
    order: Literal["pause", "resume", "end"],
    viewer: TheLeader,
    body: Order | None = None,
    version: Version = None,
) -> ClubInfo:
    if order != "end":
        await directing.set_paused(viewer, order == "pause")
    elif body and body.table is not None:
        await directing.end_table(viewer, clean_code(body.table))
    else:
        await directing.end_round(viewer, version)
    return await shown_afresh(viewer)
