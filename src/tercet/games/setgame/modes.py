"""The modes, which are data, and where each lays its cards."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, product
from typing import Literal

from tercet.games.setgame.cards import BORDER, FEATURES, OF_FOUR, Card, Feature, Group, deck_of
from tercet.games.setgame.solver import FOUR, GHOST, SET, ULTRA, Pattern


@dataclass(frozen=True)
class Mode:
    title: str
    features: tuple[Feature, ...] = FEATURES
    pattern: Pattern = SET
    board_size: int = 12
    chain: int = 0
    """How many cards of the previous group each group uses."""
    cards_stay: bool = False
    rearranged: bool = False
    face_down: bool = False

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return deck_of(self.features)

    @cached_property
    def cards(self) -> frozenset[Card]:
        return frozenset(self.deck)

    def broken_features(self, cards: Group) -> tuple[str, ...]:
        """The features that do not fit, in the arrangement of the cards that has the fewest."""
        return min(map(self._broken_as_arranged, self.pattern.arrangements(cards)), key=len)

    def groups(
        self, board: Iterable[Card | None], previous: Group = (), found: Collection[Group] = ()
    ) -> Iterator[Group]:
        """The groups that can be claimed, given a chain's `previous` or a puzzle's `found`."""
        groups = self.pattern.find([*previous, *filter(None, board)])
        if previous:
            return (each for each in groups if len(set(previous) & set(each)) == self.chain)
        if found:
            gone = set(map(frozenset, found))
            return (each for each in groups if frozenset(each) not in gone)
        return groups

    def _broken_as_arranged(self, cards: Group) -> tuple[str, ...]:
        features = zip(self._fitting.items(), zip(*cards, strict=True), strict=True)
        return tuple([name for (name, fitting), values in features if values not in fitting])

    @cached_property
    def _fitting(self) -> dict[str, set[tuple[str, ...]]]:
        """For each feature's name, every row of values that fits the pattern."""
        return {
            feature.name: {
                values
                for values in product(feature.letters, repeat=self.pattern.size)
                if self.pattern.fit([feature.letters.index(value) for value in values])
            }
            for feature in self.features
        }


def _solid(features: tuple[Feature, ...]) -> tuple[Feature, ...]:
    return tuple(each.only("f") if each.name == "shading" else each for each in features)


CLASSIC = Mode("Full deck")
_ULTRA9 = Mode("Ultra 9", pattern=ULTRA, board_size=9)
_FOUR_EASY = Mode("Easy four", _solid(OF_FOUR), FOUR, board_size=11)

ModeName = Literal[
    "classic",
    "easy",
    "chain",
    "ultra",
    "ultra9",
    "ultra-chain",
    "mega",
    "ghost",
    "four",
    "four-easy",
    "four-easy-chain",
    "puzzle",
    "ultra9-puzzle",
    "four-easy-puzzle",
    "shuffle",
    "memory",
]

MODES: dict[ModeName, Mode] = {
    "classic": CLASSIC,
    "easy": Mode("Easy start", _solid(FEATURES)),
    "chain": Mode("Chain", chain=1),
    "ultra": Mode("Ultra", pattern=ULTRA),
    "ultra9": _ULTRA9,
    "ultra-chain": Mode("Ultra chain", pattern=ULTRA, chain=2),
    "mega": Mode("Mega", (*FEATURES, BORDER), board_size=16),
    "ghost": Mode("Ghost", pattern=GHOST, board_size=10),
    "four": Mode("Four", OF_FOUR, FOUR, board_size=15),
    "four-easy": _FOUR_EASY,
    "four-easy-chain": replace(_FOUR_EASY, title="Easy four chain", chain=2),
    "puzzle": Mode("Puzzle", cards_stay=True),
    "ultra9-puzzle": replace(_ULTRA9, title="Ultra 9 puzzle", cards_stay=True),
    "four-easy-puzzle": replace(_FOUR_EASY, title="Easy four puzzle", cards_stay=True),
    "shuffle": Mode("Shuffle", rearranged=True),
    "memory": Mode("Memory", board_size=21, face_down=True),
}


# Where cards lie. Players remember places, so a card moves only when it must.


Board = tuple[Card | None, ...]

EXTRA_CARDS = 3


def cards_on(board: Board) -> list[Card]:
    return list(filter(None, board))


def without(board: Board, cards: Sequence[Card]) -> Board:
    return tuple([None if card in cards else card for card in board])


def refilled(board: Board, deck: Sequence[Card], usual_size: int) -> Board:
    """Gaps filled by extra cards sliding in, or else from the deck, while it lasts."""
    size = max(usual_size, len(cards_on(board)))
    places = board[:size] + (None,) * (size - len(board))
    fillers = chain(cards_on(board[size:]), deck)
    return tuple([card or next(fillers, None) for card in places])


def extended(board: Board, deck: Sequence[Card]) -> Board:
    return (*board, *deck[:EXTRA_CARDS])


def with_a_group(deck: Sequence[Card], mode: Mode) -> Board | None:
    """A board from the top of the deck, with later cards swapped in if it would hold no group."""
    for reach in range(mode.board_size, len(deck) + 1):
        if group := next(mode.groups(deck[:reach]), None):
            others = [card for card in deck if card not in group][: mode.board_size - len(group)]
            return tuple(card for card in deck if card in group or card in others)
    return None
