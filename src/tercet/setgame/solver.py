"""Finding sets."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from tercet.setgame.cards import FEATURES, Card, Group


def alike_or_all_different(values: Sequence[str]) -> bool:
    return len(set(values)) in (1, len(values))


@cache
def third(first: Card, second: Card) -> Card:
    """The one card that makes a set with these two."""
    return "".join(
        a if a == b else feature.letters.replace(a, "").replace(b, "")
        for feature, a, b in zip(FEATURES, first, second, strict=True)
    )


def sets_among(cards: Sequence[Card]) -> Iterator[Group]:
    """Each set once, with its cards in the order given."""
    place = {card: index for index, card in enumerate(cards)}
    for first, second in combinations(cards, 2):
        last = third(first, second)
        if place.get(last, -1) > place[second]:
            yield first, second, last
