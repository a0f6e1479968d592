"""Refusals that come from the server, and not from a game's rules."""

from typing import Any

from tercet.games.engine.errors import Refusal

PRINTABLE = r"^[^\x00-\x1f]*$"


class NotYours(Refusal):
    """Only someone else may do this."""

    code = "not_yours"


class NotFound(Refusal):
    """There is no such seat, request or game."""

    code = "not_found"


class Fault(Refusal):
    """An error of the server's own. It has been logged."""

    code = "server_fault"


class Unidentified(Refusal):
    """There is no valid token."""

    code = "unidentified"


class TooLarge(Refusal):
    """The body or frame is over the limit."""

    code = "too_large"


class TooFast(Refusal):
    """A limit has been reached, for now. The fact `seconds` says how long to wait."""

    code = "too_fast"

    def __init__(self, detail: str, seconds: int, **code_and_facts: Any) -> None:
        super().__init__(detail, seconds=seconds, **code_and_facts)
