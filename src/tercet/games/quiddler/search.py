"""Which parts of a hand spell a word, and every way to fill part of a hand with words.

A subset is a number: bit i is set if it has card i.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from tercet.games.lexicon.arrays import np
from tercet.games.lexicon.vocabulary import Matches, Vocabulary, letter_key
from tercet.games.quiddler.cards import FEWEST_CARDS_IN_A_WORD, POINTS, Card, Word

if TYPE_CHECKING:
    from numpy.typing import NDArray

_KEYS = {card: letter_key(card) for card in POINTS}


@cache
def members(size: int) -> NDArray[np.uint64]:
    """A 0/1 row for each subset. Multiplied by the cards' values, it gives each subset's sum."""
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


# Every way to fill part of a hand with words, all at once. A state is a subset of the hand and the
# number of words that fill it. A set of states is one big integer, in which a state is the bit
# `words * 2**cards + subset`. So laying a word after every state that leaves room for it is one
# AND and one shift. Where the number of words does not matter it stays at zero, which keeps the
# integers short.


States = int
NOTHING_LAID: States = 1

Play = tuple[int, bytes]  # A subset, and the most familiar word that it spells.


class Search:
    def __init__(
        self, hand: Sequence[Card], vocabulary: Vocabulary, *, count_words: bool = False
    ) -> None:
        self._hand, self._subsets = hand, 1 << len(hand)
        self._counts = len(hand) // FEWEST_CARDS_IN_A_WORD + 1 if count_words else 1
        self._one_word = self._subsets if count_words else 0
        self._room_for = _room_for(len(hand), self._counts)
        self.plays = _plays(hand, vocabulary)
        # The states reachable with the first 0, 1, 2… plays. No play can be used twice, so one
        # pass finds every combination.
        self._reached_with = [reached := NOTHING_LAID]
        for subset, _ in self.plays:
            reached |= (reached & self._room_for[subset]) << (self._one_word + subset)
            self._reached_with.append(reached)
        self.reached: States = reached

    def including(self, play: Play) -> States:
        """The reachable states that use this play."""
        subset, _ = play
        return (self.reached & self._room_for[subset]) << (self._one_word + subset)

    def table(self, states: States) -> NDArray[np.bool_]:
        """The states as an array, by number of words and subset."""
        size = self._counts * self._subsets
        packed = np.frombuffer(states.to_bytes(size // 8 + 1, "little"), np.uint8)
        bits = np.unpackbits(packed, count=size, bitorder="little")
        return bits.view(np.bool_).reshape(self._counts, self._subsets)

    def states(self, table: NDArray[np.bool_], fewest_words: int = 0) -> States:
        """The reverse of `table`, for the rows from `fewest_words` on."""
        return _bits(table) << (fewest_words * self._subsets)

    def words_to(self, goals: States, including: Play | None = None) -> list[Word]:
        """Words that reach one of these states. The rarest is as familiar as possible."""
        words = []
        while play := including or self._rarest_needed(goals):
            subset, letters = play
            words.append(spellings_with(letters.decode(), cards_of(subset, self._hand))[0])
            goals = goals >> (self._one_word + subset) & self._room_for[subset]
            including = None
        return words

    def _rarest_needed(self, goals: States) -> Play | None:
        needed = bisect_left(self._reached_with, True, key=lambda reached: reached & goals != 0)
        return self.plays[needed - 1] if needed else None


def _plays(hand: Sequence[Card], vocabulary: Vocabulary) -> list[Play]:
    """Sorted by familiarity, and then longest first."""
    subsets, words, rarity = spelt_by_subsets(hand, vocabulary)
    firsts = np.flatnonzero(np.diff(subsets, prepend=0))
    order = firsts[np.lexsort((-np.bitwise_count(subsets[firsts]).astype(int), rarity[firsts]))]
    return list(zip(subsets[order].tolist(), words[order].tolist(), strict=True))


@cache
def _room_for(cards: int, counts: int) -> list[States]:
    """For each subset, the states that use none of its cards."""
    states = np.arange(counts * 2**cards)
    room = [(1 << len(states)) - 1]
    for place in range(cards):
        card_is_free = _bits(states >> place & 1 == 0)
        room += [free & card_is_free for free in room]
    return room


def _bits(flags: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
