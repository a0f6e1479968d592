"""What a hand could lay down after each card that it might draw, all worked out at once.

As in `search.py`, a subset of the hand is a number. Arrays have a row for each of `KINDS`.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from tercet.games.lexicon.arrays import np
from tercet.games.lexicon.vocabulary import Vocabulary, letter_key
from tercet.games.quiddler.cards import FEWEST_CARDS_IN_A_WORD, POINTS, Card, without
from tercet.games.quiddler.search import members, spelt_by_subsets, sums

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Floats = NDArray[np.floating[Any]]
    Integers = NDArray[np.integer[Any]]

KINDS = tuple(POINTS)


class Kinds(NamedTuple):
    points: Floats
    letters: Integers
    bits: NDArray[np.uint32]
    keys: NDArray[np.uint64]


@cache
def each_kind() -> Kinds:
    return Kinds(
        np.array([POINTS[card] for card in KINDS], np.float32),
        np.array([len(card) for card in KINDS]),
        2 ** np.arange(len(KINDS), dtype=np.uint32),
        np.array([letter_key(card) for card in KINDS], np.uint64),
    )


class Finishes(NamedTuple):
    """For each card drawn, the best score with its bonuses."""

    last_turn: Floats
    going_out: Floats  # Minus infinity where there is no way out.
    kept: tuple[Card, ...]


class Outlook:
    def __init__(
        self, hand: Sequence[Card], vocabulary: Vocabulary, bonuses: Floats, *, floor: bool
    ) -> None:
        """`bonuses[words, longest]` is what the bonuses are worth to such a lay-down."""
        self._hand, self._vocabulary, self._bonuses, self._floor = hand, vocabulary, bonuses, floor
        values = [POINTS[card] for card in hand]
        self._points = sums(values).astype(np.float32)
        self._letters = sums([len(card) for card in hand]).astype(np.intp)
        self._dearest = (members(len(hand)) * np.array(values)).max(axis=1).astype(np.float32)

    def now(self, discarded: Card, *, going_out: bool) -> float:
        """The best score with its bonuses, after this discard."""
        laid, left = self._parts(discarded)
        scores = self._floored(self._points[laid] - self._points[left]) + self._bonus[laid]
        return float(scores[left == 0].max() if going_out else scores.max())

    def after_drawing(self, discarded: Card | None = None) -> Finishes:
        """For the whole hand, or for what is kept after this discard."""
        laid, left = self._parts(discarded)
        score, dearest = self._points[laid] - self._points[left], self._dearest[left]
        drawn = each_kind().points[:, None]
        # The dearest card left over is discarded, so one must be left over.
        using = self._floored(score + dearest + drawn) + self._bonus_with_drawn[:, laid]
        using[:, left == 0] = -np.inf
        spare = self._floored(score + np.maximum(dearest - drawn, 0)) + self._bonus[laid]
        ways_out = np.hstack([using[:, np.bitwise_count(left) == 1], spare[:, left == 0]])
        return Finishes(
            last_turn=np.maximum(using, spare).max(axis=1),
            going_out=ways_out.max(axis=1),
            kept=without(self._hand, [discarded] if discarded else []),
        )

    def _parts(self, discarded: Card | None) -> tuple[Integers, Integers]:
        """Each subset of the cards kept, and the rest of those cards."""
        subsets = np.arange(len(self._points))
        kept = subsets[-1] ^ (1 << self._hand.index(discarded) if discarded else 0)
        laid = subsets[subsets & ~kept == 0]
        return laid, kept ^ laid

    def _floored(self, scores: Floats) -> Floats:
        return np.maximum(scores, 0) if self._floor else scores

    @cached_property
    def _lay_downs(self) -> tuple[Integers, Integers, Integers]:
        """Each subset and number of words that can be laid, and the longest word it can have."""
        words = np.unique(spelt_by_subsets(self._hand, self._vocabulary).asked)
        longest = np.full((len(self._hand) // FEWEST_CARDS_IN_A_WORD + 1, len(self._points)), -1)
        longest[0, 0] = 0
        for fewer, more in pairwise(longest):
            laid = np.flatnonzero(fewer >= 0)
            word, rest = _disjoint(words, laid)
            length = np.maximum(self._letters[words][word], fewer[laid][rest])
            np.maximum.at(more, words[word] | laid[rest], length)
        count, laid = np.nonzero(longest >= 0)
        return laid, count, longest[count, laid]

    @cached_property
    def _bonus(self) -> Floats:
        """The best bonuses for laying exactly each subset. Minus infinity if it cannot be laid."""
        laid, count, longest = self._lay_downs
        best = np.full(len(self._points), -np.inf, np.float32)
        np.maximum.at(best, laid, self._bonuses[count, longest])
        return best

    @cached_property
    def _bonus_with_drawn(self) -> Floats:
        """The same for each subset and drawn card: one word has that card, and the rest do not."""
        laid, count, longest = self._lay_downs
        completing, subsets = _completing(self._hand, self._vocabulary), len(self._points)
        # The drawn cards that give each number of words, longest word and subset, as bits.
        lengths = self._letters[-1] + 3
        drawn = np.zeros((count.max() + 2) * lengths * subsets, np.uint32)
        for letters in (1, 2):
            kinds = completing & each_kind().bits[letters == each_kind().letters].sum(
                dtype=np.uint32
            )
            words = np.flatnonzero(kinds)
            word, rest = _disjoint(words, laid)
            length = np.maximum((self._letters[words] + letters)[word], longest[rest])
            places = ((count + 1) * lengths * subsets + laid)[rest] + length * subsets + words[word]
            np.bitwise_or.at(drawn, places, kinds[words][word])
        places = np.flatnonzero(drawn != 0)
        count, longest, laid = np.unravel_index(places, (count.max() + 2, lengths, subsets))
        place, kind = _where(drawn[places, None] & each_kind().bits != 0)
        best = np.full(len(KINDS) * subsets, -np.inf, np.float32)
        np.maximum.at(best, kind * subsets + laid[place], self._bonuses[count, longest][place])
        return best.reshape(len(KINDS), subsets)


def _completing(hand: Sequence[Card], vocabulary: Vocabulary) -> NDArray[np.uint32]:
    """For each subset, the kinds of card with which it spells a word, as bits."""
    keys = each_kind().keys[:, None] + sums([letter_key(card) for card in hand])
    asked, words, _ = vocabulary.matching(keys.ravel())
    kinds, subsets = np.divmod(asked, keys.shape[1])
    fits = subsets != 0
    for kind in np.flatnonzero(each_kind().letters == 2):
        double = KINDS[kind]
        places = sum(1 << place for place, card in enumerate(hand) if card == double)
        held = np.bitwise_count(subsets & places) + (kinds == kind)
        some = np.flatnonzero(held)
        fits[some] &= np.strings.count(words[some], double.encode()) >= held[some]
    completing = np.zeros(keys.shape[1], np.uint32)
    np.bitwise_or.at(completing, subsets[fits], each_kind().bits[kinds[fits]])
    return completing


def _disjoint(these: Integers, those: Integers) -> tuple[Integers, Integers]:
    """The places of each pair of subsets that share no card."""
    return _where(these.astype(np.uint16)[:, None] & those.astype(np.uint16) == 0)


def _where(table: NDArray[np.bool_]) -> tuple[Integers, Integers]:
    """Like `np.nonzero`, which is slower on two dimensions."""
    places = np.flatnonzero(table)
    rows = places // table.shape[1]
    return rows, places - rows * table.shape[1]
