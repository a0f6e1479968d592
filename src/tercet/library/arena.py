"""Bots against each other. Every deal is played once from each seat, so that luck cancels out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tercet.games.engine.chance import Estimate, wilson
from tercet.games.engine.errors import Malformed, Refusal
from tercet.games.registry.setup import set_up
from tercet.library.game import Bot, Game


@dataclass(frozen=True, slots=True)
class Standing:
    wins: Estimate
    mean_score: float


def standings(
    game: str,
    options: Mapping[str, Any],
    bots: Sequence[Bot],
    deals: int,
    seed: str,
    played: Callable[[int], None],
) -> list[Standing]:
    """A shared win is split between its winners."""
    set_up(game, dict(options))  # Refuses an option called `seats` or `seed`, which `Game` takes.
    size = len(bots)
    wins, scores = [0.0] * size, [0] * size
    for deal in range(deals):
        for shift in range(size):
            seated = [(seat + shift) % size for seat in range(size)]
            table = Game(game, size, seed=f"{seed}/{deal}", **options)
            try:
                result = table.play_out([bots[each] for each in seated])
            except Refusal as refusal:
                order = ", ".join(f"bot {each + 1}" for each in seated)
                detail = f"{refusal} (The seats held {order}.)"
                raise Malformed(detail, code=refusal.code, **refusal.facts) from None
            for seat, each in enumerate(seated):
                wins[each] += 1 / len(result.winners) if seat in result.winners else 0
                scores[each] += result.scores[seat]
            played(1)
    games = deals * size
    return [
        Standing(wilson(min(1.0, won / games), games), score / games)
        for won, score in zip(wins, scores, strict=True)
    ]
