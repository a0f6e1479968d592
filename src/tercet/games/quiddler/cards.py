"""The 118 cards. A card is its letters, such as `a` or `qu`, and a word is its cards in order."""

from collections import Counter
from collections.abc import Iterable

from tercet.games.engine.errors import Invalid

Card = str
Word = tuple[Card, ...]

FEWEST_CARDS_IN_A_WORD = 2

# fmt: off
_COPIES_AND_POINTS = {
    "a": (10, 2), "b": (2, 8), "c": (2, 8), "d": (4, 5), "e": (12, 2), "f": (2, 6), "g": (4, 6),
    "h": (2, 7), "i": (8, 2), "j": (2, 13), "k": (2, 8), "l": (4, 3), "m": (2, 5), "n": (6, 5),
    "o": (8, 2), "p": (2, 6), "q": (2, 15), "r": (6, 5), "s": (4, 3), "t": (6, 3), "u": (6, 4),
    "v": (2, 11), "w": (2, 10), "x": (2, 12), "y": (4, 4), "z": (2, 14),
    "cl": (2, 10), "er": (2, 7), "in": (2, 7), "qu": (2, 9), "th": (2, 9),
}
# fmt: on

POINTS = {card: points for card, (_, points) in _COPIES_AND_POINTS.items()}
DECK = tuple(card for card, (copies, _) in _COPIES_AND_POINTS.items() for _ in range(copies))


def points(cards: Iterable[Card]) -> int:
    return sum(POINTS[card] for card in cards)


def dearest_first(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (-POINTS[card], card)))


def letters(word: Iterable[Card]) -> str:
    return "".join(word)


def without(cards: Iterable[Card], taken: Iterable[Card]) -> tuple[Card, ...]:
    """Removes one copy of each taken card, and keeps the order of the rest."""
    to_take, kept = Counter(taken), []
    for card in cards:
        if to_take[card]:
            to_take[card] -= 1
        else:
            kept.append(card)
    return tuple(kept)


def parse_card(text: str) -> Card:
    card = text.strip().lower()
    if card not in POINTS:
        raise Invalid(
            f"“{text}” is not a card. A card is one letter, or cl, er, in, qu or th.",
            code="not_a_card",
            text=text,
        )
    return card
