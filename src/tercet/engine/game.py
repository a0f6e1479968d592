"""The protocol between a table and a game. Every function in it is pure."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from tercet.engine.changes import Change
from tercet.engine.model import Fact, Model, Seat, Time
from tercet.engine.result import Result
from tercet.engine.roster import Roster

Options = TypeVar("Options", bound=Model)
State = TypeVar("State")
Move = TypeVar("Move", bound=Model)
Event = TypeVar("Event", bound=Fact)
View = TypeVar("View", bound=Model)

Bot = Callable[[View, Random], Move | None]


class Game(Protocol[Options, State, Move, Event, View]):
    name: str
    options_type: type[Options]
    view_type: type[View]
    move_type: Any
    event_type: Any
    shares_one_view: bool
    """Whether every seat and spectator is sent the same view, which is then encoded once."""

    def seat_counts(self, options: Options, /) -> range:
        """The numbers of seats that the game can be played with."""

    # The rules

    def start(self, options: Options, seats: int, seed: str, now: Time, /) -> Sequence[Event]: ...

    def decide(self, state: State, seat: Seat, move: Move, now: Time, /) -> Sequence[Event]:
        """What follows from a move. Raises `IllegalMove` or `Malformed` to refuse it."""

    def notice(self, state: State, change: Change, /) -> Sequence[Event]:
        """What follows from a change at the table. Raises `IllegalMove` to refuse a latecomer."""

    def apply(self, state: State | None, event: Event, /) -> State:
        """Takes an event as fact, with no judgement and no randomness."""

    def view(self, state: State, seat: Seat | None, /) -> View:
        """All that this seat, or a spectator, may know."""

    def result(self, state: State, /) -> Result | None: ...

    # Time and absence

    def deadline(self, state: State, /) -> Time | None:
        """When the table must say that time is up."""

    def roster(self, state: State, /) -> Roster: ...

    def on_the_clock(self, state: State, /) -> Seat | None:
        """The seat that must move before its time is up."""

    def holdout(self, state: State, /) -> Seat | None:
        """The only seat that the others' vote or readiness waits for."""

    # Delayed moves

    def stage(self, state: State, /) -> Hashable:
        """Changes whenever a move can come to mean something else: a new board, a new turn."""

    def outlives_stage(self, move: Move, /) -> bool:
        """Whether this move means the same at a later stage."""

    # Bots

    def bot(self, level: int, /) -> Bot[View, Move]: ...

    def thinking_time(self, level: int, view: View, move: Move, rng: Random, /) -> float:
        """Seconds before the bot makes this move. It chooses afresh if the game changes first."""


AnyGame = Game[Any, Any, Any, Any, Any]


def fold(
    apply: Callable[[State | None, Event], State], state: State | None, events: Iterable[Event]
) -> State:
    for event in events:
        state = apply(state, event)
    assert state is not None, "a game has at least one event"
    return state


def with_consequences(
    apply: Callable[[State | None, Event], State],
    consequence: Callable[[State], Sequence[Event]],
    state: State | None,
    events: Sequence[Event],
) -> list[Event]:
    """These events, then whatever follows from them by itself, until the game is at rest."""
    chain: list[Event] = []
    while events:
        chain += events
        state = fold(apply, state, events)
        events = consequence(state)
    return chain
