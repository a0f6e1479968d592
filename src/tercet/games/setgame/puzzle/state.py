"""A puzzle's events, and the state that they fold to."""

from dataclasses import dataclass, field, replace
from typing import Literal

from tercet.games.engine.game import Stopwatch
from tercet.games.engine.model import Fact
from tercet.games.engine.roster import Paused, Resumed, Roster, RosterChange
from tercet.games.setgame.cards import Group
from tercet.games.setgame.modes import CLASSIC
from tercet.games.setgame.play.events import Finished, Hinted, Mistaken, Taken
from tercet.games.setgame.play.options import AcceptedOptions, SetOptions
from tercet.games.setgame.play.state import Take


class Posed(Fact):
    type: Literal["posed"] = "posed"
    options: AcceptedOptions
    boards: tuple[Group, ...]
    given: int = 0
    """So many cards at the start of each board belong to its set."""


class TimeAdded(Fact):
    type: Literal["time_added"] = "time_added"
    seconds: float


class BoardSolved(Fact):
    type: Literal["board_solved"] = "board_solved"


Event = Posed | Taken | Mistaken | TimeAdded | Hinted | BoardSolved | Finished | RosterChange


@dataclass(frozen=True, slots=True)
class State:
    options: SetOptions
    boards: tuple[Group, ...]
    clock: Stopwatch
    given: int = 0
    roster: Roster = field(default_factory=lambda: Roster(1))
    number: int = 0
    found: tuple[Group, ...] = ()
    """On this board."""
    tried: tuple[Group, ...] = ()
    """The wrong claims on this board."""
    log: tuple[Take, ...] = ()
    mistake: Mistaken | None = None
    mistakes: int = 0
    hint: Group | None = None
    hints_used: int = 0
    finish: Finished | None = None

    @property
    def board(self) -> Group:
        return self.boards[self.number]

    @property
    def given_cards(self) -> Group:
        return self.board[: self.given]

    @property
    def ruled_out(self) -> Group:
        given = set(self.given_cards)
        thirds = (set(cards) - given for cards in self.tried if given)
        return tuple(card for others in thirds if len(others) == 1 for card in others)

    @property
    def unfound(self) -> list[Group]:
        return list(CLASSIC.groups(self.board, found=self.found))


def apply(state: State | None, event: Event) -> State:
    if isinstance(event, Posed):
        return State(event.options, event.boards, Stopwatch(since=event.at), event.given)
    assert state is not None, "a puzzle begins with Posed"
    match event:
        case Taken(cards=cards):
            log = (*state.log, Take(seat=0, cards=cards, time=round(state.clock.read(event.at), 3)))
            return replace(state, found=(*state.found, cards), log=log, mistake=None, hint=None)
        case Mistaken():
            tried = (*state.tried, event.cards)
            return replace(state, tried=tried, mistake=event, mistakes=state.mistakes + 1)
        case TimeAdded(seconds=seconds):
            later = Stopwatch(elapsed=state.clock.elapsed + seconds, since=state.clock.since)
            return replace(state, clock=later)
        case Hinted():
            return replace(state, hint=event.cards, hints_used=state.hints_used + 1)
        case BoardSolved():
            return replace(state, number=state.number + 1, found=(), tried=())
        case Finished():
            return replace(state, finish=event, clock=state.clock.stopped(event.at))
        case Paused():
            state = replace(state, clock=state.clock.stopped(event.at))
        case Resumed():
            state = replace(state, clock=state.clock.started(event.at))
    return replace(state, roster=state.roster.after(event))
