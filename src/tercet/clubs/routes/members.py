"""A club's roster: joining it, pasting names into it, and cards that sign its members in."""

from functools import partial
from hashlib import sha256
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field, TypeAdapter, ValidationError

from tercet.clubs import cards, membership
from tercet.clubs.membership import MOST_MEMBERS
from tercet.clubs.model import Member
from tercet.clubs.pasted_names import PastedName, read_names
from tercet.clubs.playing import directing
from tercet.clubs.routes.viewer import AtTheDoor, TheViewer
from tercet.clubs.saved import change
from tercet.clubs.shapes import Asked, Card, ClubInfo
from tercet.clubs.shown import shown_afresh
from tercet.games.engine.model import Input, Model
from tercet.http.limits import address_of
from tercet.http.network import links_to
from tercet.http.texts import Name, PlayerId
from tercet.people import devices
from tercet.people.keys import new_secret
from tercet.people.players import assigned_name
from tercet.people.routes.callers import OwnDevice
from tercet.services import TheHall, TheQuotas
from tercet.tables.runtime.hall import OpeningId

router = APIRouter()

_NAME: TypeAdapter[str] = TypeAdapter(Name)


class Pasted(Input):
    text: str


class ReadName(Model):
    name: str
    doubt: Literal["repeated", "on_roster", "comma", "columns", "heading", "too_long"] | None
    readings: tuple[str, ...] = Field(description="Other ways to read that line.")


class NewMembers(Input):
    id: OpeningId | None = Field(None, description="The same id again adds nobody.")
    names: Annotated[list[Name], Field(max_length=MOST_MEMBERS)]


class MemberChange(Input):
    name: Name | None = None
    status: Literal["playing", "benched"] | None = None
    leader: bool | None = None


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
async def dismiss(member: PlayerId, viewer: TheViewer, hall: TheHall) -> ClubInfo:
    """Leaves or, for a leader, removes someone or turns them down. Their results stay."""
    if viewer.player.id != member:
        viewer.require_leader("remove a member")
    await directing.dismiss(hall, viewer.club, viewer.player, member)
    return await shown_afresh(viewer)


@router.post("/api/classes/{code}/members/preview")
def read_pasted(body: Pasted, viewer: TheViewer) -> list[ReadName]:
    """The names in text pasted from a spreadsheet. It adds nobody."""
    viewer.require_leader("add members")
    existing = [viewer.member_name(id) for id in viewer.club.members if viewer.club.has(id)]
    return [_read_name(each) for each in read_names(body.text, existing)]


@router.post("/api/classes/{code}/members")
async def add_members(
    body: NewMembers, request: Request, viewer: TheViewer, hall: TheHall, quotas: TheQuotas
) -> ClubInfo:
    """Each gets a new profile with a made-up name, to which a card signs them in."""
    viewer.require_leader("add members")
    for _ in body.names:
        quotas.sign_ups.count(address_of(request))
    batch = f"{viewer.club.code}/{viewer.club.created_at}/{body.id or new_secret()}"
    made = [
        Member(
            player_id=sha256(f"{batch}/{index}/{name}".encode()).hexdigest()[:16],
            profile_name=assigned_name(),
            status="playing",
            name=name,
            named_by=viewer.player.id,
            may_get_card=True,
        )
        for index, name in enumerate(body.names)
    ]
    await change(hall, viewer.club.code, partial(membership.add_made, made=made))
    return await shown_afresh(viewer)


@router.patch("/api/classes/{code}/members/{member}")
async def change_member(
    body: MemberChange, member: PlayerId, viewer: TheViewer, hall: TheHall
) -> ClubInfo:
    """A status also lets in someone who has asked. Members may bench themselves, and come back."""
    own_status = member == viewer.player.id and body.name is None and body.leader is None
    if not (own_status and viewer.belongs):
        viewer.require_leader("change the roster")
    amend = partial(membership.amend, player_id=member, by=viewer.player.id, **dict(body))
    await change(hall, viewer.club.code, amend)
    return await shown_afresh(viewer)


@router.post("/api/classes/{code}/members/{member}/merge")
async def merge(body: Merge, member: PlayerId, viewer: TheViewer, hall: TheHall) -> ClubInfo:
    """For one person who is on the roster twice. `into` stays, with the results of both."""
    viewer.require_leader("change the roster")
    await change(
        hall, viewer.club.code, partial(membership.merge, double_id=member, kept_id=body.into)
    )
    return await shown_afresh(viewer)


@router.post("/api/classes/{code}/cards")
async def issue_cards(
    body: CardOrder, request: Request, viewer: TheViewer, hall: TheHall, _: OwnDevice
) -> list[Card]:
    """Each replaces that member's last card. Its key is never shown again."""
    viewer.require_leader("issue cards")
    code, keys = viewer.club.code, {member: new_secret() for member in body.members}
    await change(
        hall, code, partial(cards.issue, secrets=keys, sign_out=body.sign_out, now=hall.clock())
    )
    viewer = await viewer.afresh()

    def card(member: str, key: str) -> Card:
        return Card(
            player=member,
            name=viewer.member_name(member),
            profile_name=viewer.club.members[member].profile_name,
            key=key,
            links=links_to(request, f"/move?next=/c/{code}#{key}"),
        )

    # On a thread, because each QR code takes some milliseconds.
    return await hall.workers.on_thread(lambda: [card(*each) for each in keys.items()])


class SignedOut(Model):
    devices: int


@router.post("/api/classes/{code}/sign-out")
async def sign_tablets_out(viewer: TheViewer, hall: TheHall) -> SignedOut:
    """Every shared device that one of this club's cards has signed in. Seats are kept."""
    viewer.require_leader("sign the tablets out")
    return SignedOut(devices=await hall.store.write(devices.sign_out_shared_by, viewer.club.code))


def _read_name(pasted: PastedName) -> ReadName:
    try:
        name = _NAME.validate_python(pasted.name)
    except ValidationError:
        return ReadName(name=pasted.name, doubt="too_long", readings=pasted.readings)
    return ReadName(name=name, doubt=pasted.doubt, readings=pasted.readings)
