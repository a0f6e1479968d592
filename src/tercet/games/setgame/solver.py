"""What can be claimed (a set, an ultra, a ghost or a four), and how to find each.

A finder gives every group once, with its cards in the order in which they were given.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from sys import intern

from tercet.games.setgame.cards import BORDER, FEATURES, OF_FOUR, Card, Group, deck_of

_OF_THREE = (*FEATURES, BORDER)
_NUMBERS = {card: n for each in (FEATURES, _OF_THREE) for n, card in enumerate(deck_of(each))}


def third(first: Card, second: Card) -> Card:
    """The one card that makes a set with these two."""
    return "".join(
        a if a == b else feature.letters.replace(a, "").replace(b, "")
        for feature, a, b in zip(_OF_THREE, first, second, strict=False)
    )


def sets_among(cards: Sequence[Card]) -> Iterator[Group]:
    """Each card is a byte, so one `translate` gives a card's third with every later card."""
    numbered = bytes(map(_NUMBERS.__getitem__, cards))
    for first, card in enumerate(cards[:-2]):
        later = numbered[first + 1 :]
        thirds = later.translate(_third_numbers(card))
        if thirds.translate(None, delete=later) == thirds:  # No third card is on the board.
            continue
        for second, number in enumerate(thirds):
            if (last := later.find(number)) > second:
                yield card, cards[first + 1 + second], cards[first + 1 + last]


def ultras_among(cards: Sequence[Card]) -> Iterator[Group]:
    """Two pairs with the same third card never overlap, and four cards pair so in only one way."""
    pairs_by_third: defaultdict[Card, list[Group]] = defaultdict(list)
    for first, second in combinations(cards, 2):
        earlier = pairs_by_third[_thirds(first)[second]]
        yield from (tuple(sorted((*pair, first, second), key=cards.index)) for pair in earlier)
        earlier.append((first, second))


def ghosts_among(cards: Sequence[Card]) -> Iterator[Group]:
    """The first three cards and the last three must cancel, modulo 3."""
    triples = list(combinations(range(len(cards)), 3))
    sums = [_sum_of([cards[place] for place in triple]) for triple in triples]
    triples_by_sum = defaultdict(list)
    for triple, total in zip(triples, sums, strict=True):
        triples_by_sum[total].append(triple)
    for front, total in zip(triples, sums, strict=True):
        for back in triples_by_sum[tuple(-value % 3 for value in total)]:
            if back[0] > front[-1]:
                yield tuple(cards[place] for place in front + back)


def fours_among(cards: Sequence[Card]) -> Iterator[Group]:
    """With two bits for each value, four values fit exactly when their exclusive or is zero."""
    bits = [_bits(card) for card in cards]
    place = {each: index for index, each in enumerate(bits)}
    for a, b, c in combinations(range(len(cards)), 3):
        if (d := place.get(bits[a] ^ bits[b] ^ bits[c], -1)) > c:
            yield cards[a], cards[b], cards[c], cards[d]


@cache
def _thirds(first: Card) -> dict[Card, Card]:
    """Interned, as decks are, so that comparing two cards compares only their addresses."""
    return {second: intern(third(first, second)) for second in deck_of(_OF_THREE[: len(first)])}


@cache
def _third_numbers(first: Card) -> bytes:
    """A table for `bytes.translate`, from the second card's number to the third's."""
    return bytes(map(_NUMBERS.__getitem__, _thirds(first).values())).ljust(256)


def _sum_of(cards: Sequence[Card]) -> tuple[int, ...]:
    columns = zip(FEATURES, zip(*cards, strict=True), strict=True)
    return tuple(sum(map(feature.letters.index, values)) % 3 for feature, values in columns)


@cache
def _bits(card: Card) -> int:
    return deck_of(OF_FOUR).index(card)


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
