"""Playing as people do: for the cards in hand, with some of the words, and longer words first."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from random import Random
from typing import TYPE_CHECKING

from tercet.games.lexicon.arrays import np
from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.lexicon.vocabulary import Matches, Vocabulary
from tercet.games.quiddler.bots.bot import laying, turns_begun
from tercet.games.quiddler.cards import POINTS, Card, Word, without
from tercet.games.quiddler.play.moves import Discard, Source
from tercet.games.quiddler.play.view import QuiddlerView
from tercet.games.quiddler.solver import LayDown, alternatives, best_lay_down, words_in
from tercet.games.quiddler.words.offered import dictionary_words

if TYPE_CHECKING:
    from numpy.typing import NDArray

# No bot ends a round with cards that spell a word as familiar as this.
PLAIN_GRADE = 35


@dataclass(frozen=True, slots=True)
class Casual:
    lexicon: Lexicon
    max_grade: int
    max_letters: int = 99
    slow_turns: int = 0
    """How many turns of a round it plays before it looks for a way to go out."""
    overlooks: float = 0.0
    """The chance of missing a useful discard, a way to go out, or the best use of a last turn."""
    long_word_points: int = 0
    """How many points it would give for one more letter in its longest word."""

    def source(self, view: QuiddlerView, rng: Random) -> Source:
        if view.discard is None or self._misses(rng):
            return "deck"
        offered = self._plan(view, (*view.hand, view.discard))
        if view.discard not in chain(*offered.words):
            return "deck"
        held = self._plan(view, view.hand, discard=False)
        fits = len(offered.unused) < len(held.unused)
        return "discard" if fits and offered.score > held.score else "deck"

    def turn(self, view: QuiddlerView, rng: Random) -> Discard:
        plan = self._plan(view, view.hand)
        if plan.unused:
            return Discard(card=laying(plan).card)
        if turns_begun(view) <= self.slow_turns or self._misses(rng):
            return Discard(card=_least_wanted(view))
        return laying(plan) if view.may_go_out else Discard(card=laying(plan).card)

    def last_turn(self, view: QuiddlerView, rng: Random) -> Discard:
        hasty = self._misses(rng)
        words = self._first_seen(view, rng) if hasty else self._plan(view, view.hand).words
        plain = dictionary_words(self.lexicon, view.options, PLAIN_GRADE, defined=True)
        return laying(_completed(words, view.hand, plain, discard=True))

    def _plan(self, view: QuiddlerView, hand: Sequence[Card], *, discard: bool = True) -> LayDown:
        """Two-letter words only use up the cards that longer words leave."""
        longer = self._known(view, fewest_letters=3)
        if self.long_word_points:
            starts = alternatives(hand, longer, discard=discard)
        else:
            starts = [best_lay_down(hand, longer, discard=discard)]
        known = self._known(view, fewest_letters=2)
        plans = [_completed(start.words, hand, known, discard=discard) for start in starts]
        return max(plans, key=lambda plan: plan.score + self.long_word_points * plan.longest)

    def _first_seen(self, view: QuiddlerView, rng: Random) -> list[Word]:
        """One word after another, with no thought for the cards that each leaves."""
        known, words, left = self._known(view, fewest_letters=3), [], view.hand
        while seen := [word for word in words_in(left, known) if len(word) < len(left)]:
            words.append(rng.choice(seen))
            left = without(left, words[-1])
        return words

    def _misses(self, rng: Random) -> bool:
        return rng.random() < self.overlooks

    def _known(self, view: QuiddlerView, fewest_letters: int) -> Vocabulary:
        whole = dictionary_words(self.lexicon, view.options, self.max_grade, defined=True)
        return _OfLength(whole.index, whole=whole, fewest=fewest_letters, most=self.max_letters)


def _completed(
    words: Sequence[Word], hand: Sequence[Card], vocabulary: Vocabulary, *, discard: bool
) -> LayDown:
    """These words, and the best that the rest of the hand can add."""
    rest = best_lay_down(without(hand, chain(*words)), vocabulary, discard=discard)
    return replace(rest, words=(*words, *rest.words))


def _least_wanted(view: QuiddlerView) -> Card:
    """With no plan, it discards its highest card, unless it has just picked that up."""
    taken = view.history[-1].took
    return max(without(view.hand, [taken] if taken else []), key=POINTS.__getitem__)


@dataclass(frozen=True)
class _OfLength(Vocabulary):
    """For the solver, which only calls `matching`."""

    whole: Vocabulary = field(kw_only=True)
    fewest: int = field(kw_only=True)
    most: int = field(kw_only=True)

    def matching(self, keys: NDArray[np.uint64]) -> Matches:
        asked, words, rarity = self.whole.matching(keys)
        lengths = np.strings.str_len(words)
        kept = (self.fewest <= lengths) & (lengths <= self.most)
        return Matches(asked[kept], words[kept], rarity[kept])
