"""Giving, confirming and withdrawing an email address, and signing in by it."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from fastapi.responses import RedirectResponse
from pydantic import Field

from tercet.days.notices import outbox
from tercet.days.notices.courier import Channels
from tercet.days.routes.notices import TheChannels
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Input
from tercet.http.guards import require_own_page
from tercet.http.limits import address_of
from tercet.people import addresses
from tercet.people.addresses import OwnAddress, clean_address, inbox_of
from tercet.people.routes.callers import OwnDevice
from tercet.services import TheHall, TheQuotas, services_of

router = APIRouter()

_KEY = r"^[A-Za-z0-9_-]{1,100}$"
KeyInPath = Annotated[str, Path(pattern=_KEY)]


class TypedAddress(Input):
    address: str


class MailedKey(Input):
    key: str = Field(pattern=_KEY)


class SignInRequest(TypedAddress):
    code: str | None = Field(
        None, pattern=r"^[A-Za-z0-9]{1,16}$", description="The table to open after signing in."
    )


@router.put("/api/me/email")
async def give_address(
    body: TypedAddress,
    request: Request,
    device: OwnDevice,
    hall: TheHall,
    quotas: TheQuotas,
    channels: TheChannels,
) -> OwnAddress:
    """It replaces any other. Until it is confirmed, it gets only the mail that asks for that."""
    _require_email(channels)
    address = clean_address(body.address)
    known = await hall.store.read(addresses.address_of, device.player.id)
    if not (known and known.confirmed and known.address == address):
        quotas.mail_requests.count(device.player.id)
        quotas.mail_requests.count(address_of(request))
        quotas.confirmations.count(inbox_of(address))
    return await hall.store.write(addresses.give, device, address, outbox.mail, hall.clock())


@router.delete("/api/me/email", status_code=204)
async def withdraw_address(device: OwnDevice, hall: TheHall) -> None:
    await hall.store.write(addresses.remove, device, outbox.mail, hall.clock())


@router.post("/api/email/confirm")
async def confirm_address(body: MailedKey, hall: TheHall, _: TheChannels) -> OwnAddress:
    """It needs no token and gives none, so the mail can be opened on any device."""
    return await hall.store.write(addresses.confirm, body.key, hall.clock())


@router.post("/api/email/unsubscribe", status_code=204)
async def unsubscribe_address(body: MailedKey, hall: TheHall) -> None:
    """Stops the notices to that address. It can still sign in."""
    await hall.store.write(addresses.unsubscribe, body.key)


@router.post("/api/email/unsubscribe/{key}")
async def unsubscribe_in_one_click(key: KeyInPath, hall: TheHall) -> None:
    """For mail programs, by RFC 8058."""
    await hall.store.write(addresses.unsubscribe, key)


@router.get("/api/email/unsubscribe/{key}", include_in_schema=False)
async def open_unsubscribe_page(key: KeyInPath, request: Request) -> RedirectResponse:
    """Scanners fetch every link in a mail, so this one changes nothing."""
    path = services_of(request).network.public_path
    return RedirectResponse(f"{path}/email/unsubscribe#{key}", 303)


@router.post("/api/email/sign-in", status_code=204)
async def mail_sign_in_link(
    body: SignInRequest, request: Request, hall: TheHall, quotas: TheQuotas, channels: TheChannels
) -> None:
    """The answer and the limits are the same whether or not the address is known."""
    require_own_page(request)
    _require_email(channels)
    address, code = clean_address(body.address), body.code and body.code.upper()
    quotas.mail_requests.count(address_of(request))
    quotas.sign_in_mails.count(address)
    await hall.store.write(addresses.ask_to_sign_in, address, code, outbox.mail, hall.clock())


def _require_email(channels: Channels) -> None:
    if channels.mail_server is None:
        raise IllegalMove("This server sends no email. Its host can set --smtp.", code="no_email")
