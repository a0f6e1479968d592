"""The club in the path, who is asking, and what they may see of it."""

from typing import Annotated

from fastapi import Depends, Query, Request

from tercet.clubs import saved
from tercet.clubs.saved import no_such_club
from tercet.clubs.shown import Viewer
from tercet.http.limits import address_of
from tercet.people.routes.callers import Caller
from tercet.refusals import NotYours
from tercet.services import TheHall, TheQuotas, services_of
from tercet.tables.actions.opening import clean_code


async def _caller_at_door(
    code: str,
    request: Request,
    player: Caller,
    hall: TheHall,
    quotas: TheQuotas,
    screen: Annotated[bool, Query(description="Only what a big screen may show.")] = False,
) -> Viewer:
    if (club := await hall.store.read(saved.find, clean_code(code))) is None:
        quotas.wrong_codes.count(address_of(request))
        raise no_such_club(clean_code(code))
    attendance = services_of(request).attendance
    if not club.has(player.id):
        quotas.wrong_codes.check(address_of(request))
    elif not screen:
        attendance.saw(club.code, player.id)
    return Viewer(hall, attendance, club, player, screen)


AtTheDoor = Annotated[Viewer, Depends(_caller_at_door)]


async def _admitted(viewer: AtTheDoor) -> Viewer:
    if viewer.club.by_approval and not viewer.belongs:
        known = viewer.club.members.get(viewer.player.id)
        raise NotYours(
            "This club is for its members. Ask to join it.",
            code="club_closed",
            asked=known is not None and known.status == "asked",
        )
    return viewer


TheViewer = Annotated[Viewer, Depends(_admitted)]
