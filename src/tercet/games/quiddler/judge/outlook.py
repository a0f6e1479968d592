"""What a hand could lay down after each card that it might draw, all worked out at once.

As in `search.py`, a subset of the hand is a number. Arrays have a row for each of `KINDS`.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tercet.games.lexicon.vocabulary import Vocabulary, letter_key
from tercet.games.quiddler.cards import FEWEST_CARDS_IN_A_WORD, POINTS, Card, points
from tercet.games.quiddler.search import members, spelt_by_subsets, sums

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]

KINDS = tuple(POINTS)
KIND_POINTS = np.array([POINTS[card] for card in KINDS], np.float32)
_KIND_LETTERS = np.array([len(card) for card in KINDS])
_KIND_KEYS = np.array([letter_key(card) for card in KINDS], np.uint64)


class Finishes(NamedTuple):
    """For each card drawn, the best score with its bonuses."""

    last_turn: Floats
    going_out: Floats  # Minus infinity where there is no way out.
    points: Floats  # Of all the cards, the drawn one too.


class Outlook:
    def __init__(
        self, hand: Sequence[Card], vocabulary: Vocabulary, bonuses: Floats, *, floor: bool
    ) -> None:
        """`bonuses[words, longest]` is what the bonuses are worth to such a lay-down."""
        self._hand, self._floor = hand, floor
        values = [POINTS[card] for card in hand]
        self._points = sums(values).astype(np.float32)
        self._dearest = (members(len(hand)) * np.array(values)).max(axis=1).astype(np.float32)
        letters = sums([len(card) for card in hand]).astype(np.intp)
        laid, count, longest = _lay_downs(hand, vocabulary, letters)

        # The best bonuses for laying exactly each subset, without the drawn card and with it.
        self._without = np.full(len(letters), -np.inf, np.float32)
        np.maximum.at(self._without, laid, bonuses[count, longest])
        self._with = np.full((len(KINDS), len(letters)), -np.inf, np.float32)
        for kind, words in enumerate(_words_with_each_kind(hand, vocabulary)):
            word, rest = _disjoint(words, laid)
            length = np.maximum(letters[words][word] + _KIND_LETTERS[kind], longest[rest])
            worth = bonuses[count[rest] + 1, length]
            np.maximum.at(self._with[kind], words[word] | laid[rest], worth)

    def after_drawing(self, discarded: Card | None = None) -> Finishes:
        """For the whole hand, or for what is kept after this discard."""
        everything = len(self._points) - 1
        kept = everything ^ (1 << self._hand.index(discarded)) if discarded else everything
        laid = np.flatnonzero(np.arange(everything + 1) & ~kept == 0)
        left, drawn = kept ^ laid, KIND_POINTS[:, None]
        score, dearest = self._points[laid] - self._points[left], self._dearest[left]

        # The dearest card left over is discarded, so one must be left over.
        using = self._floored(score + dearest + drawn) + self._with[:, laid]
        using[:, left == 0] = -np.inf
        spare = self._floored(score + np.maximum(dearest - drawn, 0)) + self._without[laid]
        ways_out = np.hstack([using[:, np.bitwise_count(left) == 1], spare[:, left == 0]])
        return Finishes(
            last_turn=np.maximum(using, spare).max(axis=1),
            going_out=ways_out.max(axis=1),
            points=points(self._hand) - (POINTS[discarded] if discarded else 0) + KIND_POINTS,
        )

    def _floored(self, scores: Floats) -> Floats:
        return np.maximum(scores, 0) if self._floor else scores


def _lay_downs(
    hand: Sequence[Card], vocabulary: Vocabulary, letters: Integers
) -> tuple[Integers, Integers, Integers]:
    """Each subset and number of words that can be laid, with the longest word that it can have."""
    words = np.unique(spelt_by_subsets(hand, vocabulary).asked)
    longest = np.full((len(hand) // FEWEST_CARDS_IN_A_WORD + 1, len(letters)), -1)
    longest[0, 0] = 0
    for fewer, more in pairwise(longest):
        laid = np.flatnonzero(fewer >= 0)
        word, rest = _disjoint(words, laid)
        length = np.maximum(letters[words[word]], fewer[laid[rest]])
        np.maximum.at(more, words[word] | laid[rest], length)
    count, laid = np.nonzero(longest >= 0)
    return laid, count, longest[count, laid]


def _words_with_each_kind(hand: Sequence[Card], vocabulary: Vocabulary) -> list[Integers]:
    """For each kind of card, the subsets that spell a word together with it."""
    keys = _KIND_KEYS[:, None] + sums([letter_key(card) for card in hand])
    asked, words, _ = vocabulary.matching(keys.ravel())
    kinds, subsets = np.divmod(asked, keys.shape[1])
    fits = subsets != 0
    for kind, double in enumerate(KINDS):
        if len(double) == 2:
            places = sum(1 << place for place, card in enumerate(hand) if card == double)
            held = np.bitwise_count(subsets & places) + (kinds == kind)
            some = np.flatnonzero(held)
            fits[some] &= np.strings.count(words[some], double.encode()) >= held[some]
    spelt = np.zeros(keys.shape, np.bool_)
    spelt[kinds[fits], subsets[fits]] = True
    return [np.flatnonzero(row) for row in spelt]


def _disjoint(these: Integers, those: Integers) -> tuple[Integers, Integers]:
    """The places of each pair of subsets that share no card."""
    shared = these.astype(np.uint16)[:, None] & those.astype(np.uint16)
    return np.divmod(np.flatnonzero(shared == 0), max(len(those), 1))
