"""How a game came out."""

from collections.abc import Sequence

from tercet.games.engine.model import Model, Seat


class Result(Model):
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]


def leaders(ranks: Sequence[tuple[int, ...]]) -> tuple[Seat, ...]:
    """Every seat with the highest rank. A rank is a score followed by its tie-breaks."""
    best = max(ranks)
    return tuple(seat for seat, rank in enumerate(ranks) if rank == best)
