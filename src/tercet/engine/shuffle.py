"""Shuffles that a seed fixes for good, whatever the Python version."""

import hmac
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def shuffled(cards: Sequence[T], seed: str, occasion: str) -> tuple[T, ...]:
    """Sorts by a keyed hash, so the cards seen tell nothing about those to come."""

    def rank(place: int) -> bytes:
        return hmac.digest(seed.encode(), f"{occasion}/{place}".encode(), "sha256")

    return tuple(cards[place] for place in sorted(range(len(cards)), key=rank))
