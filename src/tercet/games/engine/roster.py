"""Who is in a game and who may have hints, and the changes that a table reports to its game."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Fact, Input, Seat


class Joined(Fact):
    type: Literal["joined"] = "joined"


class Left(Fact):
    type: Literal["left"] = "left"
    seat: Seat


class Absent(Fact):
    type: Literal["absent"] = "absent"
    seat: Seat


class Back(Fact):
    type: Literal["back"] = "back"
    seat: Seat


class BotSeated(Fact):
    """A bot has begun to play this seat, or has given it up to a person."""

    type: Literal["bot_seated"] = "bot_seated"
    seat: Seat
    seated: bool


class Helped(Fact):
    """The host has given this seat hints, or taken them away."""

    type: Literal["helped"] = "helped"
    seat: Seat
    helped: bool


class Paused(Fact):
    type: Literal["paused"] = "paused"
    by_host: bool = False


class Resumed(Fact):
    type: Literal["resumed"] = "resumed"


class TimeUp(Fact):
    """The game's deadline has passed."""


class Stopped(Fact):
    """The game is to end now, as it stands."""


RosterChange = Joined | Left | Absent | Back | BotSeated | Helped | Paused | Resumed
"""The changes that a game stores among its own events, as they are."""

Change = RosterChange | TimeUp | Stopped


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
        """The present people outside these seats. Empty unless some present person is inside."""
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


class AskHint(Input):
    """Asks for the next step of a hint."""

    type: Literal["hint"] = "hint"


def check_may_have_hints(roster: Roster, seat: Seat) -> None:
    if not roster.may_have_hints(seat):
        raise IllegalMove(
            "With other people at the table, hints are for the host to give.",
            code="hints_not_given",
        )
