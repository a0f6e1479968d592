"""What can happen in a game. These are stored, and never judged again."""

from typing import Literal

from tercet.games.engine.model import Fact, Seat, Time
from tercet.games.engine.roster import RosterChange
from tercet.games.setgame.cards import Card, Group
from tercet.games.setgame.play.options import AcceptedOptions

BoardCause = Literal["deal", "refill", "vote", "no_set", "solved"]


class Started(Fact):
    type: Literal["started"] = "started"
    options: AcceptedOptions
    seats: int
    seed: str


class DealBegun(Fact):
    type: Literal["deal_begun"] = "deal_begun"
    dealer: Seat
    deck: tuple[Card, ...]


class BoardLaid(Fact):
    """The whole board as it now lies. Cards new to it came from the deck."""

    type: Literal["board_laid"] = "board_laid"
    board: tuple[Card | None, ...]
    cause: BoardCause


class Called(Fact):
    type: Literal["called"] = "called"
    seat: Seat
    until: Time


class Taken(Fact):
    type: Literal["taken"] = "taken"
    seat: Seat
    cards: Group


class TurnedUp(Fact):
    """In memory, all the cards that this seat now holds up. With `until`, they were no set."""

    type: Literal["turned_up"] = "turned_up"
    seat: Seat
    cards: Group
    until: Time | None = None


class Mistaken(Fact):
    """A wrong claim or, with no cards, a call that ran out."""

    type: Literal["mistaken"] = "mistaken"
    seat: Seat
    cards: Group
    broken: tuple[str, ...]
    points_lost: int


class LockedOut(Fact):
    type: Literal["locked_out"] = "locked_out"
    seat: Seat
    until: Time | None


class Freed(Fact):
    type: Literal["freed"] = "freed"
    seats: tuple[Seat, ...]


class Voted(Fact):
    type: Literal["voted"] = "voted"
    seat: Seat
    agree: bool


class Hinted(Fact):
    """With no cards, the hint is that there is no set."""

    type: Literal["hinted"] = "hinted"
    seat: Seat
    cards: Group


class PenaltiesCounted(Fact):
    type: Literal["penalties_counted"] = "penalties_counted"
    penalties: int


class DealEnded(Fact):
    type: Literal["deal_ended"] = "deal_ended"
    sets_left: int


class Readied(Fact):
    type: Literal["readied"] = "readied"
    seat: Seat


class Finished(Fact):
    type: Literal["finished"] = "finished"
    winners: tuple[Seat, ...]
    early: bool = False
    clean_time: bool = False


Event = (
    Started
    | DealBegun
    | BoardLaid
    | Called
    | Taken
    | TurnedUp
    | Mistaken
    | LockedOut
    | Freed
    | Voted
    | Hinted
    | PenaltiesCounted
    | DealEnded
    | Readied
    | Finished
    | RosterChange
)
