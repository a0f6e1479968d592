"""Asking to be told of turns by push, and what a player has asked for."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import ConfigDict, Field

from tercet.days.notices import subscriptions
from tercet.days.notices.courier import Channels
from tercet.days.notices.push import can_encrypt_for
from tercet.days.notices.subscriptions import Subscription
from tercet.games.engine.errors import Malformed
from tercet.games.engine.model import Input, Model
from tercet.people import addresses
from tercet.people.addresses import OwnAddress
from tercet.people.keys import digest_of
from tercet.people.routes.callers import Caller, OwnDevice, device_of, refuse_at_school, token_of
from tercet.services import TheHall, services_of

router = APIRouter()

Base64 = Annotated[str, Field(pattern=r"^[A-Za-z0-9_+/=-]{1,100}$")]


async def _channels(request: Request) -> Channels:
    refuse_at_school(services_of(request).hall, "notices")
    return services_of(request).channels


TheChannels = Annotated[Channels, Depends(_channels)]


class PushState(Model):
    key: str = Field(description="The `applicationServerKey` to subscribe with.")
    subscribed_here: bool
    endpoint: str | None = Field(
        description="The last that this device gave. Without `subscribed_here`, it has lapsed."
    )


class Notices(Model):
    push: PushState | None
    email: OwnAddress | None
    email_available: bool


class PushKeys(Input):
    p256dh: Base64
    auth: Base64


class PushSubscription(Input):
    """As a browser writes it."""

    model_config = ConfigDict(extra="ignore")

    endpoint: str
    keys: PushKeys


@router.get("/api/me/notices")
async def notices(request: Request, player: Caller, hall: TheHall) -> Notices:
    if (
        hall.school
        or device_of(request).shared
        or (keys := await hall.store.read(subscriptions.key_pair)) is None
    ):
        return Notices(push=None, email=None, email_available=False)
    here = await hall.store.read(subscriptions.of_device, digest_of(token_of(request)))
    return Notices(
        push=PushState(
            key=keys.public,
            subscribed_here=here is not None and not here.lapsed,
            endpoint=here.endpoint if here else None,
        ),
        email=await hall.store.read(addresses.address_of, player.id),
        email_available=services_of(request).channels.sends_email,
    )


@router.put("/api/me/push", status_code=204)
async def subscribe(
    body: PushSubscription, device: OwnDevice, hall: TheHall, channels: TheChannels
) -> None:
    """It lasts until the calling device is signed out."""
    if (service := channels.push_services.name_of(body.endpoint)) is None:
        raise Malformed(
            "The endpoint must be an HTTPS address of the push service of Apple, Google, "
            "Microsoft or Mozilla.",
            code="unknown_push_service",
        )
    p256dh, auth = body.keys.p256dh.rstrip("="), body.keys.auth.rstrip("=")
    if not can_encrypt_for(p256dh, auth):
        raise Malformed(
            "p256dh must be an uncompressed P-256 point, and auth 16 bytes, both in base64url.",
            code="bad_push_keys",
        )
    subscription = Subscription(
        digest_of(device.token), device.player.id, service, body.endpoint, p256dh, auth
    )
    await hall.store.write(subscriptions.put, subscription)


@router.delete("/api/me/push", status_code=204)
async def unsubscribe_device(request: Request, _: Caller, hall: TheHall) -> None:
    await hall.store.write(subscriptions.remove, digest_of(token_of(request)))
