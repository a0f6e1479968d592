"""The club in the path, who is asking, and what they may see of it."""

from typing import Annotated

from fastapi import Depends, Query, Request

from tercet.clubs.viewers import Viewer, club_called
from tercet.http.limits import address_of
from tercet.people.routes.callers import Caller
from tercet.services import TheHall, TheQuotas, services_of


async def _caller_at_door(
    code: str,
    request: Request,
    player: Caller,
    hall: TheHall,
    quotas: TheQuotas,
    screen: Annotated[bool, Query(description="Only what a big screen may show.")] = False,
) -> Viewer:
    club = await club_called(hall, code, player, quotas, address_of(request))
    attendance = services_of(request).attendance
    if club.has(player.id) and not screen:
        attendance.saw(club.code, player.id)
    return Viewer(hall, attendance, club, player, screen)


AtTheDoor = Annotated[Viewer, Depends(_caller_at_door)]


async def _admitted(viewer: AtTheDoor) -> Viewer:
    viewer.require_admitted()
    return viewer


TheViewer = Annotated[Viewer, Depends(_admitted)]


async def _leader(viewer: TheViewer) -> Viewer:
    viewer.require_leader()
    return viewer


TheLeader = Annotated[Viewer, Depends(_leader)]
