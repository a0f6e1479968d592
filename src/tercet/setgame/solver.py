"""Finding sets."""

from collections.abc import Iterator, Sequence
from functools import cache

from tercet.setgame.cards import DECK, FEATURES, Card, Group


def alike_or_all_different(values: Sequence[str]) -> bool:
    return len(set(values)) in (1, len(values))


def third(first: Card, second: Card) -> Card:
    """The one card that makes a set with these two."""
    return "".join(
        a if a == b else feature.letters.replace(a, "").replace(b, "")
        for feature, a, b in zip(FEATURES, first, second, strict=True)
    )


def sets_among(cards: Sequence[Card]) -> Iterator[Group]:
    """Each set once, with its cards in the order given."""
    place = {card: index for index, card in enumerate(cards)}
    for index, first in enumerate(cards[:-2]):
        thirds = _thirds(first)
        for second in cards[index + 1 : -1]:
            if (last := thirds[second]) in place and place[last] > place[second]:
                yield first, second, last


@cache
def _thirds(first: Card) -> dict[Card, Card]:
    return {second: third(first, second) for second in DECK}
