"""Level 5 of release 0.2.0, as the rival that the judge is measured against."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp, prod
from random import Random
from statistics import fmean

from tercet.games.lexicon.lexicon import Lexicon, lexicon
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler.bots.bot import QuiddlerBot, laying
from tercet.games.quiddler.cards import POINTS, Card, Word, letters, without
from tercet.games.quiddler.judge.rivals import unseen_cards
from tercet.games.quiddler.play.moves import Discard, Source
from tercet.games.quiddler.play.scoring import BONUS, longest
from tercet.games.quiddler.play.view import QuiddlerView
from tercet.games.quiddler.solver import LayDown, alternatives, best_lay_down, going_out
from tercet.games.quiddler.words.offered import dictionary_words

# For a rival who has not laid down yet, each measure is estimated from the size of the hand.
# These are the slope, the intercept and the spread of that estimate.
_USUAL_WORDS = (0.33, 0.2, 0.35)
_USUAL_LONGEST = (0.3, 2.0, 0.55)


def worth(lay_down: LayDown, view: QuiddlerView) -> float:
    """Its score with the bonuses that it may win, less a share of those that rivals may."""
    options = view.options
    total: float = max(0, lay_down.score) if options.floor_at_zero else lay_down.score
    if options.bonuses in ("both", "most"):
        total += BONUS * _edge(lay_down.words, view, len, _USUAL_WORDS)
    if options.bonuses in ("both", "longest"):
        total += BONUS * _edge(lay_down.words, view, longest, _USUAL_LONGEST)
    return total


def _edge(
    words: Sequence[Word],
    view: QuiddlerView,
    measure: Callable[[Sequence[Word]], int],
    usual: tuple[float, float, float],
) -> float:
    rivals = [laid for seat, laid in enumerate(view.laid) if seat != view.seat]
    for_each_card, for_none, spread = usual
    expected = for_each_card * (len(view.hand) - 1) + for_none

    def all_below(limit: int) -> float:
        guess = 1 / (1 + exp((expected - limit + 0.5) / spread))
        return prod(guess if laid is None else measure(laid) < limit for laid in rivals)

    own = measure(words)
    beaten = 1 - all_below(own + 1)
    return all_below(own) - beaten / len(rivals)


# Limits that keep a decision to a few dozen searches.
_DRAWS_IMAGINED = 8
_DISCARDS_CONSIDERED = 3

# A word with no definition is laid only if it gains this many points.
_CLEAR_GAIN = 10


@dataclass(frozen=True, slots=True)
class Expert:
    lexicon: Lexicon

    def source(self, view: QuiddlerView, rng: Random) -> Source:
        if view.discard is None:
            return "deck"
        known = self._known(view)
        offered = best_lay_down((*view.hand, view.discard), known, discard=True)
        if offered.discard == view.discard:
            return "deck"
        from_deck = _mean_score(view.hand, _likely_draws(view, rng), known)
        return "discard" if offered.score > from_deck else "deck"

    def turn(self, view: QuiddlerView, rng: Random) -> Discard:
        choices = alternatives(view.hand, self._known(view), discard=True)
        if view.may_go_out and (out := self._way_out(view, choices)):
            return laying(out)
        return Discard(card=self._least_promising(view, choices[0], rng))

    def last_turn(self, view: QuiddlerView, rng: Random) -> Discard:
        defined = alternatives(view.hand, self._known(view), discard=True)
        others = alternatives(view.hand, self._every_word(view), discard=True)
        return laying(self._best(view, [*defined, *others]))

    def _way_out(self, view: QuiddlerView, defined: Sequence[LayDown]) -> LayDown | None:
        every_word = self._every_word(view)
        if not (any_way := going_out(view.hand, every_word)):
            return None
        others = alternatives(view.hand, every_word, discard=True)
        ways = [each for each in (*defined, any_way, *others) if not each.unused]
        if defined_way := going_out(view.hand, self._known(view)):
            return self._best(view, [defined_way, *ways])
        best = self._best(view, [*defined, *ways])
        return None if best.unused else best

    def _best(self, view: QuiddlerView, choices: Sequence[LayDown]) -> LayDown:
        def merit(lay_down: LayDown) -> float:
            undefined = sum(not self.lexicon.define(letters(word)) for word in lay_down.words)
            return worth(lay_down, view) - _CLEAR_GAIN * undefined

        return max(choices, key=merit)

    def _least_promising(self, view: QuiddlerView, best: LayDown, rng: Random) -> Card:
        """The card without which the hand does best after its next draw."""
        dearest_first = sorted(view.hand, key=POINTS.__getitem__, reverse=True)
        spare = dict.fromkeys([laying(best).card, *reversed(best.unused), *dearest_first])
        known, draws = self._known(view), _likely_draws(view, rng)
        return max(
            list(spare)[:_DISCARDS_CONSIDERED],
            key=lambda card: _mean_score(without(view.hand, [card]), draws, known),
        )

    def _known(self, view: QuiddlerView) -> Vocabulary:
        return dictionary_words(self.lexicon, view.options, defined=True)

    def _every_word(self, view: QuiddlerView) -> Vocabulary:
        return dictionary_words(self.lexicon, view.options)


def _likely_draws(view: QuiddlerView, rng: Random) -> Counter[Card]:
    """Evenly spaced among the unseen cards by points, which is steadier than a random sample."""
    to_come = unseen_cards(view) or view.pile  # The discards become the next deck.
    unseen = sorted(to_come, key=lambda card: (POINTS[card], card))
    step, start = len(unseen) / _DRAWS_IMAGINED, rng.random()
    return Counter(unseen[int((start + place) * step)] for place in range(_DRAWS_IMAGINED))


def _mean_score(hand: Sequence[Card], draws: Counter[Card], known: Vocabulary) -> float:
    scores = {card: best_lay_down((*hand, card), known, discard=True).score for card in draws}
    return fmean(scores[card] for card in draws.elements())


BASELINE = QuiddlerBot(lexicon(), Expert(lexicon()))
