"""What players and spectators may know: everything but the deck's order and the seed."""

from functools import lru_cache

from pydantic import Field

from tercet.games.engine.game import Stopwatch
from tercet.games.engine.model import Model, Seat, Time
from tercet.games.setgame.cards import FACE_DOWN, Card, Group
from tercet.games.setgame.modes import Board
from tercet.games.setgame.play.claims import face_up
from tercet.games.setgame.play.events import BoardCause, Mistaken
from tercet.games.setgame.play.options import AcceptedOptions
from tercet.games.setgame.play.state import Phase, State, Take


class SetView(Model):
    # For bots. A table sends these two beside the view, so that all seats can share it.
    seat: Seat | None = Field(exclude=True)
    options: AcceptedOptions = Field(exclude=True)
    # Never sent: people must remember for themselves. A bot recalls only the last few.
    seen: tuple[tuple[int, Card], ...] = Field(default=(), exclude=True, repr=False)

    at: Time = Field(description="When the game last changed.")
    phase: Phase
    board: Board = Field(description="Null is a gap, and “?” is a card that lies face down.")
    chain: Group = Field(description="The previous set, in a mode where the next one uses it.")
    found: tuple[Group, ...] = Field(description="On this board, in a mode where the cards stay.")
    to_find: int | None = Field(description="How many more there are, in such a mode.")
    turned: tuple[tuple[int, ...], ...] = Field(description="Each seat's positions, in memory.")
    board_cause: BoardCause
    board_since: Time
    deck: int
    scores: tuple[int, ...]
    cards_taken: tuple[int, ...]
    locked: tuple[bool, ...]
    locked_until: tuple[Time | None, ...]
    caller: Seat | None
    call_until: Time | None
    votes: tuple[bool, ...]
    ready: tuple[bool, ...]
    mistake: Mistaken | None = Field(description="The latest mistake since a set was taken.")
    log: tuple[Take, ...] = Field(description="The sets taken in this deal.")
    hint: Group | None = Field(description="Your hint. No cards means that there is no set.")
    hint_positions: tuple[int, ...] = Field(description="Where its cards lie on the board.")
    hints_used: tuple[int, ...]
    deal: int
    deals: int
    dealer: Seat
    penalties: int
    sets_left: int = Field(description="Sets on the board when the deal ended; 0 until then.")
    clock: Stopwatch
    ended_early: bool
    clean_time: bool = Field(description="Solo, with no set left, no pause and no hint.")
    went_on_without: tuple[Seat, ...] = Field(
        default=(),
        description="Who was absent, and had not agreed, when these extra cards were dealt or "
        "this deal ended or began.",
    )
    turned_until: tuple[Time | None, ...] = Field(
        default=(), description="When each seat's miss is turned back, in memory."
    )


def view(state: State, seat: Seat | None) -> SetView:
    seats, mode = state.roster.seats, state.mode
    hint = None if seat is None else state.hints.get(seat)
    return SetView(
        seat=seat,
        options=state.options,
        seen=_seen(state) if mode.face_down else (),
        at=state.at,
        phase=state.phase,
        board=_as_shown(state.board, state),
        chain=state.chain,
        found=state.found,
        to_find=len(list(state.groups())) if mode.cards_stay else None,
        turned=tuple(_turned_by(each, state) for each in seats) if mode.face_down else (),
        board_cause=state.board_cause,
        board_since=state.board_since,
        deck=len(state.deck),
        scores=state.scores,
        cards_taken=state.cards_taken,
        locked=_whether_among(seats, frozenset(state.lockouts)),
        locked_until=tuple(map(state.lockouts.get, seats)),
        caller=state.caller,
        call_until=state.call.until if state.call else None,
        votes=_whether_among(seats, state.votes),
        ready=_whether_among(seats, state.ready),
        mistake=state.mistake,
        log=state.log,
        hint=hint and tuple(filter(None, _as_shown(hint, state))),
        hint_positions=_positions(hint, state) if hint else (),
        hints_used=state.hints_used,
        deal=state.deal,
        deals=state.deal + len(state.dealers_to_come),
        dealer=state.dealer,
        penalties=state.penalties,
        sets_left=state.sets_left,
        clock=state.clock,
        ended_early=bool(state.finish and state.finish.early),
        clean_time=bool(state.finish and state.finish.clean_time),
        went_on_without=state.went_on_without,
        turned_until=tuple(_turned_until(each, state) for each in seats) if mode.face_down else (),
    )


@lru_cache(maxsize=1024)
def _whether_among(seats: range, some: frozenset[Seat]) -> tuple[bool, ...]:
    return tuple(seat in some for seat in seats)


def _seen(state: State) -> tuple[tuple[int, Card], ...]:
    return tuple((state.board.index(card), card) for card in state.seen if card in state.board)


def _as_shown(cards: Board, state: State) -> Board:
    if not state.mode.face_down or state.phase != "play":
        return cards
    shown = {None, *face_up(state)}
    return tuple(card if card in shown else FACE_DOWN for card in cards)


def _turned_by(seat: Seat, state: State) -> tuple[int, ...]:
    turned = state.turned.get(seat)
    positions = _positions(turned.cards if turned else (), state)
    spoilt_miss = turned and turned.until and len(positions) < len(turned.cards)
    return () if spoilt_miss else positions


def _turned_until(seat: Seat, state: State) -> Time | None:
    return state.turned[seat].until if seat in state.turned else None


def _positions(cards: Group, state: State) -> tuple[int, ...]:
    return tuple(state.board.index(card) for card in cards if card in state.board)
