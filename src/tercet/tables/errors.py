"""Refusals that come from the table, not from a game's rules."""

from tercet.engine.errors import Refusal


class NotYours(Refusal):
    """Only someone else may do this."""


class NotFound(Refusal):
    """There is no such seat, request or game."""


class NoSuchTable(NotFound):
    """The code is wrong, or its table has expired."""


class Unavailable(Refusal):
    """The server cannot do this now, but may in a moment."""
