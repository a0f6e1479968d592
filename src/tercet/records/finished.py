"""A finished game, with all that its records are worked out from."""

from dataclasses import dataclass

from tercet.games.engine.model import Seat, Time
from tercet.games.engine.offers.records import Performance
from tercet.games.engine.roster import Roster
from tercet.store.rows import TableRecord
from tercet.store.stakes import Stakes


@dataclass(frozen=True, slots=True)
class Finisher:
    """A person who held a seat at the end, or was rated at the deal."""

    player_id: str
    seat: Seat
    score: int
    won: bool
    performance: Performance
    stayed: bool = True
    last: bool = False

    @property
    def standing(self) -> tuple[bool, bool, int]:
        """Higher is better. Winning comes first, because a game may break a tie in scores."""
        return (False, False, 0) if self.last else (True, self.won, self.score)

    @property
    def merit(self) -> float:
        """The figure, with higher for better."""
        played = self.performance
        return -played.figure if played.measure == "seconds" else played.figure

    @property
    def has_a_figure(self) -> bool:
        """A time or score that stands for a whole game."""
        return self.stayed and self.performance.completed and not self.performance.fell_short


@dataclass(frozen=True, slots=True)
class FinishedGame:
    table: TableRecord
    roster: Roster
    at: Time
    mode: str
    stakes: Stakes
    finishers: tuple[Finisher, ...]
    repeated_daily: bool = False

    @property
    def shared_screen(self) -> bool:
        return any(seat.guest for seat in self.table.seats)

    def finisher(self, player_id: str) -> Finisher | None:
        return next((each for each in self.finishers if each.player_id == player_id), None)
