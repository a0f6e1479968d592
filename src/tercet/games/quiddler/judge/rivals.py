"""What a seat can tell of its rivals: their bonuses, their pace, and what a discard gives them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from tercet.games.engine.model import Seat
from tercet.games.lexicon.arrays import np
from tercet.games.quiddler.cards import DECK, Card, Word, without
from tercet.games.quiddler.judge.measured import (
    FADING,
    GIFTS,
    HABITS,
    USUAL_LONGEST,
    USUAL_WORDS,
    Usual,
)
from tercet.games.quiddler.play.scoring import BONUS, longest
from tercet.games.quiddler.play.view import QuiddlerView

if TYPE_CHECKING:
    from tercet.games.quiddler.judge.outlook import Floats

_MEASURES = 24  # More than any number of words, or of letters in a word.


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
    bonuses, dealt = view.options.bonuses, len(view.hand) - (view.phase == "discard")
    laid = tuple(words for seat, words in enumerate(view.laid) if seat != view.seat)
    most = _edge(laid, dealt, len, USUAL_WORDS) * (bonuses in ("both", "most"))
    long = _edge(laid, dealt, longest, USUAL_LONGEST) * (bonuses in ("both", "longest"))
    return (BONUS * np.add.outer(most, long)).astype(np.float32)


@lru_cache(64)
def _edge(
    rivals: tuple[Sequence[Word] | None, ...],
    dealt: int,
    measure: Callable[[Sequence[Word]], int],
    usual: Usual,
) -> Floats:
    """For each measure, the chance that it wins the bonus, less the average rival's chance."""
    expected = usual.for_each_card * dealt + usual.for_none
    measures = np.arange(_MEASURES)
    guess = 1 / (1 + np.exp((expected - measures + 0.5) / usual.spread)) * (measures > 0)
    # Each rival's chance of being below each measure, and of having exactly that.
    below = np.array(
        [guess if laid is None else measure(laid) < measures for laid in rivals], float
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
