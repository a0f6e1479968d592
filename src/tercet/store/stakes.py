"""What is at stake at a table. It is stored at the deal, and `records.counts` judges by it."""

from typing import Literal

from pydantic import Field

from tercet.games.engine.model import Model, Seat, Time
from tercet.games.engine.offers.records import Measure

Reason = Literal[
    "never_played",
    "given_up",
    "practice",
    "repeated_daily",
    "chosen_deal",
    "shared_screen",
    "left",
    "ended_early",
    "fell_short",
    "hint",
    "allowed_word",
    "bot",
    "paused",
    "too_few_people",
    "hints_allowed",
    "ended_by_agreement",
    "latecomer",
    "spectator",
    "not_kept",
    "closed",
    "taken_off",
]


class Proposal(Model):
    """The host asks to end a rated game, or to give a seat hints. It is then not rated."""

    kind: Literal["end", "hints"]
    seat: Seat | None
    by: str
    agreed: tuple[str, ...] = Field(description="Players' ids.")


class Stakes(Model):
    why_not_rated: Reason | None = None
    rated: dict[Seat, str] = Field(default_factory=dict)
    """The id of the player whose rating each seat carries, whoever sits there later."""
    last: frozenset[Seat] = frozenset()
    spared: frozenset[Seat] = frozenset()
    """These stand by their score, even if they are left empty or to a bot."""
    proposal: Proposal | None = None
    proposal_refused_at: Time | None = None
    paused_at: Time | None = None
    pause_overruled: bool = False
    """From then on, anyone can end a pause at once, or the host could stall for ever."""
    stopped: bool = False
    """The game was ended by the host, or by its last player leaving."""
    never_played: bool = False


class Mark(Model):
    """The best that a person did in a finished game, for a friend to beat with the same deal."""

    code: str
    seat: Seat
    measure: Measure
    figure: float
