"""A puzzle's boards, its events, and the state that they fold to."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import count
from typing import Literal

from tercet.games.engine.chance import shuffled
from tercet.games.engine.game import Stopwatch
from tercet.games.engine.model import Fact
from tercet.games.engine.roster import Paused, Resumed, Roster, RosterChange
from tercet.games.setgame.cards import DECK, Group, Kind, kind_of
from tercet.games.setgame.modes import CLASSIC
from tercet.games.setgame.play.events import Finished, Hinted, Mistaken, Taken
from tercet.games.setgame.play.options import AcceptedOptions, SetOptions
from tercet.games.setgame.play.state import Take
from tercet.games.setgame.solver import sets_among, third

# The boards. A day's is the same everywhere and for good, so its recipe must never change.


BOARD_SIZE = 12
DAILY_SETS = 6
DRILL_BOARDS = 10


@lru_cache(maxsize=64)
def daily_board(day: str) -> Group:
    return six_set_board(f"daily {day}")


def six_set_board(seed: str) -> Group:
    deals = (shuffled(DECK, seed, str(number)) for number in count())
    starts = range(len(DECK) - BOARD_SIZE)
    boards = (deal[start : start + BOARD_SIZE] for deal in deals for start in starts)
    return next(board for board in boards if len(list(sets_among(board))) == DAILY_SETS)


def drill_boards(kinds: Sequence[Kind], seed: str) -> tuple[Group, ...]:
    """Each holds exactly one set, which is of one of these kinds."""
    wanted = [group for kind in dict.fromkeys(kinds) for group in _sets_of(kind)]
    chosen = shuffled(wanted, seed, "sets")[:DRILL_BOARDS]
    return tuple(_hidden(group, seed) for group in chosen)


@cache
def _sets_of(kind: Kind) -> list[Group]:
    return [group for group in sets_among(DECK) if kind_of(group) == kind]


def _hidden(group: Group, seed: str) -> Group:
    board = list(group)
    for card in shuffled(DECK, seed, f"around {group}"):
        if card not in board and not any(third(card, other) in board for other in board):
            board.append(card)
        if len(board) == BOARD_SIZE:
            break
    return shuffled(board, seed, f"places {group}")


class Posed(Fact):
    type: Literal["posed"] = "posed"
    options: AcceptedOptions
    boards: tuple[Group, ...]


class BoardSolved(Fact):
    type: Literal["board_solved"] = "board_solved"


Event = Posed | Taken | Mistaken | Hinted | BoardSolved | Finished | RosterChange


@dataclass(frozen=True, slots=True)
class State:
    options: SetOptions
    boards: tuple[Group, ...]
    clock: Stopwatch
    roster: Roster = field(default_factory=lambda: Roster(1))
    number: int = 0
    found: tuple[Group, ...] = ()
    """On this board."""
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
    def unfound(self) -> list[Group]:
        return list(CLASSIC.groups(self.board, found=self.found))


def apply(state: State | None, event: Event) -> State:
    if isinstance(event, Posed):
        return State(event.options, event.boards, Stopwatch(since=event.at))
    assert state is not None, "a puzzle begins with Posed"
    match event:
        case Taken(cards=cards):
            log = (*state.log, Take(seat=0, cards=cards, time=round(state.clock.read(event.at), 3)))
            return replace(state, found=(*state.found, cards), log=log, mistake=None, hint=None)
        case Mistaken():
            return replace(state, mistake=event, mistakes=state.mistakes + 1)
        case Hinted():
            return replace(state, hint=event.cards, hints_used=state.hints_used + 1)
        case BoardSolved():
            return replace(state, number=state.number + 1, found=())
        case Finished():
            return replace(state, finish=event, clock=state.clock.stopped(event.at))
        case Paused():
            state = replace(state, clock=state.clock.stopped(event.at))
        case Resumed():
            state = replace(state, clock=state.clock.started(event.at))
    return replace(state, roster=state.roster.after(event))
