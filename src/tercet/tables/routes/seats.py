"""The people at a table: who sits where, what its host does to them, and what they say."""

from typing import Annotated, Literal, Self

from fastapi import APIRouter, Response
from pydantic import Field, model_validator

from tercet.games.engine.model import Input, Model, Seat
from tercet.http.questions import Version
from tercet.http.texts import Name, PlayerId, Remark
from tercet.people import players
from tercet.people.players import assigned_name
from tercet.people.routes.callers import Caller, refuse_at_school
from tercet.records import rivals
from tercet.refusals import NotYours
from tercet.services import TheHall, TheQuotas
from tercet.tables import chat
from tercet.tables.actions import access, guests, hosting, leaving, proposing, seating
from tercet.tables.actions.stakes import as_confirmed
from tercet.tables.chat import Message
from tercet.tables.routes.context import TheTable, shown
from tercet.tables.state.shown import Table

router = APIRouter()

Level = Annotated[int, Field(ge=1, le=5)]


class NewSeat(Input):
    bot: Level | Literal["ladder"] | None = Field(
        None, description="A level, or the rival of your own strength."
    )
    guest: Name | None = Field(None, description="The name of someone who shares your screen.")

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if self.bot and self.guest:
            raise ValueError("A seat is for a bot or for a guest, not for both.")
        return self


class GuestInfo(Model):
    id: str
    name: str


class StandIn(Input):
    bot: Level = 3


class Hints(Input):
    allowed: bool


class Verdict(Input):
    approve: bool


@router.post("/api/tables/{code}/seats", response_model=Table)
async def add_seat(
    player: Caller, table: TheTable, hall: TheHall, body: NewSeat | None = None
) -> Response:
    if body and body.bot == "ladder":
        level = await rivals.level_for(hall.store, table.snapshot, player.id)
        await table.act(seating.add_rival, player, level)
    elif body and isinstance(body.bot, int):
        await table.act(seating.add_bot, player, body.bot)
    elif body and body.guest:
        await table.act(seating.add_guest, player, assigned_name() if hall.school else body.guest)
    else:
        await table.act(seating.sit, player)
    return shown(table, player)


@router.get("/api/tables/{code}/guests")
async def list_guests(player: Caller, table: TheTable, hall: TheHall) -> list[GuestInfo]:
    """The club's members with no device whom you may now seat on your screen."""
    known = await hall.policies.guests_for(table.snapshot.record, player.id)
    return [
        GuestInfo(id=guest.id, name=table.names.get(guest.id, guest.name))
        for guest in guests.to_be_seated(table.snapshot.record, player.id, known)
    ]


@router.put("/api/tables/{code}/guests/{other}", response_model=Table)
async def seat_guest(other: PlayerId, player: Caller, table: TheTable, hall: TheHall) -> Response:
    known = await hall.policies.guests_for(table.snapshot.record, player.id)
    await table.act(guests.seat, player, other, known)
    return shown(table, player)


@router.delete("/api/tables/{code}/seats/{seat}", response_model=Table)
async def vacate(seat: Seat, player: Caller, table: TheTable, version: Version = None) -> Response:
    await table.act(as_confirmed(leaving.vacate, version), player, seat)
    return shown(table, player)


@router.post("/api/tables/{code}/seats/{seat}/take-over", response_model=Table)
async def take_over(seat: Seat, player: Caller, table: TheTable) -> Response:
    await table.act(seating.take_over, player, seat)
    return shown(table, player)


@router.post("/api/tables/{code}/seats/{seat}/stand-in", response_model=Table)
async def stand_in(
    seat: Seat, body: StandIn, player: Caller, table: TheTable, version: Version = None
) -> Response:
    await table.act(as_confirmed(seating.stand_in, version), player, seat, body.bot)
    return shown(table, player)


@router.post("/api/tables/{code}/seats/{seat}/hurry", response_model=Table)
async def hurry(seat: Seat, player: Caller, table: TheTable) -> Response:
    """Starts the last countdown of a seat that is `overdue`."""
    await table.act(hosting.make_last_call, player, seat)
    return shown(table, player)


@router.put("/api/tables/{code}/seats/{seat}/hints", response_model=Table)
async def give_hints(
    seat: Seat, body: Hints, player: Caller, table: TheTable, version: Version = None
) -> Response:
    await table.act(as_confirmed(hosting.give_hints, version), player, seat, body.allowed)
    return shown(table, player)


