"""Refusals that come from the table, not from a game's rules."""

from tercet.games.engine.errors import Refusal, Unavailable


class NotYours(Refusal):
    """Only someone else may do this."""

    code = "not_yours"


class NotFound(Refusal):
    """There is no such seat, request or game."""

    code = "not_found"


class NoSuchTable(NotFound):
    """The code is wrong, or its table has expired."""

    code = "no_such_table"


class Overtaken(Unavailable):
    """Another process has changed the table, so this one must let it go."""

    code = "table_reloading"

    def __init__(self) -> None:
        super().__init__("This table is being reloaded. Try again in a moment.")


class Fault(Refusal):
    """An error of the server's own. It has been logged."""

    code = "server_fault"
