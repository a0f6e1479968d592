"""The protocol between a table and a game. Every function in it is pure."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from tercet.engine.changes import Change
from tercet.engine.errors import IllegalMove
from tercet.engine.model import Fact, Model, Seat, Time
from tercet.engine.performance import Insight, Performance
from tercet.engine.result import Result
from tercet.engine.roster import Roster
from tercet.engine.tools import Tool

Options = TypeVar("Options", bound=Model)
State = TypeVar("State")
Move = TypeVar("Move", bound=Model)
Event = TypeVar("Event", bound=Fact)
View = TypeVar("View", bound=Model)

Bot = Callable[[View, Random], Move | None]


class Game(Protocol[Options, State, Move, Event, View]):
    """A game inherits from this, and says only where it differs from the defaults."""

    name: str
    options_type: type[Options]
    view_type: type[View]
    move_type: Any
    event_type: Any
    look_up_type: type[Model] | None = None
    review_type: type[Model]
    leavers_bot: int | None = None
    """The level of the bot that takes a leaver's seat, if the game cannot do without the seat."""

    def plays(self, options: Options, /) -> bool:
        """Games of one name share their options, and these decide which of them is played."""
        return True

    def seat_counts(self, options: Options, /) -> range:
        """The numbers of seats that the game can be played with."""

    def rematch_options(self, options: Options, state: State, /) -> Options:
        return options

    def day(self, options: Options, /) -> str | None:
        """The day whose puzzle this is. Every game takes it as the option `daily`."""
        return None

    def daily_deal(self, day: str, /) -> dict[str, Any]:
        raise IllegalMove("This game has no daily puzzle.")

    def mode(self, options: Options, /) -> str:
        """Players have a rating for each."""
        return "classic"

    def modes(self) -> Mapping[str, str]:
        """Every mode, with the category of the solo records that its leaderboard shows."""
        return {}

    def school_options(self) -> Mapping[str, Any]:
        """Options that a school's server always sets."""
        return {}

    def tools(self) -> Mapping[str, Tool]:
        return {}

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

    def shares_one_view(self, state: State, /) -> bool:
        """Whether every seat and spectator is sent the same view, which is then encoded once."""
        return False

    def scores(self, state: State, /) -> tuple[int, ...]:
        """So far, as a spectator may know them."""

    def result(self, state: State, /) -> Result | None: ...

    def look_up(self, state: State, seat: Seat | None, text: str, /) -> Model:
        raise IllegalMove("There is nothing to look up in this game.")

    # After the game

    def review(self, events: Sequence[Event], /) -> Model:
        """Goes over a finished game. This may be slow, so it runs in another process."""

    def performance(self, state: State, seat: Seat, /) -> Performance: ...

    def insight(self, tallies: Mapping[str, float], /) -> Insight | None:
        """What the summed tallies of a player's performances say about them."""
        return None

    # Time and absence

    def roster(self, state: State, /) -> Roster: ...

    def is_live(self, options: Options, /) -> bool:
        """If not, the game waits for its players however long they take, and nobody is absent."""
        return True

    def deadline(self, state: State, /) -> Time | None:
        """When the table must say that time is up."""
        return None

    def on_the_clock(self, state: State, /) -> Seat | None:
        """The seat that must move before its time is up."""
        return None

    def holdout(self, state: State, /) -> Seat | None:
        """The only seat that the others' vote or readiness waits for."""
        return None

    def awaited(self, state: State, /) -> frozenset[Seat]:
        """The seats without whose move the game cannot go on."""
        return frozenset()

    # Delayed moves

    def stage(self, state: State, /) -> Hashable:
        """Changes whenever a move can come to mean something else: a new board, a new turn."""

    def outlives_stage(self, move: Move, /) -> bool:
        """Whether this move means the same at a later stage."""
        return False

    # Races

    def is_race(self, state: State, move: Move, /) -> bool:
        """Whether others may be making the same move, so that the quickest reaction should win."""
        return False

    def beats(self, winner: Move, loser: Move, /) -> bool:
        """Whether the first of these is why the second came too late."""
        return False

    # Bots

    def bot(self, level: int, /) -> Bot[View, Move]:
        return lambda view, rng: None

    def thinking_time(self, level: int, view: View, move: Move, rng: Random, /) -> float:
        """Seconds before the bot makes this move. It chooses afresh if its view changes first."""
        return 0.0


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
