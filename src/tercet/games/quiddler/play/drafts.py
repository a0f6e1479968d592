"""A seat's private draft of words, and what is done with it when their time runs out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from pydantic import Field

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Model, Seat, Time
from tercet.games.quiddler.cards import Card, Word, dearest_first, points, without
from tercet.games.quiddler.play.events import Arranged, Discarded, Drew, Event
from tercet.games.quiddler.play.moves import Arrange
from tercet.games.quiddler.play.state import Round, State
from tercet.games.quiddler.play.turns import check_held
from tercet.games.quiddler.words.referee import Referee


@dataclass(frozen=True, slots=True)
class Draft:
    words: tuple[Word, ...]
    loose: tuple[Card, ...]
    """All other cards in the player's order, the chosen discard among them."""
    discard: Card | None = None
    version: int = 0


def arrange(state: State, seat: Seat, move: Arrange, now: Time) -> list[Event]:
    round = state.round
    if not round.in_turns or seat in round.laid:
        raise IllegalMove("Your words for this round are on the table.", code="words_already_laid")
    version = draft_of(round, seat).version
    if move.version not in (None, version):
        raise IllegalMove(
            f"Your draft has changed since: it is now version {version}.", code="draft_changed"
        )
    check_held(round.hands[seat], chain(*move.words, move.loose))
    if move.discard:
        check_held(round.hands[seat], chain(*move.words, [move.discard]))
    return [
        Arranged(
            at=now,
            seat=seat,
            words=tuple(filter(None, move.words)),
            loose=move.loose,
            discard=move.discard,
            turns_played=_turns_played(round, seat),
            version=version + 1,
        )
    ]


def draft_of(round: Round, seat: Seat) -> Draft:
    """The seat's last arrangement, without the cards that have since left its hand."""
    hand, saved = round.hands[seat], round.drafts.get(seat)
    if saved is None:
        return Draft((), hand)
    still_chosen = saved.turns_played == _turns_played(round, seat)
    words = _words_held(hand, saved.words)
    loose = without(hand, chain(*words))
    ordered = without(saved.loose, without(saved.loose, loose))
    discard = saved.discard if still_chosen else None
    return Draft(words, (*ordered, *without(loose, ordered)), discard, saved.version)


def _words_held(hand: Sequence[Card], words: Iterable[Word]) -> tuple[Word, ...]:
    held, left = [], tuple(hand)
    for word in words:
        if not without(word, left):
            held.append(word)
            left = without(left, word)
    return tuple(held)


def _turns_played(round: Round, seat: Seat) -> int:
    return sum(turn.seat == seat and turn.discarded is not None for turn in round.history)


# What is done for a player whose time runs out. Their view shows the same plan beforehand.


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
