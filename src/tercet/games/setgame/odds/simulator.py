"""Many games at once. A card is its place in the deck, and a board is a column of an array.

Games that have dealt as many cards and have as many on the board take their next step together.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from tercet.games.setgame.board import EXTRA_CARDS
from tercet.games.setgame.cards import DECK
from tercet.games.setgame.modes import CLASSIC
from tercet.games.setgame.solver import third

Cards = NDArray[np.uint8]
Places = NDArray[np.intp]

_THIRD = np.array([DECK.index(third(a, b)) for a in DECK for b in DECK], np.uint8)


@dataclass(frozen=True, slots=True)
class Step:
    """One look at the boards of some `games`. Where there is a set, one is `taken`."""

    games: Places
    deck: int
    boards: Cards
    has_set: NDArray[np.bool_]
    taken: Places
    """Which three places, as a number in the order of `itertools.combinations`."""


def shuffled_decks(games: int, rng: np.random.Generator) -> Cards:
    in_order = np.tile(np.arange(len(DECK), dtype=np.uint8), (games, 1))
    return np.ascontiguousarray(rng.permuted(in_order, axis=1).T)


def sets_on(boards: Cards) -> NDArray[np.bool_]:
    """For each three places and each board, whether they hold a set."""
    size, games = boards.shape
    rows = boards.astype(np.uint16) * len(DECK)
    found = [
        _THIRD.take(rows[first] + boards[second]) == boards[second + 1 :]
        for first, second in combinations(range(size - 1), 2)
    ]
    return np.concatenate(found) if found else np.zeros((0, games), np.bool_)


def play(decks: Cards, rng: np.random.Generator) -> Iterator[Step]:
    """Plays each deck to its end, taking a random one of the sets that are there."""
    usual = CLASSIC.board_size
    waiting: defaultdict[tuple[int, int], list[tuple[Places, Cards]]] = defaultdict(list)

    def deal(games: Places, boards: Cards, dealt: int, more: int) -> None:
        if len(games):
            boards = np.concatenate([boards, decks[dealt : dealt + more].take(games, axis=1)])
            # Larger boards go first, so that those which shrink join the batch of their size.
            waiting[dealt + more, -len(boards)].append((games, boards))

    deal(np.arange(decks.shape[1]), decks[:0], 0, usual)
    while waiting:
        dealt, _ = stage = min(waiting)
        games, boards = (
            np.concatenate(part, axis=-1) for part in zip(*waiting.pop(stage), strict=True)
        )
        taken = _one_at_random(sets_on(boards), rng)
        has_set, size, deck = taken >= 0, len(boards), len(DECK) - dealt
        yield Step(games, deck, boards, has_set, taken)
        if len(lucky := np.flatnonzero(has_set)):
            left = boards.take(_places_left(size).take(taken[lucky], axis=1) * len(games) + lucky)
            deal(games[lucky], left, dealt, min(deck, max(0, usual - len(left))))
        if deck:
            deal(games[~has_set], boards[:, ~has_set], dealt, EXTRA_CARDS)


def _one_at_random(sets: NDArray[np.bool_], rng: np.random.Generator) -> Places:
    """For each column, one of its true rows, or -1."""
    row, column = np.divmod(np.flatnonzero(sets), sets.shape[1])
    # With random high bits and the row in the low bits, a column's maximum is a fair pick.
    tickets = rng.integers(2**40, size=len(row)) << 16 | row
    highest = np.full(sets.shape[1], -1)
    np.maximum.at(highest, column, tickets)
    return np.where(highest < 0, -1, highest & 0xFFFF)


@cache
def _places_left(size: int) -> Places:
    triples = combinations(range(size), 3)
    return np.array([[at for at in range(size) if at not in t] for t in triples], np.intp).T.copy()
