"""Shuffles that depend on the seed alone, and not on the Python version."""

import hmac
from collections.abc import Sequence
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
