"""A game in progress, as the fold of its events."""

from collections.abc import Iterator, Mapping
from itertools import filterfalse
from typing import Literal, NamedTuple

from tercet.games.engine.game import Stopwatch
from tercet.games.engine.model import Model, Seat, Time
from tercet.games.engine.roster import Joined, Left, Paused, Resumed, Roster, RosterChange
from tercet.games.setgame.cards import Card, Group
from tercet.games.setgame.modes import MODES, Board, Mode, without
from tercet.games.setgame.play import events
from tercet.games.setgame.play.options import SetOptions

Phase = Literal["play", "between_deals", "over"]


class Take(Model):
    """A set in the log. `time` is what the game's clock read."""

    seat: Seat
    cards: Group
    time: float


class State(NamedTuple):
    """A tuple, since every event copies it, and a dataclass takes several times as long."""

    options: SetOptions
    seed: str
    roster: Roster
    scores: tuple[int, ...]
    cards_taken: tuple[int, ...]
    hints_used: tuple[int, ...]
    at: Time
    phase: Phase = "between_deals"
    deal: int = 0
    dealer: Seat = 0
    deck: tuple[Card, ...] = ()
    board: Board = ()
    board_cause: events.BoardCause = "deal"
    board_since: Time = 0.0
    boards_laid: int = 0
    log: tuple[Take, ...] = ()
    picks: tuple[tuple[Take, Board], ...] = ()
    """Every take of the game, with the board that it was taken from."""
    hints: Mapping[Seat, Group] = {}
    turned: Mapping[Seat, events.TurnedUp] = {}
    seen: tuple[Card, ...] = ()
    """The cards that have been turned up in this deal, with the latest last."""
    found: tuple[Group, ...] = ()
    """On this board, where the cards stay."""
    call: events.Called | None = None
    mistake: events.Mistaken | None = None
    lockouts: Mapping[Seat, Time | None] = {}
    votes: frozenset[Seat] = frozenset()
    ready: frozenset[Seat] = frozenset()
    went_on_without: tuple[Seat, ...] = ()
    """Who was absent, and had not agreed, when cards were last added or a deal ended or began."""
    penalties: int = 0
    sets_left: int = 0
    clock: Stopwatch = Stopwatch()
    finish: events.Finished | None = None

    @property
    def mode(self) -> Mode:
        return MODES[self.options.mode]

    @property
    def chain(self) -> Group:
        """The previous group, where the next must use some of it."""
        return self.log[-1].cards if self.log and self.mode.chain else ()

    @property
    def has_set(self) -> bool:
        return any(self.groups())

    def groups(self) -> Iterator[Group]:
        return self.mode.groups(self.board, self.chain, self.found)

    @property
    def caller(self) -> Seat | None:
        return self.call.seat if self.call else None

    @property
    def goal_reached(self) -> bool:
        return self.options.goal is not None and max(self.scores) >= self.options.goal

    @property
    def dealers_to_come(self) -> list[Seat]:
        later = self.roster.seats[self.dealer + 1 :] if self.options.long_game else ()
        return [seat for seat in later if seat not in self.roster.left]


def apply(state: State | None, event: events.Event) -> State:
    if isinstance(event, events.Started):
        zeros = (0,) * event.seats
        return State(event.options, event.seed, Roster(event.seats), zeros, zeros, zeros, event.at)
    assert state is not None, "a game begins with Started"
    if state.at != event.at:
        state = state._replace(at=event.at)
    match event:
        case events.Taken():
            return _taken(state, event)
        case events.BoardLaid():
            return _board_laid(state, event)
        case events.DealBegun():
            return _deal_begun(state, event)
        case events.Called():
            return state._replace(call=event)
        case events.TurnedUp(seat=seat, cards=cards):
            seen = (*(card for card in state.seen if card not in cards), *cards)
            return state._replace(turned={**state.turned, seat: event}, seen=seen)
        case events.Mistaken(seat=seat):
            scores = _added(state.scores, seat, -event.points_lost)
            return state._replace(scores=scores, mistake=event, call=None)
        case events.LockedOut(seat=seat):
            return state._replace(lockouts={**state.lockouts, seat: event.until})
        case events.Freed(seats=freed):
            kept = {seat: until for seat, until in state.lockouts.items() if seat not in freed}
            return state._replace(lockouts=kept)
        case events.Voted(seat=seat, agree=agree):
            return state._replace(votes=state.votes | {seat} if agree else state.votes - {seat})
        case events.Hinted(seat=seat):
            used = _added(state.hints_used, seat, 1)
            return state._replace(hints={**state.hints, seat: event.cards}, hints_used=used)
        case events.PenaltiesCounted():
            return state._replace(penalties=event.penalties)
        case events.DealEnded():
            return _deal_ended(state, event)
        case events.Readied(seat=seat):
            return state._replace(ready=state.ready | {seat})
        case events.Finished():
            return _at_rest(state)._replace(phase="over", finish=event)
        case _:
            return _roster_changed(state, event)


