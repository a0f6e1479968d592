"""From a stored event back to the move that caused it."""

from tercet.games.engine.model import Seat
from tercet.games.engine.roster import AskHint
from tercet.games.setgame.cards import Group
from tercet.games.setgame.play.claims import check_on_board, held_by
from tercet.games.setgame.play.events import (
    Called,
    Event,
    Hinted,
    Mistaken,
    Readied,
    Taken,
    TurnedUp,
    Voted,
)
from tercet.games.setgame.play.moves import Call, Claim, Move, NoSet, Ready, TurnUp
from tercet.games.setgame.play.state import State


def move_behind(state: State, event: Event) -> tuple[Seat, Move] | None:
    match event:
        case Taken() | TurnedUp() if state.mode.face_down and event.cards:
            return event.seat, _turning_up(state, event.seat, event.cards)
        case Taken() | Mistaken() if event.cards:
            return event.seat, Claim(cards=event.cards)
        case Called():
            return event.seat, Call()
        case Voted():
            return event.seat, NoSet(agree=event.agree)
        case Readied():
            return event.seat, Ready()
        case Hinted():
            return event.seat, AskHint()
    return None


def _turning_up(state: State, seat: Seat, cards: Group) -> TurnUp:
    whole_try = len(cards) == state.mode.pattern.size
    new = cards if whole_try else cards[len(held_by(state, seat)) :]
    check_on_board(new, tuple(filter(None, state.board)))
    return TurnUp(positions=tuple(map(state.board.index, new)))
