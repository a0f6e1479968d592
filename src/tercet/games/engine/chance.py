"""Shuffles that depend on the seed alone, and confidence intervals for measured shares."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import TypeVar

T = TypeVar("T")


def shuffled(cards: Sequence[T], seed: str, occasion: str) -> tuple[T, ...]:
    """Sorts by a keyed hash, so the cards seen tell nothing about those to come."""
    keyed = hmac.new(seed.encode(), f"{occasion}/".encode(), "sha256")

    def rank(place: int) -> bytes:
        own = keyed.copy()
        own.update(b"%d" % place)
        return own.digest()

    return tuple(cards[place] for place in sorted(range(len(cards)), key=rank))


_Z = 1.96


@dataclass(frozen=True, slots=True)
class Estimate:
    """A share, with its 95% confidence interval."""

    share: float
    low: float
    high: float


def wilson(share: float, trials: float) -> Estimate:
    """Wilson's interval, which stays sensible for shares near 0 or 1."""
    pull = _Z**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = _Z * sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull)
    return Estimate(
        share, max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach))
    )
