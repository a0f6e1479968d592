"""Cards and their features. A card is its code: `2pho` is two purple shaded ovals."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

Card = str
Group = tuple[Card, ...]
Kind = tuple[str, ...]
"""The names of the features in which a set's cards differ."""


@dataclass(frozen=True, slots=True)
class Feature:
    name: str
    letters: str

    def only(self, letters: str) -> "Feature":
        return replace(self, letters=letters)


NUMBER = Feature("number", "123")
COLOUR = Feature("colour", "rgp")
SHADING = Feature("shading", "fhe")
SHAPE = Feature("shape", "ods")

FEATURES = (NUMBER, COLOUR, SHADING, SHAPE)


def deck_of(features: tuple[Feature, ...]) -> tuple[Card, ...]:
    return tuple(map("".join, product(*(feature.letters for feature in features))))


DECK = deck_of(FEATURES)


def parse_card(text: str) -> Card:
    card = text.strip().lower()
    if card not in DECK:
        parts = ", ".join(f"{feature.name} ({' '.join(feature.letters)})" for feature in FEATURES)
        raise ValueError(f"“{text}” is not a card. A code such as 2pho gives {parts}.")
    return card


@lru_cache(maxsize=8192)
def kind_of(group: Group) -> Kind:
    features = zip(FEATURES, zip(*group, strict=True), strict=True)
    return tuple(feature.name for feature, values in features if len(set(values)) > 1)


def differences(group: Group) -> int:
    return len(kind_of(group))
