"""The best that a hand can do, exactly. No answer depends on the order of the cards."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tercet.games.engine.errors import Invalid
from tercet.games.lexicon.arrays import np
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler.cards import POINTS, Card, Word, letters, points, without
from tercet.games.quiddler.search import (
    Play,
    Search,
    States,
    cards_of,
    spellings_with,
    spelt_by_subsets,
    sums,
)

if TYPE_CHECKING:
    from numpy.typing import NDArray

MOST_CARDS = 11

_IMPOSSIBLE = -1


@dataclass(frozen=True)
class LayDown:
    words: tuple[Word, ...]
    unused: tuple[Card, ...]
    discard: Card | None

    @property
    def score(self) -> int:
        """Used minus unused, without bonus or floor."""
        return sum(map(points, self.words)) - points(self.unused)

    @property
    def longest(self) -> int:
        """In letters."""
        return max((len(letters(word)) for word in self.words), default=0)


def best_lay_down(
    hand: Sequence[Card], vocabulary: Vocabulary, *, discard: bool = False
) -> LayDown:
    """The highest score. Among equals, one that goes out, and then the most familiar words."""
    cards = _cheapest_first(hand, discard)
    search, merits = Search(cards, vocabulary), _merits(cards, discard)
    goals = _best_states(search, merits)
    return _lay_down(cards, search.words_to(goals), discard)


def going_out(hand: Sequence[Card], vocabulary: Vocabulary) -> LayDown | None:
    """The best way to use all the cards but a discard. Keeping some back may score more."""
    if len(hand) < 2:
        return None
    cards = _cheapest_first(hand, discard=True)
    search, merits = Search(cards, vocabulary), _merits(cards, discard=True)
    goals = _best_states(search, np.where(merits % 2, merits, _IMPOSSIBLE))
    return _lay_down(cards, search.words_to(goals), discard=True) if goals else None


def alternatives(
    hand: Sequence[Card], vocabulary: Vocabulary, *, discard: bool = False
) -> list[LayDown]:
    """One lay-down for each unbeaten mix of score, number of words and longest word, best first."""
    cards = _cheapest_first(hand, discard)
    search, merits = Search(cards, vocabulary, count_words=True), _merits(cards, discard)
    by_length: defaultdict[int, list[Play]] = defaultdict(list)
    for subset, word in search.plays:
        by_length[len(word)].append((subset, word))

    found = []
    # For each number of words, the best value found with a longer longest word.
    to_beat = defaultdict[int, int](lambda: _IMPOSSIBLE)
    for length in sorted(by_length, reverse=True):
        states = 0
        for play in by_length[length]:
            states |= search.including(play)
        table = np.where(search.table(states), merits, _IMPOSSIBLE)
        rival = _IMPOSSIBLE
        for count, merit in reversed(list(enumerate(table.max(axis=1).tolist()))):
            rival = max(rival, to_beat[count])
            if merit // 2 > rival // 2:
                goals = search.states(table[count] == merit, count)
                longest = next(p for p in by_length[length] if search.including(p) & goals)
                found.append(_lay_down(cards, search.words_to(goals, longest), discard))
                rival = to_beat[count] = merit
    # Any word scores more than none, so an empty lay-down is offered only if there is no word.
    found.sort(key=lambda lay_down: (-lay_down.score, bool(lay_down.unused)))
    return found or [_lay_down(cards, [], discard)]


def words_in(hand: Sequence[Card], vocabulary: Vocabulary) -> list[Word]:
    """Every way to spell one word from these cards, each once."""
    cards = _cheapest_first(hand, discard=False)
    subsets, words, _ = spelt_by_subsets(cards, vocabulary)
    doubles = sum(1 << place for place, card in enumerate(cards) if len(card) == 2)
    found: list[Word] = []
    for subset, word in zip(subsets.tolist(), words.tolist(), strict=True):
        if subset & doubles:
            found += spellings_with(word.decode(), cards_of(subset, cards))
        else:
            found.append(tuple(word.decode()))
    return list(dict.fromkeys(found))


def _cheapest_first(hand: Sequence[Card], discard: bool) -> list[Card]:
    if len(hand) > MOST_CARDS:
        raise Invalid(
            f"A hand has at most {MOST_CARDS} cards, and this one has {len(hand)}.",
            code="hand_too_large",
            count=MOST_CARDS,
        )
    if discard and not hand:
        raise Invalid("An empty hand has no card to discard.", code="hand_empty")
    return sorted(hand, key=lambda card: (POINTS[card], card))


def _merits(cards: Sequence[Card], discard: bool) -> NDArray[np.int16]:
    """For each subset, twice what laying it gains over laying nothing, plus one if it goes out."""
    values = [POINTS[card] for card in cards]
    gains: NDArray[np.int16] = 2 * sums(values).astype(np.int16)
    if not discard:
        return 2 * gains  # No tie-break is needed: going out always scores the most.
    # A subset's dearest card is its highest bit. Reversing the array indexes it by complement.
    dearest = np.repeat(np.array([0, *values], np.int16), [1, *(2 ** np.arange(len(cards)))])
    merits = 2 * (gains + dearest[::-1])
    merits[-1 - 2 ** np.arange(len(cards))] += 1
    merits[-1] = _IMPOSSIBLE
    return merits


def _best_states(search: Search, merits: NDArray[np.int16]) -> States:
    table = search.table(search.reached)
    best = merits[table.any(axis=0)].max()
    return 0 if best == _IMPOSSIBLE else search.states(table & (merits == best))


def _lay_down(cards: Sequence[Card], words: Sequence[Word], discard: bool) -> LayDown:
    left = without(cards, (card for word in words for card in word))
    longest_first = tuple(sorted(words, key=lambda word: (-len(letters(word)), word)))
    if discard:
        return LayDown(longest_first, left[:-1], left[-1])
    return LayDown(longest_first, left, None)
