"""What can be claimed: a set, an ultra, a ghost or a four."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tercet.games.setgame.cards import Card, Group
from tercet.games.setgame.solver import fours_among, ghosts_among, sets_among, ultras_among


@dataclass(frozen=True, slots=True)
class Pattern:
    """`size` cards on which the values of every feature `fit`, in one of the `arrangements`."""

    size: int
    fit: Callable[[Sequence[int]], bool]
    find: Callable[[Sequence[Card]], Iterator[Group]]
    obscurity: float = 1
    """How many times longer than a set one such group takes a bot to notice."""
    arrangements: Callable[[Group], Sequence[Group]] = lambda cards: [cards]


def _alike_or_all_different(values: Sequence[int]) -> bool:
    return len(set(values)) != 2


def _pairs_share_their_third(values: Sequence[int]) -> bool:
    return sum(values[:2]) % 3 == sum(values[2:]) % 3


def _pairings(cards: Group) -> list[Group]:
    a, b, c, d = cards
    return [(a, b, c, d), (a, c, b, d), (a, d, b, c)]


def _sum_to_zero(values: Sequence[int]) -> bool:
    return sum(values) % 3 == 0


def _alike_all_different_or_two_pairs(values: Sequence[int]) -> bool:
    return len(set(Counter(values).values())) == 1


SET = Pattern(3, _alike_or_all_different, sets_among)
ULTRA = Pattern(4, _pairs_share_their_third, ultras_among, obscurity=10, arrangements=_pairings)
GHOST = Pattern(6, _sum_to_zero, ghosts_among, obscurity=6)
FOUR = Pattern(4, _alike_all_different_or_two_pairs, fours_among, obscurity=5)
