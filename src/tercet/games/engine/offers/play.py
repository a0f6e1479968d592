"""What a game may offer its table during play: turns, races, drafts, bots and a summary."""

from random import Random
from typing import Any, Protocol

from pydantic import Field

from tercet.games.engine.model import Fact, Model, Seat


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
    """Some moves carry their whole context, so they are not refused as stale."""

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


class Bot(Protocol):
    def __call__(self, view: Any, rng: Random, /) -> Any:
        """Its move, or None to wait. It chooses afresh whenever its view changes."""

    def thinking_time(self, view: Any, move: Any, rng: Random, /) -> float:
        """Seconds before it makes this move."""


class Bots(Protocol):
    leavers_bot: int | None = None
    """The level of the bot that takes a leaver's seat, if the game cannot do without the seat."""

    rungs_a_level: int = 1
    """How finely the ladder divides a level, so that a rung beats the one below about 62%."""

    def bot(self, level: float, /) -> Bot:
        """From 1 to 5. Only the ladder asks for a level that is not whole."""


class Deed(Model):
    """Something that happened, is asked, or is so. The page words it."""

    kind: str
    seat: Seat | None = None
    facts: dict[str, str | int] = Field(default_factory=dict)


class Glance(Model):
    """It holds only what a spectator may know."""

    progress: Deed | None = None
    last_move: Deed | None = None
    request: Deed | None = Field(default=None, description="What the awaited seats are asked.")


class Glances(Protocol):
    def glance(self, state: Any, /) -> Glance: ...
