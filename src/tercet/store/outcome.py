"""The rows that a finished game leaves. `records` works them out."""

from typing import Literal, NamedTuple, TypedDict

from tercet.games.engine.model import Model, Time
from tercet.games.engine.offers.records import Measure
from tercet.store.stakes import Reason


class Outcome(Model):
    """How a finished game went for one person."""

    code: str
    game: str
    finished_at: Time
    category: str
    measure: Measure
    figure: float
    completed: bool
    won: bool
    counts: bool
    why_no_record: Reason | None
    rating_before: int | None
    rating_after: int | None


class Best(TypedDict):
    """`label` is a category's key, or the feat itself. A higher `merit` is better."""

    player_id: str
    kind: Measure | Literal["feat"]
    game: str
    label: str
    merit: float
    code: str


class Meeting(TypedDict):
    """One of `ahead`, `level` and `behind` is 1, and the others are 0."""

    player_id: str
    rival_id: str
    ahead: int
    level: int
    behind: int


class Skill(NamedTuple):
    mu: float
    sigma: float
    rating: int
    games: int
