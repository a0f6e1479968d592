"""A club itself: making it, its settings, its open tables and its lists for the dailies."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from tercet.clubs import founding
from tercet.clubs.attendance import HERE_SECONDS
from tercet.clubs.membership import MOST_MEMBERS
from tercet.clubs.playing import directing
from tercet.games.engine.model import Input
from tercet.games.engine.offers.daily import Day
from tercet.games.registry.setup import renewed, set_up
from tercet.server.context import Caller, TableMaker, TheHall
from tercet.server.guards.texts import Title
from tercet.server.opening_once import OpeningId, open_once
from tercet.server.routes.clubs.shapes import Class, ClassSummary
from tercet.server.routes.clubs.shown import shown_afresh, shown_club
from tercet.server.routes.clubs.viewer import PREFIX, TheViewer, Viewer, typed_name
from tercet.server.routes.play.invitations import Invitation, invitation_to
from tercet.server.routes.play.tables import Rules, shown
from tercet.store.club_rows import Seating
from tercet.store.queries.clubs import clubs
from tercet.store.queries.records import dailies
from tercet.store.queries.records.dailies import Leader
from tercet.store.rows import Json
from tercet.tables.runtime.hall import Hall
from tercet.tables.state.shown import Table

router = APIRouter(prefix=PREFIX)


class Lesson(Rules):
    """The plan for the next round. A `seating` or `qualifiers` that is left out stays."""

    game: str
    table_size: int = Field(4, description="With 1, everyone gets the same deal.")
    seating: Seating = "random"
    qualifiers: int | None = Field(
        None, ge=2, le=MOST_MEMBERS, description="How many of the best a knockout takes, or all."
    )


class NewClub(Lesson):
    name: Title = ""
    by_approval: bool = False


class ClubSettings(Input):
    """What is left out stays as it is, and so do the house rules of a game that is."""

    name: Title = ""
    by_approval: bool = False
    tables_count: bool = True
    house_rules: dict[str, dict[str, Any]] = Field(default_factory=dict)


class NewClubTable(Rules):
    game: str
    id: OpeningId | None = None


@router.post("")
async def create_class(
    body: NewClub, request: Request, founder: TableMaker, hall: TheHall
) -> Class:
    settings = _plan(hall, body) | {"name": body.name, "by_approval": body.by_approval}
    club = await founding.found(hall, founder, **settings)
    return await shown_club(Viewer(hall, request.app.state.attendance, club, founder))


@router.get("")
async def own_classes(player: Caller, hall: TheHall) -> list[ClassSummary]:
    return [
        ClassSummary(
            code=club.code,
            game=club.game,
            teaching=club.leader,
            name=typed_name(club, hall, player),
            here=club.others_here,
            open_table_count=club.open_tables,
        )
        for club in await hall.store.read(clubs.of_player, player.id, hall.clock() - HERE_SECONDS)
    ]


@router.get("/{code}")
async def get_class(viewer: TheViewer) -> Class:
    return await shown_club(viewer)


@router.put("/{code}")
async def plan_next_round(body: Lesson, viewer: TheViewer, hall: TheHall) -> Class:
    viewer.require_leader("choose the game")
    await hall.store.write(
        clubs.update, viewer.club.code, used_at=hall.clock(), **_plan(hall, body)
    )
    return await shown_afresh(viewer)


@router.patch("/{code}")
async def change_settings(body: ClubSettings, viewer: TheViewer, hall: TheHall) -> Class:
    viewer.require_leader("change the club")
    fields = body.model_dump(exclude_unset=True)
    if "name" in fields:
        fields["named_by"] = viewer.player.id
    if "house_rules" in fields:
        given = body.house_rules.items()
        checked = {game: founding.checked_options(hall, game, rules) for game, rules in given}
        fields["house_rules"] = viewer.club.house_rules | checked
    await hall.store.write(clubs.update, viewer.club.code, used_at=hall.clock(), **fields)
    return await shown_afresh(viewer)


@router.delete("/{code}", status_code=204)
async def delete_class(viewer: TheViewer, hall: TheHall) -> None:
    """With its roster, cards and standings. Its members keep their profiles and their games."""
    viewer.require_leader("delete the club")
    await directing.end_round(hall, viewer.club, viewer.player)
    await hall.store.write(clubs.delete, viewer.club.code)


@router.get("/{code}/invitation")
async def class_invitation(request: Request, viewer: TheViewer) -> Invitation:
    return await invitation_to(request, f"/c/{viewer.club.code}")


@router.post("/{code}/tables", responses={200: {"model": Table}})
async def open_table(
    body: NewClubTable, viewer: TheViewer, player: TableMaker, hall: TheHall
) -> Response:
    """A table that the members see. Its options are the house rules, and then those given."""
    viewer.require_member()
    club = viewer.club
    chosen = renewed(body.game, club.house_rules.get(body.game, {})) | body.options
    founding.checked_options(hall, body.game, {k: v for k, v in chosen.items() if k != "seed"})
    options = await founding.table_options(hall, club, body.game, chosen)
    create = partial(hall.create, player, body.game, options)
    table = await open_once(hall, player, body.id, lambda k: create(access=k | {"club": club.code}))
    hall.hand_back(table)
    return shown(table, player)


@router.get("/{code}/daily/{game}/{day}")
async def daily_list(game: str, day: Day, viewer: TheViewer, hall: TheHall) -> list[Leader]:
    """Every member who has a result that counts, ranked among themselves."""
    viewer.require_member()
    set_up(game, {"daily": day})
    members = list(filter(viewer.club.has, viewer.club.members))
    return [
        each.model_copy(update={"name": viewer.member_name(each.player)})
        for each in await hall.store.read(dailies.leaders_among, game, day, members)
    ]


def _plan(hall: Hall, body: Lesson) -> Json:
    options = founding.checked_options(hall, body.game, body.options, body.table_size)
    seating = body.model_dump(include={"seating", "qualifiers"}, exclude_unset=True)
    return {"game": body.game, "options": options, "table_size": body.table_size, **seating}
