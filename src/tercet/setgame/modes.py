"""Modes are data: which cards are in the deck, what makes a group, how many lie face up."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tercet.setgame.cards import (
    COLOUR,
    FEATURES,
    NUMBER,
    SHADING,
    SHAPE,
    Card,
    Feature,
    Group,
    deck_of,
)
from tercet.setgame.solver import alike_or_all_different, sets_among


@dataclass(frozen=True, slots=True)
class Pattern:
    """What is claimed: `size` cards on which the values of every feature `fit`."""

    size: int
    fit: Callable[[Sequence[str]], bool]
    find: Callable[[Sequence[Card]], Iterator[Group]]


@dataclass(frozen=True, slots=True)
class Mode:
    features: tuple[Feature, ...]
    pattern: Pattern
    board_size: int

    @property
    def deck(self) -> tuple[Card, ...]:
        return deck_of(self.features)

    def broken_features(self, cards: Group) -> tuple[str, ...]:
        return tuple(
            feature.name
            for feature, values in zip(self.features, zip(*cards, strict=True), strict=True)
            if not self.pattern.fit(values)
        )

    def groups(self, board: Iterable[Card | None]) -> Iterator[Group]:
        return self.pattern.find([card for card in board if card])


SET = Pattern(size=3, fit=alike_or_all_different, find=sets_among)

CLASSIC = Mode(FEATURES, SET, board_size=12)
EASY = replace(CLASSIC, features=(NUMBER, COLOUR, SHADING.only("f"), SHAPE))

ModeName = Literal["classic", "easy"]
MODES: dict[ModeName, Mode] = {"classic": CLASSIC, "easy": EASY}
