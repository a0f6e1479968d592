"""Players' email addresses. A household may share one."""

import re
import secrets
from dataclasses import asdict, dataclass, replace

from sqlalchemy import Connection, select

from tercet.clubs import roster
from tercet.days.notices import outbox
from tercet.days.notices.outbox import MAIL, Notice
from tercet.db.database import holding_and_replacing
from tercet.games.engine.errors import Invalid
from tercet.games.engine.model import Model
from tercet.people.schema import mailboxes

_LONGEST_TYPED = 500


@dataclass(frozen=True, slots=True, repr=False)
class Mailbox:
    player_id: str
    address: str
    confirmed: bool
    asked_at: float
    confirm_key: str
    unsubscribe_key: str


class OwnAddress(Model):
    address: str
    confirmed: bool


def address_of(connection: Connection, player_id: str) -> OwnAddress | None:
    mailbox = of_player(connection, player_id)
    return OwnAddress(address=mailbox.address, confirmed=mailbox.confirmed) if mailbox else None


def of_player(connection: Connection, player_id: str) -> Mailbox | None:
    row = connection.execute(mailboxes.select().filter_by(player_id=player_id)).first()
    return Mailbox(*row) if row else None


def with_confirm_key(connection: Connection, key: str) -> Mailbox | None:
    row = connection.execute(mailboxes.select().filter_by(confirm_key=key)).first()
    return Mailbox(*row) if row else None


def ask_to_confirm(connection: Connection, player_id: str, address: str, now: float) -> None:
    """Asking again for the same address keeps its keys, so the link in either mail works."""
    mailbox = of_player(connection, player_id)
    if mailbox is None or mailbox.address != address:
        keys = secrets.token_urlsafe(24), secrets.token_urlsafe(24)
        mailbox = Mailbox(player_id, address, False, now, *keys)
    _, replacing = holding_and_replacing(connection.dialect.name, mailboxes)
    connection.execute(replacing, asdict(replace(mailbox, asked_at=now)))
    outbox.add_for(connection, Notice(player_id, "confirm", None, now), MAIL, address)
    roster.stop_cards(connection, player_id)


def confirm(connection: Connection, key: str) -> None:
    connection.execute(mailboxes.update().filter_by(confirm_key=key).values(confirmed=True))


def ask_to_sign_in(connection: Connection, address: str, code: str | None, now: float) -> None:
    """One mail for each profile that has confirmed this address."""
    owners = select(mailboxes.c.player_id).filter_by(address=address, confirmed=True)
    for player_id in connection.scalars(owners).all():
        outbox.add_for(connection, Notice(player_id, "sign_in", code, now), MAIL, address)


def remove(connection: Connection, player_id: str) -> None:
    connection.execute(mailboxes.delete().filter_by(player_id=player_id))


def unsubscribe(connection: Connection, key: str) -> None:
    connection.execute(mailboxes.delete().filter_by(unsubscribe_key=key))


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