def _deal_begun(state: State, event: events.DealBegun) -> State:
    return state._replace(
        phase="play",
        deal=state.deal + 1,
        dealer=event.dealer,
        deck=event.deck,
        board=(),
        log=(),
        turned={},
        seen=(),
        mistake=None,
        ready=frozenset(),
        went_on_without=_absent_outside(state.ready, state.roster),
        sets_left=0,
        clock=state.clock.started(event.at),
    )


def _deal_ended(state: State, event: events.DealEnded) -> State:
    # With a set left, only a vote can have ended it.
    passed_over = _absent_outside(state.votes, state.roster) if event.sets_left else ()
    return _at_rest(state)._replace(
        phase="between_deals",
        sets_left=event.sets_left,
        went_on_without=passed_over,
    )


def _board_laid(state: State, event: events.BoardLaid) -> State:
    face_up = set(event.board)
    if event.cause == "vote":
        passed_over = _absent_outside(state.votes, state.roster)
    else:
        passed_over = () if state.log else state.went_on_without
    return state._replace(
        deck=tuple(filterfalse(face_up.__contains__, state.deck)),
        board=event.board,
        board_cause=event.cause,
        board_since=event.at,
        boards_laid=state.boards_laid + 1,
        found=state.found if event.cause == "vote" else (),
        hints={},
        votes=frozenset(),
        went_on_without=passed_over,
    )


def _absent_outside(agreed: frozenset[Seat], roster: Roster) -> tuple[Seat, ...]:
    return tuple(sorted(roster.absent - roster.left - roster.bots - agreed))


def _taken(state: State, event: events.Taken) -> State:
    take = Take(seat=event.seat, cards=event.cards, time=round(state.clock.read(event.at), 3))
    if state.mode.cards_stay:
        changed = state._replace(found=(*state.found, event.cards), hints={})
    else:
        changed = state._replace(board=without(state.board, event.cards))
    from_the_board = len(set(event.cards).intersection(state.board))
    return changed._replace(
        scores=_added(state.scores, event.seat, 1),
        cards_taken=_added(state.cards_taken, event.seat, from_the_board),
        log=(*state.log, take),
        picks=(*state.picks, (take, state.board)),
        call=None,
        mistake=None,
    )


def _at_rest(state: State) -> State:
    clock = state.clock.stopped(state.at)
    return state._replace(call=None, lockouts={}, turned={}, votes=frozenset(), clock=clock)


def _roster_changed(state: State, change: RosterChange) -> State:
    state = state._replace(roster=state.roster.after(change))
    match change:
        case Joined():
            return state._replace(
                scores=(*state.scores, 0),
                cards_taken=(*state.cards_taken, 0),
                hints_used=(*state.hints_used, 0),
            )
        case Left(seat=seat) if seat == state.caller:
            return state._replace(call=None)
        case Paused():
            return state._replace(clock=state.clock.stopped(change.at))
        case Resumed() if state.phase == "play":
            return state._replace(clock=state.clock.started(change.at), board_since=change.at)
    return state


def _added(counts: tuple[int, ...], seat: Seat, amount: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + amount, *counts[seat + 1 :])
