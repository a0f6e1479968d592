"""Running a club's rounds, events and seasons."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Path
from pydantic import Field

from tercet.clubs import lists
from tercet.clubs.playing import directing, events, starting
from tercet.clubs.routes.viewer import TheViewer
from tercet.clubs.saved import change
from tercet.clubs.shapes import LARGEST_NUMBER, ClubInfo, EventInfo
from tercet.clubs.shown import shown_afresh
from tercet.games.engine.model import Input
from tercet.http.texts import Title
from tercet.services import TheHall, TheQuotas
from tercet.tables.actions.opening import clean_code
from tercet.tables.routes.tables import Start

router = APIRouter()


class StartRound(Start):
    real_cards: bool = Field(
        default=False, description="No tables are made: a leader enters the results."
    )


class Order(Input):
    table: str | None = Field(None, description="For `end`: just this one.")


class NewEvent(Input):
    name: Title = ""


class EventChange(Input):
    name: Title | None = None
    over: Literal[True] | None = None


class Season(Input):
    number: int


@router.post("/api/classes/{code}/start")
async def start_round(
    viewer: TheViewer, hall: TheHall, quotas: TheQuotas, body: StartRound | None = None
) -> ClubInfo:
    """A new round for everyone or, while one is on, games for those who came late."""
    viewer.require_leader("start a round")
    club, body = viewer.club, body or StartRound(countdown=None)
    for _ in club.playing[:: club.table_size]:
        quotas.new_tables.count(viewer.player.id)
    await starting.start(hall, club, viewer.player, body.seconds, real_cards=body.real_cards)
    return await shown_afresh(viewer)


@router.get("/api/classes/{code}/events")
async def list_events(viewer: TheViewer) -> list[EventInfo]:
    """Newest first."""
    return await lists.all_events(viewer)


@router.post("/api/classes/{code}/events")
async def begin_event(body: NewEvent, viewer: TheViewer, hall: TheHall) -> ClubInfo:
    """The last one ends. If it has no round yet, it takes this name instead."""
    viewer.require_leader("begin an event")
    begin = partial(events.begin, name=body.name, named_by=viewer.player.id)
    await change(hall, viewer.club.code, begin)
    return await shown_afresh(viewer)


@router.patch("/api/classes/{code}/events/{number}")
async def change_event(
    body: EventChange,
    number: Annotated[int, Path(ge=1, le=LARGEST_NUMBER)],
    viewer: TheViewer,
    hall: TheHall,
) -> ClubInfo:
    viewer.require_leader("change an event")
    amend = partial(events.amend, number=number, by=viewer.player.id, **dict(body))
    await change(hall, viewer.club.code, amend)
    return await shown_afresh(viewer)


@router.put("/api/classes/{code}/season")
async def begin_season(body: Season, viewer: TheViewer, hall: TheHall) -> ClubInfo:
    """The next number begins a season, and ends the open event."""
    viewer.require_leader("begin a season")
    await change(hall, viewer.club.code, partial(events.begin_season, number=body.number))
    return await shown_afresh(viewer)


@router.post("/api/classes/{code}/{order}")
async def direct(
    order: Literal["pause", "resume", "end"],
    viewer: TheViewer,
    hall: TheHall,
    body: Order | None = None,
) -> ClubInfo:
    viewer.require_leader(f"{order} a round")
    if order != "end":
        await directing.set_paused(hall, viewer.club, viewer.player, order == "pause")
    elif body and body.table is not None:
        await directing.end_table(hall, viewer.club, viewer.player, clean_code(body.table))
    else:
        await directing.end_round(hall, viewer.club, viewer.player)
    return await shown_afresh(viewer)
