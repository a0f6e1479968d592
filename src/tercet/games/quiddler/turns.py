"""A turn: draw, then discard, laying down words to go out or on a last turn."""

from collections.abc import Iterable, Sequence
from itertools import chain

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Seat, Time
from tercet.games.engine.shuffle import shuffled
from tercet.games.quiddler.cards import Card, without
from tercet.games.quiddler.events import Discarded, Drew, Event, Reshuffled, TurnBegun
from tercet.games.quiddler.moves import Discard, Source
from tercet.games.quiddler.referee import Referee
from tercet.games.quiddler.state import State


def begin_turn(state: State, seat: Seat) -> list[Event]:
    round, seconds = state.round, state.options.turn_seconds
    begun = TurnBegun(at=state.at, seat=seat, until=state.at + seconds if seconds else None)
    if round.deck:
        return [begun]
    occasion = f"round {round.number}, turn {len(round.history)}"
    return [Reshuffled(at=state.at, deck=shuffled(round.pile[:-1], state.seed, occasion)), begun]


def draw(state: State, seat: Seat, source: Source, now: Time) -> list[Event]:
    check_turn(state, seat)
    round = state.round
    if round.phase != "draw":
        raise IllegalMove("You have drawn already. Now discard a card.", code="already_drawn")
    return [Drew(at=now, source=source, card=round.deck[0] if source == "deck" else round.pile[-1])]


def discard(state: State, seat: Seat, move: Discard, referee: Referee, now: Time) -> list[Event]:
    check_turn(state, seat)
    if state.round.phase != "discard":
        raise IllegalMove("Draw a card first.", code="draw_first")
    words, last_turn = move.words or (), state.round.out is not None
    left = check_held(state.round.hands[seat], [*chain(*words), move.card])
    if words and not last_turn:
        if not state.may_go_out:
            raise IllegalMove(
                "At this table, nobody may go out on their first turn of a round.",
                code="no_first_turn_out",
            )
        check_none_left(left)
    referee.check_laid(words)
    return [Discarded(at=now, card=move.card, words=words if words or last_turn else None)]


def check_turn(state: State, seat: Seat) -> None:
    if not state.round.in_turns:
        raise IllegalMove("This round is over.", code="round_over")
    if state.round.turn != seat:
        raise IllegalMove("It is not your turn.", code="not_your_turn")


def check_none_left(left: Sequence[Card]) -> None:
    if left:
        raise IllegalMove(
            f"To go out, use all your cards but one. Left over: {' '.join(left)}.",
            code="cards_left_over",
            cards=list(left),
        )


def check_held(hand: Sequence[Card], cards: Iterable[Card]) -> tuple[Card, ...]:
    """What is left of the hand without these cards, all of which must be in it."""
    wanted = list(cards)
    if missing := without(wanted, hand):
        another = "another " if missing[0] in hand else ""
        raise IllegalMove(
            f"You do not have {another}“{missing[0]}” in your hand.",
            code="card_not_held",
            cards=list(missing),
        )
    return without(hand, wanted)
