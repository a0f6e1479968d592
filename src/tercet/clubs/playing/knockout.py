"""Who goes on in a knockout, who has won it, and which rounds a correction has outdated."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile
from math import ceil, inf
from typing import Self

from tercet.clubs.model import Entry, Round
from tercet.clubs.playing.points import Scored, scored


def going_on(round: Round) -> list[Entry | None]:
    """The lines of the next round. One is None unless someone has won its game or had a bye."""
    results = list(scored(round))
    best_first = [r.entry for r in sorted(results, key=_best_first) if r.entry.state in _TOOK_PART]
    if round.one_puzzle:
        return list(best_first[: ceil(len(results) / 2)]) if round.over else []
    winners: list[Entry | None] = [None] * round.bracket_size
    for entry in reversed(best_first):
        winners[entry.game - 1] = entry
    return winners


def through(round: Round) -> dict[str, int | None]:
    """Those who go on, with their seeds."""
    return {each.player_id: each.seed for each in going_on(round) if each and each.player_id}


_TOOK_PART = ("played", "bye")


def _best_first(result: Scored) -> tuple[float, ...]:
    """On a tie, the better seed goes on."""
    return (result.place or inf, result.entry.seed or inf)


@dataclass(frozen=True)
class Knockout:
    rounds: Sequence[Round]

    @classmethod
    def ending(cls, rounds: Sequence[Round]) -> Self:
        """The one with which an event's rounds end. It may have no rounds."""
        return cls(list(takewhile(lambda each: each.seating == "knockout", reversed(rounds)))[::-1])

    @cached_property
    def outdated(self) -> Round | None:
        """The first round whose players are no longer those who won a place in it."""
        pairs = pairwise(self.rounds)
        return next((later for earlier, later in pairs if not _follows(earlier, later)), None)

    @property
    def valid_rounds(self) -> list[Round]:
        return list(takewhile(lambda each: each is not self.outdated, self.rounds))

    @property
    def champion(self) -> str | None:
        if not self.rounds or self.outdated:
            return None
        last = self.rounds[-1]
        winners = through(last)
        is_final = last.one_puzzle or len(last.games) == 1
        return next(iter(winners)) if is_final and len(winners) == 1 else None

    @property
    def is_stuck(self) -> bool:
        """It can have no winner until a result is corrected or a round is taken back."""
        return bool(self.outdated or (self.rounds and not through(self.rounds[-1])))


def _follows(earlier: Round, later: Round) -> bool:
    winners = through(earlier)
    intruders = later.people - winners.keys()
    missing = {seed for person, seed in winners.items() if person not in later.people}
    if later.withdrawn is None:  # Release 0.2.0 sent a seed on from a game that nobody won.
        return not (intruders and missing)
    return not intruders and missing <= set(later.withdrawn)
