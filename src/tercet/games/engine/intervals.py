"""Measured shares, with their confidence intervals."""

from dataclasses import dataclass
from math import sqrt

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
