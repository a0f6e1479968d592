"""Claiming cards, face up or from memory: taking them, or paying for a mistake."""

from tercet.games.engine.chance import shuffled
from tercet.games.engine.errors import IllegalMove, Malformed, TooLate
from tercet.games.engine.model import Seat, Time
from tercet.games.setgame.cards import Card, Group
from tercet.games.setgame.modes import Mode, cards_on, refilled, without
from tercet.games.setgame.play.events import (
    BoardLaid,
    Event,
    Freed,
    LockedOut,
    Mistaken,
    PenaltiesCounted,
    Taken,
    TurnedUp,
)
from tercet.games.setgame.play.state import State


def claim(state: State, seat: Seat, cards: Group, now: Time) -> list[Event]:
    mode, chain = state.mode, state.chain
    if mode.face_down:
        raise IllegalMove(
            "The cards lie face down: turn them up by their positions.", code="cards_face_down"
        )
    check_well_formed(cards, mode)
    check_free_to_claim(state, seat)
    if state.options.call and state.caller != seat:
        raise IllegalMove("Call “SET” before you claim.", code="call_first")
    if gone := [card for card in cards if card not in state.board and card not in chain]:
        raise TooLate(f"Too late: {gone[0]} is not on the board.", code="card_gone", cards=gone)
    # No penalty, because a rival's claim may just have changed the chain.
    if chain and len(set(cards) & set(chain)) != mode.chain:
        raise TooLate(
            f"Use exactly {mode.chain} of the last set's cards.",
            code="chain_not_used",
            count=mode.chain,
            cards=list(chain),
        )
    if state.found and set(cards) in map(set, state.found):
        raise TooLate("Too late: that one has been found.", code="already_found", cards=list(cards))
    if broken := mode.broken_features(cards):
        return mistake(state, seat, now, cards, broken)
    return take(state, seat, cards, now)


def take(state: State, seat: Seat, cards: Group, now: Time) -> list[Event]:
    mode = state.mode
    events: list[Event] = [Taken(at=now, seat=seat, cards=cards)]
    if not mode.cards_stay:
        board = refilled(without(state.board, cards), state.deck, mode.board_size)
        if mode.rearranged:
            board = shuffled(board, state.seed, f"board {state.boards_laid}")
        events.append(BoardLaid(at=now, board=board, cause="refill"))
    if state.lockouts:
        events.append(Freed(at=now, seats=tuple(state.lockouts)))
    if state.penalties and not state.deck and len(cards_on(state.board)) <= mode.board_size:
        events.append(PenaltiesCounted(at=now, penalties=state.penalties - 1))
    return events


def mistake(
    state: State, seat: Seat, now: Time, cards: Group = (), broken: tuple[str, ...] = ()
) -> list[Event]:
    lost = 1 if state.options.mistake == "point" else 0
    mistaken = Mistaken(at=now, seat=seat, cards=cards, broken=broken, points_lost=lost)
    if state.options.mistake == "lockout":
        return [mistaken, lockout(state, seat, now)]
    return [mistaken]


def lockout(state: State, seat: Seat, now: Time) -> LockedOut:
    seconds = state.options.lockout_seconds
    return LockedOut(at=now, seat=seat, until=now + seconds if seconds else None)


def check_free_to_claim(state: State, seat: Seat) -> None:
    if seat in state.lockouts:
        timed = state.lockouts[seat] is not None
        wait = "for a moment" if timed else "until another player takes a set"
        raise IllegalMove(
            f"You are locked out {wait}.", code="locked_out", until=state.lockouts[seat]
        )
    if state.caller not in (None, seat):
        raise TooLate(
            "Too late: another player has called “SET”.", code="rival_called", seat=state.caller
        )


def check_well_formed(cards: Group, mode: Mode) -> None:
    if len(cards) != mode.pattern.size:
        raise Malformed(
            f"A claim needs {mode.pattern.size} cards, not {len(cards)}.",
            code="claim_size",
            count=mode.pattern.size,
        )
    check_in_deck(cards, mode)


def check_on_board(cards: Group, board: Group) -> None:
    if gone := [card for card in cards if card not in board]:
        raise IllegalMove(f"{gone[0]} is not on the board.", code="card_not_on_board", cards=gone)


def check_in_deck(cards: Group, mode: Mode) -> None:
    if strangers := [card for card in cards if card not in mode.cards]:
        raise Malformed(
            f"{strangers[0]} is not a card of this mode's deck.",
            code="card_not_in_deck",
            cards=strangers,
        )


# The mode in which cards lie face down. Everyone turns up their own three, at the same time.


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
    return take(state, seat, cards, now)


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
