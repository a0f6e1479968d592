"""Which parts of a hand spell a word. A subset is a number: bit i is set if it holds card i."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tercet.games.lexicon.index import letter_key
from tercet.games.lexicon.vocabulary import Matches, Vocabulary
from tercet.games.quiddler.cards import POINTS, Card, Word

_KEYS = {card: letter_key(card) for card in POINTS}


@cache
def members(size: int) -> NDArray[np.uint64]:
    """A row of zeros and ones for each subset. Times a value for each card, it gives their sums."""
    return (np.arange(2**size)[:, None] >> np.arange(size) & 1).astype(np.uint64)


def sums(values: Sequence[int]) -> NDArray[Any]:
    """For each subset, the sum of its cards' values, modulo 2**64."""
    return members(len(values)) @ np.array(values, np.uint64)


def cards_of(subset: int, hand: Sequence[Card]) -> list[Card]:
    return [card for place, card in enumerate(hand) if subset >> place & 1]


def spelt_by_subsets(hand: Sequence[Card], vocabulary: Vocabulary) -> Matches:
    """Each word that uses all the cards of a subset of two or more. `asked` is that subset."""
    subsets, words, rarity = vocabulary.matching(sums([_KEYS[card] for card in hand]))
    fits = subsets & (subsets - 1) != 0
    # No two kinds of double card share a letter, so they never compete for a place in a word.
    for double in {card for card in hand if len(card) == 2}:
        held = sum(subsets >> place & 1 for place, card in enumerate(hand) if card == double)
        fits &= np.strings.count(words, double.encode()) >= held
    return Matches(subsets[fits], words[fits], rarity[fits])


@lru_cache(4096)
def spellings(letters: str) -> tuple[Word, ...]:
    """Every way to write these letters in cards, those with early double cards first."""
    if not letters:
        return ((),)
    firsts = [card for card in dict.fromkeys((letters[:2], letters[0])) if card in POINTS]
    return tuple((card, *rest) for card in firsts for rest in spellings(letters[len(card) :]))


def spellings_with(letters: str, cards: Sequence[Card]) -> list[Word]:
    """The ways to write these letters with exactly these cards."""
    held = sorted(cards)
    return [word for word in spellings(letters) if sorted(word) == held]