@router.post("/api/tables/{code}/seats/{seat}/reclaim", response_model=Table)
async def reclaim(seat: Seat, player: Caller, table: TheTable) -> Response:
    await table.act(seating.ask_for_seat, player, seat)
    return shown(table, player)


@router.post("/api/tables/{code}/reclaims/{asker}", response_model=Table)
async def answer_reclaim(
    asker: str, body: Verdict, player: Caller, table: TheTable, version: Version = None
) -> Response:
    await table.act(as_confirmed(seating.answer_seat_request, version), player, asker, body.approve)
    return shown(table, player)


class Heir(Input):
    player: str


class Silence(Input):
    silenced: bool


class Person(Model):
    id: str
    name: str
    seat: Seat | None
    connected: bool
    silenced: bool


@router.get("/api/tables/{code}/players", response_model=list[Person])
async def people(player: Caller, table: TheTable, hall: TheHall) -> list[Person]:
    """For the host: the players, the spectators, and anyone else whose messages can be read."""
    record, watching = table.snapshot.record, table.watching
    if player.id not in (record.host_id, table.snapshot.acting_host):
        raise NotYours("Only the host can list everyone.", code="host_only")
    said = await hall.store.read(chat.latest, record.code)
    ids = {*record.members, *filter(None, watching), *record.silenced, *(m.player for m in said)}
    return [
        Person(
            id=each.id,
            name=table.names.get(each.id, each.name),
            seat=next(iter(record.seats_of(each.id)), None),
            connected=each.id in watching,
            silenced=each.id in record.silenced,
        )
        for each in await hall.store.read(players.named, ids - set(record.barred))
    ]


@router.put("/api/tables/{code}/players/{other}/silence", response_model=Table)
async def silence(other: PlayerId, body: Silence, player: Caller, table: TheTable) -> Response:
    await table.act(access.silence, player, other, body.silenced)
    return shown(table, player)


@router.put("/api/tables/{code}/host", response_model=Table)
async def hand_over(body: Heir, player: Caller, table: TheTable) -> Response:
    await table.act(access.hand_over, player, body.player)
    return shown(table, player)


@router.delete("/api/tables/{code}/players/{other}", response_model=Table)
async def remove(
    other: PlayerId, player: Caller, table: TheTable, version: Version = None
) -> Response:
    """For the host: this player or spectator goes, and cannot come back."""
    await table.act(as_confirmed(leaving.remove, version), player, other)
    return shown(table, player)


class Saying(Input):
    text: Remark


@router.get("/api/tables/{code}/chat")
async def messages(table: TheTable, hall: TheHall) -> list[Message]:
    """The latest hundred. Ask again when the table's `chat_seq` changes."""
    refuse_at_school(hall, "chat")
    record = table.snapshot.record
    said = await hall.store.read(chat.latest, record.code, record.barred + record.silenced)
    return chat.fit_for_strangers(said) if record.public else chat.under_names(said, table.names)


@router.post("/api/tables/{code}/chat", response_model=Table)
async def say(
    body: Saying, player: Caller, table: TheTable, hall: TheHall, quotas: TheQuotas
) -> Response:
    refuse_at_school(hall, "chat")
    quotas.messages.count(player.id)
    await table.act(access.say, player, body.text)
    return shown(table, player)


class NewProposal(Input):
    kind: Literal["end", "hints"]
    seat: Seat | None = None

    @model_validator(mode="after")
    def _only_hints_name_a_seat(self) -> Self:
        if (self.kind == "hints") != (self.seat is not None):
            raise ValueError("Give a seat with the kind “hints”, and none with “end”.")
        return self


class Consent(Input):
    agree: bool


@router.post("/api/tables/{code}/proposal", response_model=Table)
async def propose(body: NewProposal, player: Caller, table: TheTable) -> Response:
    """It is carried out when every rated player has agreed."""
    await table.act(proposing.propose, player, body.kind, body.seat)
    return shown(table, player)


@router.put("/api/tables/{code}/proposal", response_model=Table)
async def answer_proposal(body: Consent, player: Caller, table: TheTable) -> Response:
    await table.act(proposing.answer, player, body.agree)
    return shown(table, player)
