"""A club's roster: joining it, pasting names into it, and cards that sign its members in."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field, TypeAdapter, ValidationError

from tercet.clubs import cards, membership
from tercet.clubs.membership import MOST_MEMBERS
from tercet.clubs.pasted_names import PastedName, read_names
from tercet.clubs.playing import directing
from tercet.clubs.routes.viewer import AtTheDoor, TheLeader, TheViewer
from tercet.clubs.saved import change
from tercet.clubs.shapes import Asked, Card, ClubInfo
from tercet.clubs.shown import shown_afresh
from tercet.games.engine.model import Input, Model
from tercet.http.limits import address_of
from tercet.http.network import links_to
from tercet.http.questions import Version
from tercet.http.texts import Name, PlayerId
from tercet.people import devices
from tercet.people.keys import new_secret
from tercet.people.routes.callers import OwnDevice
from tercet.services import TheHall, TheQuotas
from tercet.tables.runtime.hall import OpeningId

router = APIRouter()

_NAME: TypeAdapter[str] = TypeAdapter(Name)


class Pasted(Input):
    text: str
    columns: Annotated[list[Annotated[int, Field(ge=0)]], Field(max_length=4)] | None = Field(
        None, description="From 0, in the order of a name's parts. Without them, the likeliest."
    )


class ReadName(Model):
    name: str
    doubt: Literal["repeated", "on_roster", "comma", "columns", "heading", "too_long"] | None
    cells: tuple[str, ...] = Field(description="The row as it was pasted.")
    columns: tuple[int, ...] = Field(description="Those that hold the name, alike in every row.")


class NewMembers(Input):
    id: OpeningId | None = Field(None, description="The same id again adds nobody.")
    names: Annotated[list[Name], Field(max_length=MOST_MEMBERS)]


class MemberChange(Input):
    name: Name | None = None
    status: Literal["playing", "benched"] | None = None
    leader: bool | None = None


class Screen(Input):
    of: str | None = Field(description="A member's id, or null for a device of their own.")


class Merge(Input):
    into: str


class CardOrder(Input):
    members: Annotated[list[str], Field(max_length=MOST_MEMBERS)]
    sign_out: bool = Field(False, description="Of every device, as when a card has been lost.")


@router.post("/api/classes/{code}/pupils", responses={202: {"model": Asked}})
async def join(viewer: AtTheDoor, response: Response, hall: TheHall) -> ClubInfo | Asked:
    await change(hall, viewer.club.code, partial(membership.join, player=viewer.player))
    if (viewer := await viewer.afresh()).belongs:
        viewer.attendance.saw(viewer.club.code, viewer.player.id)
        return await shown_afresh(viewer)
    response.status_code = 202
    return Asked(code=viewer.club.code)


@router.delete("/api/classes/{code}/pupils/{member}")
async def dismiss(member: PlayerId, viewer: TheViewer, version: Version = None) -> ClubInfo:
    """Leaves or, for a leader, removes someone or turns them down. Their results stay."""
    await directing.dismiss(viewer, member, version)
    return await shown_afresh(viewer)


@router.post("/api/classes/{code}/members/preview")
def read_pasted(body: Pasted, viewer: TheLeader) -> list[ReadName]:
    """A name for each pasted row. Those with no `doubt` look like people. It adds nobody."""
    existing = [viewer.member_name(id) for id in viewer.club.members if viewer.club.has(id)]
    return [_read_name(each) for each in read_names(body.text, existing, body.columns)]


@router.post("/api/classes/{code}/members")
async def add_members(
    body: NewMembers, request: Request, viewer: TheLeader, quotas: TheQuotas
) -> ClubInfo:
    """Each gets a new profile with a made-up name, to which a card signs them in."""
    quotas.sign_ups.count(address_of(request), len(body.names))
    await viewer.change(membership.add_named, body.names, viewer.player.id, body.id or new_secret())
    return await shown_afresh(viewer)


@router.patch("/api/classes/{code}/members/{member}")
async def change_member(body: MemberChange, member: PlayerId, viewer: TheViewer) -> ClubInfo:
    """A status also lets in someone who has asked. Members may bench themselves, and come back."""
    await membership.amend(viewer, member, **dict(body))
    return await shown_afresh(viewer)


@router.put("/api/classes/{code}/members/{member}/screen")
async def share_screen(body: Screen, member: PlayerId, viewer: TheViewer) -> ClubInfo:
    """Lets a member with no device play as a guest, and score. Members may set their own."""
    await membership.share_screen(viewer, member, body.of)
    return await shown_afresh(viewer)


@router.post("/api/classes/{code}/members/{member}/merge")
async def merge(
    body: Merge, member: PlayerId, viewer: TheLeader, version: Version = None
) -> ClubInfo:
    """For one person who is on the roster twice. `into` stays, with the results of both."""
    await viewer.change(membership.merge, member, body.into, version)
    return await shown_afresh(viewer)


@router.post("/api/classes/{code}/cards")
async def issue_cards(
    body: CardOrder, request: Request, viewer: TheLeader, _: OwnDevice
) -> list[Card]:
    """Each replaces that member's last card. Its key is never shown again."""
    return await cards.issue(viewer, body.members, body.sign_out, partial(links_to, request))


class SignedOut(Model):
    devices: int


@router.post("/api/classes/{code}/sign-out")
async def sign_tablets_out(viewer: TheLeader, hall: TheHall) -> SignedOut:
    """Every shared device that one of this club's cards has signed in. Seats are kept."""
    return SignedOut(devices=await hall.store.write(devices.sign_out_shared_by, viewer.club.code))


def _read_name(pasted: PastedName) -> ReadName:
    row = partial(ReadName, cells=pasted.cells, columns=pasted.columns)
    try:
        return row(name=_NAME.validate_python(pasted.name), doubt=pasted.doubt)
    except ValidationError:
        return row(name=pasted.name, doubt=pasted.doubt or "too_long")
