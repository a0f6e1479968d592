"""A game's rules and result, as a table sees them. Every function here is pure."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Protocol, TypeVar

from tercet.games.engine.model import Fact, Model, Seat, Time
from tercet.games.engine.roster import Change, Roster


class Result(Model):
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]


def leaders(ranks: Sequence[tuple[int, ...]]) -> tuple[Seat, ...]:
    """Every seat with the highest rank. A rank is a score followed by its tie-breaks."""
    best = max(ranks)
    return tuple(seat for seat, rank in enumerate(ranks) if rank == best)


class Stopwatch(Model):
    """Reads `elapsed`, plus the time since `since` while that is not null."""

    elapsed: float = 0.0
    since: Time | None = None

    def read(self, now: Time) -> float:
        return self.elapsed if self.since is None else self.elapsed + max(0.0, now - self.since)

    def started(self, now: Time) -> "Stopwatch":
        return Stopwatch(elapsed=self.read(now), since=now)

    def stopped(self, now: Time) -> "Stopwatch":
        return Stopwatch(elapsed=self.read(now))


Options = TypeVar("Options", bound=Model)
State = TypeVar("State")
Move = TypeVar("Move", bound=Model, contravariant=True)
Event = TypeVar("Event", bound=Fact)
View = TypeVar("View", bound=Model)


class Game(Protocol[Options, State, Move, Event, View]):
    """The rules alone. `engine.offers` has a small protocol for each thing that a game may add."""

    name: str
    options_type: type[Options]
    view_type: type[View]
    move_type: Any
    event_type: Any

    def plays(self, options: Options, /) -> bool:
        """Whether these options select this game. Games of one name share an options model."""

    def seat_counts(self, options: Options, /) -> range:
        """The numbers of seats that the game can be played with."""

    def is_live(self, options: Options, /) -> bool:
        """False if the game waits however long its players take, so that nobody is absent."""

    def start(self, options: Options, seats: int, seed: str, now: Time, /) -> Sequence[Event]: ...

    def decide(self, state: State, seat: Seat, move: Move, now: Time, /) -> Sequence[Event]:
        """What follows from a move. Raises `IllegalMove` or `Malformed` to refuse it."""

    def notice(self, state: State, change: Change, /) -> Sequence[Event]:
        """What follows from a change at the table. Raises `IllegalMove` to refuse a latecomer."""

    def apply(self, state: State | None, event: Event, /) -> State:
        """Takes an event as fact, with no judgement and no randomness."""

    def view(self, state: State, seat: Seat | None, /) -> View:
        """All that this seat, or a spectator, may know."""

    def roster(self, state: State, /) -> Roster: ...

    def stage(self, state: State, /) -> Hashable:
        """A value that changes when moves sent earlier should be refused as stale."""

    def deadline(self, state: State, /) -> Time | None:
        """When the table must say that time is up."""
        return None

    def scores(self, state: State, /) -> tuple[int, ...]:
        """The scores so far, as a spectator may know them."""

    def result(self, state: State, /) -> Result | None: ...


AnyGame = Game[Any, Any, Any, Any, Any]


class Folded(tuple[Event, ...]):
    """Events that the rules have applied already, so that `fold` need not apply them again."""

    before: Any
    after: Any

    def __reduce__(self) -> tuple[Any, ...]:
        # The states mean nothing to another process, so only the events are sent.
        return tuple, (tuple(self),)


def fold(
    apply: Callable[[State | None, Event], State], state: State | None, events: Iterable[Event]
) -> State:
    if isinstance(events, Folded) and events.before is state:
        state = events.after
    else:
        for event in events:
            state = apply(state, event)
    assert state is not None, "a game has at least one event"
    return state


def with_consequences(
    apply: Callable[[State | None, Event], State],
    consequence: Callable[[State], Sequence[Event]],
    state: State | None,
    events: Sequence[Event],
) -> Sequence[Event]:
    """These events, then those that follow from them, until nothing more follows."""
    chain: list[Event] = []
    after = state
    while events:
        chain += events
        after = fold(apply, after, events)
        events = consequence(after)
    folded = Folded(chain)
    folded.before, folded.after = state, after
    return folded
