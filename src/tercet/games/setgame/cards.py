"""Cards and their features. A card is its code: `2pho` is two purple shaded ovals."""

from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import product
from sys import intern

from tercet.games.engine.errors import Invalid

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

# For the other modes: a fifth feature, or a fourth value of each.
BORDER = Feature("border", "nlt")
OF_FOUR = tuple(each.only(each.letters + more) for each, more in zip(FEATURES, "4ytt", strict=True))

FACE_DOWN = "?"


@cache
def deck_of(features: tuple[Feature, ...]) -> tuple[Card, ...]:
    return tuple(intern("".join(code)) for code in product(*(each.letters for each in features)))


DECK = deck_of(FEATURES)


_ALL_DECKS = frozenset(deck_of(OF_FOUR) + deck_of((*FEATURES, BORDER)))


def parse_card(text: str, deck: Container[Card] = DECK) -> Card:
    card = text.strip().lower()
    if card not in deck:
        parts = ", ".join(f"{feature.name} ({' '.join(feature.letters)})" for feature in FEATURES)
        raise Invalid(
            f"“{text}” is not a card. A code such as 2pho gives {parts}.",
            code="not_a_card",
            text=text,
        )
    return card


def parse_card_of_any_mode(text: str) -> Card:
    return parse_card(text, _ALL_DECKS)


@lru_cache(maxsize=8192)
def kind_of(group: Group) -> Kind:
    features = zip((*FEATURES, BORDER), zip(*group, strict=True), strict=False)
    return tuple(feature.name for feature, values in features if len(set(values)) > 1)


def differences(group: Group) -> int:
    return len(kind_of(group))
