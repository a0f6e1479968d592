"""The mode in which cards lie face down. Everyone turns up their own three, at the same time."""

from tercet.games.engine.errors import IllegalMove, Malformed, TooLate
from tercet.games.engine.model import Seat, Time
from tercet.games.setgame import claims
from tercet.games.setgame.cards import Card, Group
from tercet.games.setgame.events import Event, TurnedUp
from tercet.games.setgame.state import State

SHOWN_SECONDS = 2.5


def turn_up(state: State, seat: Seat, positions: tuple[int, ...], now: Time) -> list[Event]:
    size = state.mode.pattern.size
    if not state.mode.face_down:
        raise IllegalMove("The cards are face up already: claim them.", code="cards_face_up")
    if max(positions) >= len(state.board):
        raise Malformed(
            f"The positions go from 0 to {len(state.board) - 1}.",
            code="no_such_position",
            count=len(state.board),
        )
    new = tuple(card for position in positions if (card := state.board[position]))
    if len(new) < len(positions):
        raise TooLate("Too late: there is no card there.", code="position_empty")
    # Turning three cards at once starts a new try.
    cards = new if len(new) == size else (*held_by(state, seat), *new)
    if len(set(cards)) < len(cards):
        raise IllegalMove("You have turned that card up already.", code="already_turned_up")
    if len(cards) > size:
        raise IllegalMove(
            f"You can turn up only {size} cards.", code="too_many_turned_up", count=size
        )
    if len(cards) < size:
        return [TurnedUp(at=now, seat=seat, cards=cards)]
    if state.mode.broken_features(cards):
        return [TurnedUp(at=now, seat=seat, cards=cards, until=now + SHOWN_SECONDS)]
    return claims.take(state, seat, cards, now)


def held_by(state: State, seat: Seat) -> Group:
    """The cards of a try that is under way. Any that a rival has taken drop out of it."""
    turned = state.turned.get(seat)
    cards = turned.cards if turned and turned.until is None else ()
    return tuple(card for card in cards if card in state.board)


def face_up(state: State) -> set[Card]:
    return {card for turned in state.turned.values() for card in turned.cards}


def turn_back_misses(state: State, now: Time) -> list[Event]:
    over = (seat for seat, turned in state.turned.items() if turned.until and turned.until <= now)
    return [TurnedUp(at=now, seat=seat, cards=()) for seat in over]


def show_misses_in_full(state: State, now: Time) -> list[Event]:
    misses = (turned for turned in state.turned.values() if turned.until)
    return [each.model_copy(update={"at": now, "until": now + SHOWN_SECONDS}) for each in misses]
