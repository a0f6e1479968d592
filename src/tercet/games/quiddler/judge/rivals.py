"""What a seat can tell of its rivals: their bonuses, their pace, and what a discard gives them.

`benchmarks/quiddler_fit.py` measures the constants here, and prints them.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from tercet.games.engine.model import Seat
from tercet.games.quiddler.cards import DECK, Card, Word, without
from tercet.games.quiddler.judge.outlook import Floats
from tercet.games.quiddler.play.scoring import BONUS, longest
from tercet.games.quiddler.play.view import QuiddlerView


class Habit(NamedTuple):
    """One way in which rivals may play."""

    share: float  # Of all rivals. This is assumed, not measured.
    goes_out: float  # The chance on each turn.
    gain: float  # What a second turn adds to a hand that did not go out on its first.


HABITS = (
    Habit(share=0.5, goes_out=0.88, gain=19.6),  # Knows every word, and goes out at once.
    Habit(share=0.3, goes_out=0.14, gain=4.6),  # Knows common words, and overlooks some.
    Habit(share=0.2, goes_out=0.47, gain=8.9),  # Knows every word, and holds on for a better hand.
)
# Each further turn adds this share of what the one before it did.
FADING = 0.65


class Usual(NamedTuple):
    """A rival's number of words, or longest word, as a logistic curve."""

    for_each_card: float
    for_none: float
    spread: float


USUAL_WORDS = Usual(0.31, 0.02, 0.29)
USUAL_LONGEST = Usual(0.31, 2.2, 0.57)

# What the next player gains by being offered this card and not a usual discard.
# fmt: off
GIFTS = {
    "a": -0.5, "b": 0.8, "c": -0.3, "d": -1.0, "e": -0.8, "f": -1.0, "g": -0.9, "h": 0.3, "i": -0.7,
    "j": 0.3, "k": -0.6, "l": -1.7, "m": -0.6, "n": -0.8, "o": -0.4, "p": -0.4, "q": -0.8,
    "r": -0.9, "s": -0.8, "t": -1.3, "u": -0.7, "v": 0.0, "w": 1.6, "x": 0.8, "y": -1.2, "z": 0.2,
    "cl": 0.5, "er": 2.5, "in": 4.6, "qu": -0.2, "th": 2.5,
}
# fmt: on

_MEASURES = np.arange(24)  # More than any number of words, or of letters in a word.


def unseen_cards(view: QuiddlerView) -> tuple[Card, ...]:
    """Cards that may be in the deck: all but its hand, the discards and rivals' known cards."""
    picked_up: defaultdict[Seat, tuple[Card, ...]] = defaultdict(tuple)
    for turn in view.history:
        held = (*picked_up[turn.seat], turn.took) if turn.took else picked_up[turn.seat]
        picked_up[turn.seat] = without(held, [turn.discarded] if turn.discarded else [])
    seen = [*view.hand, *view.pile]
    for seat, words in enumerate(view.laid):
        laid = list(chain(*words or ()))
        seen += laid if seat == view.seat else [*laid, *without(picked_up[seat], laid)]
    return without(DECK, seen)


def bonus_worth(view: QuiddlerView) -> Floats:
    """What the bonuses add to the margin, by the number of words laid and the longest of them."""
    bonuses = view.options.bonuses
    most = _edge(view, len, USUAL_WORDS) * (bonuses in ("both", "most"))
    long = _edge(view, longest, USUAL_LONGEST) * (bonuses in ("both", "longest"))
    return (BONUS * np.add.outer(most, long)).astype(np.float32)


def _edge(view: QuiddlerView, measure: Callable[[Sequence[Word]], int], usual: Usual) -> Floats:
    """For each measure, the chance that it wins the bonus, less the average rival's chance."""
    dealt = len(view.hand) - (view.phase == "discard")
    expected = usual.for_each_card * dealt + usual.for_none
    guess = 1 / (1 + np.exp((expected - _MEASURES + 0.5) / usual.spread)) * (_MEASURES > 0)
    rivals = [laid for seat, laid in enumerate(view.laid) if seat != view.seat]
    # Each rival's chance of being below each measure, and of having exactly that.
    below = np.array(
        [guess if laid is None else measure(laid) < _MEASURES for laid in rivals], float
    )
    exactly = np.diff(below, append=1)
    rival_wins_with = np.mean(
        [exactly[each] * np.delete(below, each, 0).prod(0) for each in range(len(rivals))], 0
    )
    edge: Floats = below.prod(0) - (rival_wins_with.sum() - rival_wins_with.cumsum())
    return edge


class Pace(NamedTuple):
    """What may happen if this seat does not go out. Each array has an entry for each habit."""

    likelihood: Floats
    caught: Floats  # The chance that a rival goes out before this seat's next turn.
    cost: Floats  # What the average rival gains from the extra turn.


def pace(view: QuiddlerView) -> Pace:
    share, goes_out, gain = np.array(HABITS).T
    rivals = len(view.laid) - 1
    passed = sum(turn.seat != view.seat for turn in view.history)
    # Each turn on which a rival could have gone out, and did not, makes the slow habits likelier.
    barred = 0 if view.options.first_turn_out else rivals
    likelihood = share * ((1 - goes_out) / (1 - goes_out.min())) ** max(0, passed - barred)
    may_go_out = np.arange(passed, passed + rivals) >= barred
    still_open = (1 - np.outer(may_go_out, goes_out)).cumprod(0)
    return Pace(
        likelihood=likelihood / likelihood.sum(),
        caught=1 - still_open[-1],
        cost=still_open.mean(0) * gain * FADING ** (passed // rivals),
    )


def is_final(view: QuiddlerView) -> bool:
    """Whether every other hand is on the table."""
    return view.laid.count(None) == 1


def gift(card: Card, view: QuiddlerView) -> float:
    """What this discard takes from the margin."""
    return 0 if is_final(view) else GIFTS[card] / (len(view.laid) - 1)
