"""How often a board has no set, from whole games played in NumPy batches.

Only sums are kept, so memory does not grow with the games.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import ceil

import numpy as np
from numpy.typing import NDArray

from tercet.games.engine.chance import Estimate, wilson
from tercet.games.setgame.cards import DECK
from tercet.games.setgame.modes import CLASSIC, EXTRA_CARDS
from tercet.games.setgame.solver import third

# Many games at once. A card is its place in the deck, and a board is a column of an array. Games
# that have dealt as many cards and have as many on the board take their next step together.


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


_TOP, _BOTTOM = 60, 270
_INK, _GRID, _TEAL, _RED = "#1f2a2b", "#d9d0bc", "#14625b", "#b42d12"


def plot(odds: Odds) -> str:
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 860 330" role="img" '
            f'font-family="sans-serif" font-size="13" fill="{_INK}">',
            f"<title>The odds of SET, from {odds.games:,} games</title>",
            '<rect width="860" height="330" fill="#fffdf7"/>',
            *_through_a_game(odds, 60, 500),
            *_leftovers(odds, 580, 840),
            "</svg>\n",
        ]
    )


def _through_a_game(odds: Odds, left: int, right: int) -> Iterator[str]:
    chances = odds.by_deck()
    ceiling, fullest = ceil(25 * max(each.high for each in chances.values())) / 25, max(chances)

    def x(deck: int) -> float:
        return right - (right - left) * deck / fullest

    def points(edge: str) -> list[str]:
        return [f"{x(d):.1f},{_y(getattr(each, edge), ceiling):.1f}" for d, each in chances.items()]

    yield from _axes("Twelve cards hold no set", "Cards in the deck", left, right, ceiling)
    band = " ".join(points("low") + points("high")[::-1])
    yield f'<polygon points="{band}" fill="{_TEAL}" opacity="0.25"/>'
    line = " ".join(points("share"))
    yield f'<polyline points="{line}" fill="none" stroke="{_TEAL}" stroke-width="2.5"/>'
    booklet = _y(1 / (BOOKLET_ODDS[12] + 1), ceiling)
    yield f'<path d="M{left} {booklet:.1f}H{right}" stroke="{_RED}" stroke-dasharray="6 4"/>'
    yield _text(right, booklet + 17, f"the booklet’s {BOOKLET_ODDS[12]}:1", "end", _RED)
    yield from (_text(x(deck), _BOTTOM + 18, str(deck)) for deck in (fullest, 60, 45, 30, 15, 0))


def _leftovers(odds: Odds, left: int, right: int) -> Iterator[str]:
    shares = {size: each.share for size, each in odds.leftover.items()}
    sizes = range(0, max(shares) + 1, 3)
    ceiling, width = ceil(5 * max(shares.values()) + 0.25) / 5, (right - left) / len(sizes)
    yield from _axes("Left at the end", "Cards", left, right, ceiling)
    for place, size in enumerate(sizes):
        x, y = left + (place + 0.5) * width, _y(shares.get(size, 0), ceiling)
        yield f'<path d="M{x:.1f} {_BOTTOM}V{y:.1f}" stroke="{_TEAL}" stroke-width="28"/>'
        yield _text(x, y - 6, f"{shares.get(size, 0):.1%}")
        yield _text(x, _BOTTOM + 18, str(size))


def _axes(title: str, across: str, left: int, right: int, ceiling: float) -> Iterator[str]:
    yield f'<text x="{left}" y="32" font-size="17" font-weight="bold">{title}</text>'
    yield _text((left + right) / 2, _BOTTOM + 42, across)
    for share in (ceiling * quarter / 4 for quarter in range(5)):
        yield f'<path d="M{left} {_y(share, ceiling):.1f}H{right}" stroke="{_GRID}"/>'
        yield _text(left - 8, _y(share, ceiling) + 4, f"{share:.0%}", "end")


def _y(share: float, ceiling: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * share / ceiling


def _text(x: float, y: float, text: str, anchor: str = "middle", fill: str = _INK) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{fill}">{text}</text>'
