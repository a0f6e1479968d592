"""Sums over simulated games. Only the sums are kept, so memory does not grow with their number."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from tercet.games.engine.intervals import Estimate, wilson
from tercet.games.setgame.modes import CLASSIC
from tercet.games.setgame.odds.simulator import Cards, play, sets_on, shuffled_decks

SIZES = (12, 15)
BOOKLET_ODDS = {12: 33, 15: 2500}

_BATCH = 10_000


class Odds:
    def __init__(self) -> None:
        self.games = 0
        self._never_extra = 0
        self._fresh: Counter[int] = Counter()
        self._leftover: Counter[int] = Counter()
        # For each size, the products of each game's count of boards and of those with no set.
        self._products = {size: np.zeros((3, 3), np.int64) for size in SIZES}
        self._boards_by_deck: Counter[int] = Counter()
        self._setless_by_deck: Counter[int] = Counter()

    def add(self, decks: Cards, rng: np.random.Generator) -> None:
        games = decks.shape[1]
        counts = {size: np.zeros((2, games), np.int64) for size in SIZES}
        extra = np.zeros(games, np.bool_)
        for step in play(decks, rng):
            size, stuck = len(step.boards), step.games[~step.has_set]
            if size in SIZES:
                counts[size][0, step.games] += 1
                counts[size][1, stuck] += 1
            if size == CLASSIC.board_size:
                self._boards_by_deck[step.deck] += len(step.games)
                self._setless_by_deck[step.deck] += len(stuck)
            if step.deck:
                extra[stuck] = True
            else:
                self._leftover[size] += len(stuck)
        for size in SIZES:
            self._fresh[size] += int((~sets_on(decks[:size]).any(axis=0)).sum())
            with_ones = np.vstack([counts[size], np.ones(games, np.int64)])
            self._products[size] += with_ones @ with_ones.T
        self._never_extra += games - int(extra.sum())
        self.games += games

    def fresh(self, size: int) -> Estimate:
        """The chance of no set among this many cards from a full deck."""
        return self._of_games(self._fresh[size])

    def in_play(self, size: int) -> Estimate:
        """The same over every board of this size. One game's boards are not independent."""
        (nn, nk, boards), (_, kk, setless), _ = self._products[size].tolist()
        if not boards:
            return Estimate(0.0, 0.0, 1.0)
        share = setless / boards
        variance = (kk - 2 * share * nk + share**2 * nn) / boards**2
        as_good_as = share * (1 - share) / variance if variance > 1e-18 else boards
        return wilson(share, as_good_as)

    def by_deck(self) -> dict[int, Estimate]:
        """The chance of no set in twelve cards, by the number still in the deck."""
        boards = sorted(self._boards_by_deck.items(), reverse=True)
        return {deck: wilson(self._setless_by_deck[deck] / n, n) for deck, n in boards}

    @property
    def never_extra(self) -> Estimate:
        return self._of_games(self._never_extra)

    @property
    def leftover(self) -> dict[int, Estimate]:
        return {size: self._of_games(n) for size, n in sorted(self._leftover.items()) if n}

    def _of_games(self, count: int) -> Estimate:
        return wilson(count / self.games, self.games)


def simulate(games: int, seed: str, played: Callable[[int], None] = lambda _: None) -> Odds:
    odds, rng = Odds(), np.random.default_rng([*seed.encode(), len(seed)])
    while batch := min(_BATCH, games - odds.games):
        odds.add(shuffled_decks(batch, rng), rng)
        played(batch)
    return odds
