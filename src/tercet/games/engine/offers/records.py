"""What a finished game adds to a player's profile. Only games of one category are compared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from tercet.games.engine.model import Model, Seat


def category_key(*parts: str | bool) -> str:
    """Such as `classic/2-seats/call`, from the parts that are not False. Keys are stored."""
    return "/".join(part for part in parts if isinstance(part, str))


@dataclass(frozen=True, slots=True)
class Categories:
    """One game's words for each part of a key. Text that it does not know passes unchanged."""

    words: Mapping[str, str]

    def in_words(self, key: str) -> str:
        return ", ".join(self.words.get(part, part) for part in key.split("/"))


Measure = Literal["seconds", "points"]


@dataclass(frozen=True, slots=True)
class Performance:
    """Facts about one seat's game. `records.counts` decides from them whether it counts."""

    category: str
    """The key of the mode and rules that bear on the figure."""
    measure: Measure
    figure: float
    completed: bool
    """Played to its natural end."""
    hinted: bool = False
    """Someone at the table had a hint."""
    allowed_words: bool = False
    """The table accepted something that the game's own reference does not."""
    fell_short: bool = False
    """A solo game ended without what its figure stands for, such as a time with cards unclaimed."""
    practice: bool = False
    too_fast: bool = False
    """No person could have made this time."""
    feats: Mapping[str, float] = field(default_factory=dict)
    """Single achievements, such as words, each with its points."""
    tallies: Mapping[str, float] = field(default_factory=dict)
    """Added up over all of a player's games, for `Insights.insight`."""


class Records(Protocol):
    categories: Categories
    """Games of one name share these."""

    def performance(self, state: Any, seat: Seat, /) -> Performance: ...

    def is_under_way(self, state: Any, /) -> bool:
        """A game that is left or ended before this was never played."""
        return True

    def mode(self, options: Any, /) -> str:
        """Players have a rating for each mode."""

    def modes(self) -> Mapping[str, str]:
        """Modes, each with the category key of the solo records that its leaderboard shows."""
        return {}


class Retracing(Protocol):
    """A game that was played offline can be checked, by making its moves again."""

    def move_behind(self, state: Any, event: Any, /) -> tuple[Seat, Any] | None:
        """The move whose first event this is. None if it is a clock's, or nothing's.

        For a clock that plays a private draft, it is the move that makes the draft.
        """

    def stands_as_given(self, state: Any, event: Any, /) -> bool:
        """True for advice that is slow to work out again. Refuses it if it was not allowed."""
        return False


class Insights(Protocol):
    insight_type: Any

    def insight(self, tallies: Mapping[str, float], /) -> Model:
        """What the summed tallies of a player's performances say about them."""


class Misses(Protocol):
    """What a club's leader is told that its members overlook or get wrong."""

    misses_type: Any

    def miss_tallies(self, events: Sequence[Any], /) -> Mapping[Seat, Mapping[str, float]]:
        """From a finished game, for each seat that a person played unaided."""

    def misses(self, tallies: Mapping[str, float], /) -> Model:
        """What the tallies of one member or many, added up, say about them."""
