"""Becoming a player. Programs get a token; the page gets a cookie that scripts cannot read."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import ConfigDict, Field

from tercet.games.engine.model import Input, Model, Seat, Time
from tercet.games.lexicon.lexicon import lexicon
from tercet.server.context import (
    Caller,
    TheDevices,
    TheHall,
    TheQuotas,
    Visitor,
    refuse_at_school,
    require_own_page,
)
from tercet.server.cookie import delete_cookie, set_cookie, token_in_cookie
from tercet.server.guards.quotas import address_of
from tercet.server.guards.texts import Name
from tercet.server.invite_only import admit, is_invite_only
from tercet.server.names import assigned_name, suggested_name
from tercet.server.routes.people.notices import email_available
from tercet.store.queries.moderation import barred_names
from tercet.store.queries.people import players
from tercet.store.queries.play import unfinished
from tercet.store.rows import Player, Status, TableRecord
from tercet.tables.errors import NotYours
from tercet.tables.runtime.hall import Hall

TABLES_LISTED = 100

router = APIRouter(prefix="/api")

InvitationKey = Annotated[
    str | None, Field(description="For an invite-only server: what follows #invite= in a link.")
]


class Naming(Input):
    name: Name


class Arrival(Input):
    # An earlier release took any body for a session.
    model_config = ConfigDict(extra="ignore")

    invitation: InvitationKey = None


class Newcomer(Naming):
    invitation: InvitationKey = None


class Me(Model):
    id: str
    name: str


class NewPlayer(Me):
    token: str


class Session(Me):
    school: bool
    word_list: str | None = Field(description="The name of the host's own word list, if any.")
    email_available: bool
    proxy_advice: tuple[str, ...] = Field(description="What the host should change in their proxy.")
    invite_only: bool


class TableSummary(Model):
    code: str
    game: str
    status: Status
    names: tuple[str, ...]
    you: Seat | None
    your_turn: bool
    created_at: Time
    counting_down: bool
    classroom: str | None


@router.post("/players")
async def create_player(
    body: Newcomer, request: Request, hall: TheHall, quotas: TheQuotas
) -> NewPlayer:
    quotas.sign_ups.count(address_of(request))
    player, token = await _sign_up(request, hall, body.name, body.invitation)
    return NewPlayer(id=player.id, name=player.name, token=token)


async def _proxy_advice(request: Request) -> tuple[str, ...]:
    return tuple(request.app.state.proxy_mistakes.check(request))


@router.post("/session")
async def open_session(
    # First, because `Visitor` would refuse the same page without saying what to change.
    proxy_advice: Annotated[tuple[str, ...], Depends(_proxy_advice)],
    request: Request,
    response: Response,
    player: Visitor,
    hall: TheHall,
    quotas: TheQuotas,
    body: Arrival | None = None,
) -> Session:
    """The browser's player, made with a suggested name on a first visit."""
    require_own_page(request)
    token = token_in_cookie(request)
    if player is None:
        quotas.sign_ups.count(address_of(request))
        player, token = await _sign_up(
            request, hall, suggested_name(), body.invitation if body else None
        )
    if token:
        set_cookie(request, response, token)
    return Session(
        id=player.id,
        name=player.name,
        school=hall.school,
        word_list=words.name if (words := lexicon().host_list) else None,
        email_available=email_available(request),
        proxy_advice=proxy_advice,
        invite_only=is_invite_only(request),
    )


@router.delete("/session", status_code=204)
async def close_session(
    request: Request, response: Response, hall: TheHall, in_use: TheDevices
) -> None:
    """For a shared device: its next visit makes a new player."""
    require_own_page(request)
    token = token_in_cookie(request)
    if player := await hall.store.token_holder(token):
        await hall.store.write(players.drop_token, token)
        await in_use.hang_up_signed_out(player.id)
    delete_cookie(request, response)


@router.patch("/me")
async def rename(body: Naming, player: Caller, hall: TheHall) -> Me:
    refuse_at_school(hall, "names of your own")
    if await hall.store.read(barred_names.is_barred, player.id, body.name):
        raise NotYours("The operator took that name away. Choose another.", code="name_barred")
    await hall.rename(Player(player.id, body.name))
    return Me(id=player.id, name=body.name)


@router.get("/me/tables")
async def unfinished_tables(player: Caller, hall: TheHall) -> list[TableSummary]:
    """At most a hundred: those that wait for this player first, and then the newest."""
    records = await hall.store.read(unfinished.of_player, player.id, TABLES_LISTED)
    return [_summary(record, record.seat_of(player.id), hall.clock()) for record in records]


def _summary(record: TableRecord, seat: Seat | None, now: Time) -> TableSummary:
    return TableSummary(
        code=record.code,
        game=record.game,
        status=record.status,
        names=tuple(each.name for each in record.seats),
        you=seat,
        your_turn=seat in record.awaited,
        created_at=record.created_at,
        # A countdown that ends at an empty table stays in the record until someone comes.
        counting_down=record.starts_at is not None and record.starts_at > now,
        classroom=record.classroom,
    )


def new_token() -> str:
    return secrets.token_urlsafe(32)


async def _sign_up(
    request: Request, hall: Hall, name: str, invitation: str | None
) -> tuple[Player, str]:
    player = Player(secrets.token_hex(8), assigned_name() if hall.school else name)
    token = new_token()
    device = request.app.state.devices.sighting(token, request)
    if is_invite_only(request):
        await admit(request, hall, invitation, player, device)
    else:
        await hall.store.write(players.sign_up, player, device)
    return player, token
