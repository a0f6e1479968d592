"""What a game may need of its table, beyond judging moves one at a time as they arrive."""

from typing import Any, Protocol

from tercet.games.engine.model import Fact, Seat


class Waits(Protocol):
    """The game sometimes waits for particular seats."""

    def awaited(self, state: Any, /) -> frozenset[Seat]:
        """The seats without whose move the game cannot go on."""

    def turn(self, state: Any, /) -> Seat | None:
        """The seat whose turn it is, if the game has turns. `TimeUp` ends that turn."""
        return None

    def holdouts(self, state: Any, /) -> frozenset[Seat]:
        """The people who have not voted or got ready, once another person has."""


class Races(Protocol):
    """Several seats may make the same move at once, and the quickest reaction should win."""

    def is_race(self, state: Any, move: Any, /) -> bool: ...

    def won_race(self, before: Any, after: Any, seat: Seat, /) -> bool:
        """Whether the seat's racing move, which led from one state to the other, succeeded."""

    def beats(self, winner: Any, loser: Any, /) -> bool:
        """Whether the first of these moves is why the second came too late."""


class LateMoves(Protocol):
    """Some moves name all that they are about, so they are safe to judge at a later stage."""

    def outlives_stage(self, move: Any, /) -> bool: ...


class PrivateDrafts(Protocol):
    """Some events only replace a seat's private draft. They are not logged, and wake no rival."""

    def drafted_by(self, event: Fact, /) -> Seat | None:
        """The seat whose draft this event is, if it is one."""


class SharedView(Protocol):
    """All seats and spectators can be sent the same view, which is then encoded once."""

    def shares_one_view(self, state: Any, /) -> bool: ...


class Searches(Protocol):
    """Some deals or moves need a search, so a table has another process work them out.

    Their events are dated when the search ends, and so must hold no time other than `at`.
    """

    def searches_to_start(self, options: Any, /) -> bool:
        return False

    def searches_to_decide(self, move: Any, /) -> bool:
        return False
