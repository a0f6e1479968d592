"""Moves that mean the same in every game."""

from typing import Literal

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Input, Seat
from tercet.games.engine.roster import Roster


class AskHint(Input):
    """Asks for the next step of a hint."""

    type: Literal["hint"] = "hint"


def check_may_have_hints(roster: Roster, seat: Seat) -> None:
    if not roster.may_have_hints(seat):
        raise IllegalMove(
            "With other people at the table, hints are for the host to give.",
            code="hints_not_given",
        )
