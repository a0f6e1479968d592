"""What players and spectators may know: everything but the deck's order and the seed."""

from pydantic import Field

from tercet.engine.model import Model, Seat, Time
from tercet.engine.stopwatch import Stopwatch
from tercet.setgame.board import Board
from tercet.setgame.cards import Group
from tercet.setgame.events import BoardCause, Mistaken
from tercet.setgame.options import SetOptions
from tercet.setgame.state import Phase, State, Take


class SetView(Model):
    # For bots. A table sends these two beside the view, so that all seats can share it.
    seat: Seat | None = Field(exclude=True)
    options: SetOptions = Field(exclude=True)

    at: Time = Field(description="When the game last changed.")
    phase: Phase
    board: Board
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
    hints_used: tuple[int, ...]
    deal: int
    deals: int
    dealer: Seat
    penalties: int
    sets_left: int = Field(description="Sets on the board when the deal ended; 0 until then.")
    clock: Stopwatch
    ended_early: bool
    clean_time: bool = Field(description="Solo, with no set left, no pause and no hint.")


def view(state: State, seat: Seat | None) -> SetView:
    seats = state.roster.seats
    return SetView(
        seat=seat,
        options=state.options,
        at=state.at,
        phase=state.phase,
        board=state.board,
        board_cause=state.board_cause,
        board_since=state.board_since,
        deck=len(state.deck),
        scores=state.scores,
        cards_taken=state.cards_taken,
        locked=tuple(each in state.lockouts for each in seats),
        locked_until=tuple(state.lockouts.get(each) for each in seats),
        caller=state.caller,
        call_until=state.call.until if state.call else None,
        votes=tuple(each in state.votes for each in seats),
        ready=tuple(each in state.ready for each in seats),
        mistake=state.mistake,
        log=state.log,
        hint=None if seat is None else state.hints.get(seat),
        hints_used=state.hints_used,
        deal=state.deal,
        deals=state.deal + len(state.dealers_to_come),
        dealer=state.dealer,
        penalties=state.penalties,
        sets_left=state.sets_left,
        clock=state.clock,
        ended_early=bool(state.finish and state.finish.early),
        clean_time=bool(state.finish and state.finish.clean_time),
    )
