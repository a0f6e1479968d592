"""Email addresses, as people type and paste them."""

import re

from tercet.games.engine.errors import Invalid

_LONGEST_TYPED = 500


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
