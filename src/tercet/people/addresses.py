"""Players' email addresses. A household may share one."""

import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from typing import Literal

from pydantic import Field
from sqlalchemy import Connection, select

from tercet.db.database import holding_and_replacing
from tercet.games.engine.errors import Invalid
from tercet.games.engine.model import Model, Time
from tercet.people import devices, keys, players
from tercet.people.devices import SignedIn
from tercet.people.schema import mailboxes
from tercet.refusals import NotFound

_LONGEST_TYPED = 500


@dataclass(frozen=True, slots=True)
class Mail:
    """A mail about the profile itself. Any key in it is made only when it is sent."""

    kind: Literal["confirm", "sign_in", "address_removed"]
    player_id: str
    address: str
    at: Time
    table: str | None = None


SendMail = Callable[[Connection, Mail], None]


@dataclass(frozen=True, slots=True, repr=False)
class Mailbox:
    player_id: str
    address: str
    confirmed: bool
    unsubscribe_key: str
    unsubscribed: bool = False
    refused: bool = False


class OwnAddress(Model):
    address: str
    confirmed: bool
    unsubscribed: bool = Field(description="It gets no notices, but can still sign in.")
    refused: bool = Field(description="The mail server refused the last mail to it.")


def address_of(connection: Connection, player_id: str) -> OwnAddress | None:
    mailbox = of_player(connection, player_id)
    return _shown(mailbox) if mailbox else None


def _shown(mailbox: Mailbox) -> OwnAddress:
    return OwnAddress.model_validate(mailbox, from_attributes=True)


def of_player(connection: Connection, player_id: str) -> Mailbox | None:
    row = connection.execute(mailboxes.select().filter_by(player_id=player_id)).first()
    return Mailbox(*row) if row else None


def give(
    connection: Connection, device: SignedIn, address: str, send: SendMail, now: Time
) -> OwnAddress:
    """It replaces any other. Giving it again subscribes it again, or asks again to confirm."""
    devices.hold_profile(connection, device)
    player_id = device.player.id
    known = of_player(connection, player_id)
    if known is None or known.address != address:
        remove(connection, device, send, now)
        known = Mailbox(player_id, address, False, keys.new_secret())
    mailbox = replace(known, unsubscribed=False, refused=False)
    _, replacing = holding_and_replacing(connection.dialect.name, mailboxes)
    connection.execute(replacing, asdict(mailbox))
    if not mailbox.confirmed:
        send(connection, Mail("confirm", player_id, address, now))
    return _shown(mailbox)


def remove(connection: Connection, device: SignedIn, send: SendMail, now: Time) -> None:
    """The links that were mailed to it end. It is told, in case this is not its owner's doing."""
    devices.hold_profile(connection, device)
    player_id = device.player.id
    known = of_player(connection, player_id)
    connection.execute(mailboxes.delete().filter_by(player_id=player_id))
    keys.end(connection, ["confirm", "mailed"], owner_id=player_id)
    if known and known.confirmed:
        send(connection, Mail("address_removed", player_id, known.address, now))


def key_to_mail(
    connection: Connection,
    player_id: str,
    address: str,
    purpose: Literal["confirm", "mailed"],
    now: Time,
) -> str | None:
    """A new key's secret, unless the address has been removed since the mail was asked for."""
    players.hold(connection, player_id)
    known = of_player(connection, player_id)
    if known is None or (known.address, known.confirmed) != (address, purpose == "mailed"):
        return None
    keys.add(connection, secret := keys.new_secret(), purpose, player_id, now, subject=address)
    return secret


def confirm(connection: Connection, secret: str, now: Time) -> OwnAddress:
    key = keys.find(connection, secret, ["confirm"], now)
    if key and key.owner_id and key.subject:
        players.hold(connection, key.owner_id)
        theirs = mailboxes.update().filter_by(player_id=key.owner_id, address=key.subject)
        confirming = theirs.values(confirmed=True, refused=False).returning(mailboxes)
        if row := connection.execute(confirming).first():
            players.note_own_way_in(connection, key.owner_id)
            return _shown(Mailbox(**row._asdict()))
    raise NotFound(
        "That link is over three days old, or its address has been withdrawn.",
        code="confirmation_expired",
    )


def ask_to_sign_in(
    connection: Connection, address: str, table: str | None, send: SendMail, now: Time
) -> None:
    """One mail for each profile that has confirmed this address."""
    owners = select(mailboxes.c.player_id).filter_by(address=address, confirmed=True)
    for player_id in connection.scalars(owners).all():
        send(connection, Mail("sign_in", player_id, address, now, table))


def unsubscribe(connection: Connection, key: str) -> None:
    """For every profile at that address, since the mail of all comes to one inbox."""
    address = connection.scalar(select(mailboxes.c.address).filter_by(unsubscribe_key=key))
    if address is None:
        raise NotFound(
            "That link is out of date. If mail still comes, use the link in the newest.",
            code="unsubscribe_expired",
        )
    theirs = mailboxes.update().filter_by(address=address, confirmed=True)
    connection.execute(theirs.values(unsubscribed=True))


def note_delivery(connection: Connection, player_id: str, address: str, *, refused: bool) -> None:
    theirs = mailboxes.update().filter_by(player_id=player_id, address=address)
    connection.execute(theirs.values(refused=refused))


def clean_address(typed: str) -> str:
    """In lower case and ASCII, without spaces or a name around it."""
    from email_validator import EmailNotValidError, validate_email  # It is slow to import.

    text = typed[:_LONGEST_TYPED].strip().lower()
    if named := re.fullmatch(r"[^<>]*<([^<>]*)>", text):
        text = named[1].strip()
    try:
        valid = validate_email(
            text.removeprefix("mailto:"), check_deliverability=False, allow_smtputf8=False
        )
    except EmailNotValidError as error:
        raise Invalid(f"That is not an email address. {error}", code="not_an_address") from None
    return f"{valid.local_part}@{valid.ascii_domain}"


def inbox_of(address: str) -> str:
    """For counting mails: many providers ignore dots, and whatever follows a plus."""
    local, _, domain = address.rpartition("@")
    return f"{local.partition('+')[0].replace('.', '')}@{domain}"
