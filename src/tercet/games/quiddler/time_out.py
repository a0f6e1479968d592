"""What is done for a player whose time runs out. Their view shows the same plan beforehand."""

from itertools import chain

from pydantic import Field

from tercet.games.engine.model import Model, Time
from tercet.games.quiddler.cards import Card, Word, dearest_first, points, without
from tercet.games.quiddler.drafts import draft_of
from tercet.games.quiddler.events import Discarded, Drew, Event
from tercet.games.quiddler.referee import Referee
from tercet.games.quiddler.state import State


class TimeOut(Model):
    draws: bool = Field(description="Whether a card is first drawn from the deck.")
    words: tuple[Word, ...] | None = Field(description="Laid to go out, or on a last turn.")
    discard: Card | None = Field(
        description="Null if it depends on the card to be drawn: it is then that card or, "
        "on a last turn, the dearest leftover."
    )


def plan(state: State, referee: Referee) -> TimeOut:
    """For the seat whose turn it is. It never looks at the deck."""
    round = state.round
    draft, draws, last_turn = (
        draft_of(round, round.turn),
        round.phase == "draw",
        round.out is not None,
    )
    words = list(filter(referee.lets_lay, draft.words))
    leftovers = without(round.hands[round.turn], chain(*words))
    if not leftovers and not draws:
        leftovers = min(words, key=points)
        words.remove(leftovers)

    if draft.discard or draws:
        discard = draft.discard
    elif round.drawn in leftovers and not last_turn:
        discard = round.drawn
    else:
        discard = dearest_first(leftovers)[0]
    goes_out = state.may_go_out and len(leftovers) + draws == 1
    return TimeOut(
        draws=draws, words=tuple(words) if last_turn or goes_out else None, discard=discard
    )


def carry_out(state: State, referee: Referee, now: Time) -> list[Event]:
    round, planned = state.round, plan(state, referee)
    drawn = round.deck[:1] if planned.draws else ()
    kept = (
        () if round.out is None else without(round.hands[round.turn], chain(*planned.words or ()))
    )
    discard = planned.discard or dearest_first((*kept, *drawn))[0]
    return [
        *(Drew(at=now, source="deck", card=card) for card in drawn),
        Discarded(at=now, card=discard, words=planned.words, timed_out=True),
    ]
