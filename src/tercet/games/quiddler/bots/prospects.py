"""What a seat can work out from its view: the cards to come, and its chances of the bonuses."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain
from math import exp, prod

from tercet.games.engine.model import Seat
from tercet.games.quiddler.cards import DECK, Card, Word, without
from tercet.games.quiddler.scoring import BONUS, longest
from tercet.games.quiddler.solver import LayDown
from tercet.games.quiddler.view import QuiddlerView

# For a rival who has not laid down yet, each measure is estimated from the size of the hand.
# These are the slope, the intercept and the spread of that estimate.
_USUAL_WORDS = (0.33, 0.2, 0.35)
_USUAL_LONGEST = (0.3, 2.0, 0.55)


def unseen_cards(view: QuiddlerView) -> tuple[Card, ...]:
    """Those that may be in the deck: not in this hand, face up, or seen going into a rival's."""
    picked_up: defaultdict[Seat, tuple[Card, ...]] = defaultdict(tuple)
    for turn in view.history:
        held = (*picked_up[turn.seat], turn.took) if turn.took else picked_up[turn.seat]
        picked_up[turn.seat] = without(held, [turn.discarded] if turn.discarded else [])
    seen = [*view.hand, *view.pile]
    for seat, words in enumerate(view.laid):
        laid = list(chain(*words or ()))
        seen += laid if seat == view.seat else [*laid, *without(picked_up[seat], laid)]
    return without(DECK, seen)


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
