"""Playing for the cards in hand, with some of the defined words and some of the attention."""

from dataclasses import dataclass
from functools import cache
from itertools import chain
from random import Random

from tercet.games.lexicon.lexicon import Dictionary, Lexicon
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler.bans import without_banned
from tercet.games.quiddler.bots.bot import laying, turns_begun
from tercet.games.quiddler.cards import POINTS, Card, without
from tercet.games.quiddler.moves import Discard, Source
from tercet.games.quiddler.solver import best_lay_down, going_out
from tercet.games.quiddler.view import QuiddlerView


@dataclass(frozen=True, slots=True)
class Casual:
    lexicon: Lexicon
    max_grade: int
    max_letters: int | None = None
    slow_turns: int = 0
    """The turns of a round that pass before it can see how its whole hand fits together."""
    overlooks: float = 0.0
    """The chance of missing a useful discard, a way to go out, or each word of a last turn."""

    def source(self, view: QuiddlerView, rng: Random) -> Source:
        if view.discard is None or self._misses(rng):
            return "deck"
        known = self._known(view)
        held = best_lay_down(view.hand, known)
        offered = best_lay_down((*view.hand, view.discard), known, discard=True)
        fits = view.discard in chain(*offered.words) and len(offered.unused) < len(held.unused)
        return "discard" if fits and offered.score > held.score else "deck"

    def turn(self, view: QuiddlerView, rng: Random) -> Discard:
        known = self._known(view)
        out = going_out(view.hand, known)
        if out is None:
            return Discard(card=laying(best_lay_down(view.hand, known, discard=True)).card)
        if turns_begun(view) <= self.slow_turns or self._misses(rng):
            return Discard(card=self._least_wanted(view))
        return laying(out) if view.may_go_out else Discard(card=laying(out).card)

    def last_turn(self, view: QuiddlerView, rng: Random) -> Discard:
        best = best_lay_down(view.hand, self._known(view), discard=True)
        words = tuple(word for word in best.words if not self._misses(rng))
        left = without(view.hand, chain(*words))
        return Discard(card=max(left, key=POINTS.__getitem__), words=words)

    def _least_wanted(self, view: QuiddlerView) -> Card:
        """With no plan, it discards its highest card, unless it has just picked that up."""
        taken = view.history[-1].took
        return max(without(view.hand, [taken] if taken else []), key=POINTS.__getitem__)

    def _misses(self, rng: Random) -> bool:
        return rng.random() < self.overlooks

    def _known(self, view: QuiddlerView) -> Vocabulary:
        known = _known(self.lexicon, view.options.dictionary, self.max_grade, self.max_letters)
        return without_banned(known, view.options.banned_digests)


@cache
def _known(
    lexicon: Lexicon, dictionary: Dictionary, max_grade: int, max_letters: int | None
) -> Vocabulary:
    familiar = lexicon.vocabulary(dictionary, max_grade=max_grade, defined=True)
    if max_letters is None:
        return familiar
    return Vocabulary.of(word for word in familiar.words() if len(word) <= max_letters)
