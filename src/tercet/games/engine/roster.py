"""Who is in a game, and whether it is running."""

from dataclasses import dataclass, replace
from functools import cached_property

from tercet.games.engine.changes import (
    Absent,
    Back,
    BotSeated,
    Helped,
    Joined,
    Left,
    Paused,
    Resumed,
    RosterChange,
)
from tercet.games.engine.model import Seat


@dataclass(frozen=True)
class Roster:
    size: int
    absent: frozenset[Seat] = frozenset()
    left: frozenset[Seat] = frozenset()
    bots: frozenset[Seat] = frozenset()
    helped: frozenset[Seat] = frozenset()
    paused: bool = False
    ever_bots: frozenset[Seat] = frozenset()
    ever_paused: bool = False
    ever_paused_by_host: bool = False

    @cached_property
    def seats(self) -> range:
        return range(self.size)

    @cached_property
    def present(self) -> frozenset[Seat]:
        return frozenset(self.seats) - self.absent - self.left

    @property
    def people(self) -> frozenset[Seat]:
        """The present seats that are not played by bots."""
        return self.present - self.bots

    def may_have_hints(self, seat: Seat) -> bool:
        return seat in self.helped or frozenset(self.seats) - self.bots - self.left == {seat}

    def all_among(self, seats: frozenset[Seat]) -> bool:
        """Whether someone is present, and everyone present is one of these."""
        return bool(self.present) and self.present <= seats

    def people_outside(self, seats: frozenset[Seat]) -> frozenset[Seat]:
        """The present people who are not among these seats, provided that one is."""
        return self.people - seats if seats and self.people & seats else frozenset()

    def after(self, change: RosterChange) -> "Roster":
        match change:
            case Joined():
                return replace(self, size=self.size + 1)
            case Left(seat=seat):
                return replace(self, left=self.left | {seat})
            case Absent(seat=seat):
                return replace(self, absent=self.absent | {seat})
            case Back(seat=seat):
                return replace(self, absent=self.absent - {seat})
            case BotSeated(seat=seat, seated=seated):
                bots = self.bots | {seat} if seated else self.bots - {seat}
                return replace(self, bots=bots, ever_bots=self.ever_bots | bots)
            case Helped(seat=seat, helped=yes):
                return replace(self, helped=self.helped | {seat} if yes else self.helped - {seat})
            case Paused(by_host=by_host):
                by_host = by_host or self.ever_paused_by_host
                return replace(self, paused=True, ever_paused=True, ever_paused_by_host=by_host)
            case Resumed():
                return replace(self, paused=False)
