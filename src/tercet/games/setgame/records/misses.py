"""What a club's leader is told of its members' play: the sets overlooked, and the wrong claims."""

from collections import Counter
from collections.abc import Mapping

from pydantic import Field

from tercet.games.engine.model import Seat
from tercet.games.setgame.cards import FEATURES
from tercet.games.setgame.records import blind_spots
from tercet.games.setgame.records.review import SetReview

MODES = ("classic", "easy", "shuffle", "puzzle")
"""Those in which any ordinary set on the board may be taken, and all are in sight."""


class SetMisses(blind_spots.Insight):
    wrong_claims: int
    did_not_fit: dict[str, int] = Field(description="In how many of those, by feature.")


def tallies(review: SetReview, seat: Seat) -> dict[str, float]:
    # Taking the only set on a board shows no preference, and would water down those that do.
    picks = (
        (step.taken.cards, step.sets)
        for step in review.steps
        if step.taken and step.taken.seat == seat and len(step.sets) > 1
    )
    slips = (slip for step in review.steps for slip in step.mistakes if slip.seat == seat)
    wrong = Counter(
        f"wrong/{name}" for slip in slips if slip.broken for name in ("claims", *slip.broken)
    )
    return {**blind_spots.tallies(picks), **wrong}


def misses(sums: Mapping[str, float]) -> SetMisses:
    return SetMisses(
        **dict(blind_spots.insight(sums)),
        wrong_claims=round(sums.get("wrong/claims", 0)),
        did_not_fit={each.name: round(sums.get(f"wrong/{each.name}", 0)) for each in FEATURES},
    )
