"""What can happen in a game. These are stored, and never judged again."""

from typing import Literal

from tercet.games.engine.model import Fact, Seat, Time
from tercet.games.engine.roster import RosterChange
from tercet.games.quiddler.cards import Card, Word
from tercet.games.quiddler.play.hints import Hint
from tercet.games.quiddler.play.moves import Source
from tercet.games.quiddler.play.options import AcceptedOptions
from tercet.games.quiddler.play.scoring import Challenged, RoundScore


class Started(Fact):
    type: Literal["started"] = "started"
    options: AcceptedOptions
    seats: int
    seed: str


class RoundDealt(Fact):
    type: Literal["round_dealt"] = "round_dealt"
    dealer: Seat
    hands: tuple[tuple[Card, ...], ...]
    turned_up: Card
    deck: tuple[Card, ...]


class TurnBegun(Fact):
    type: Literal["turn_begun"] = "turn_begun"
    seat: Seat
    until: Time | None


class ClocksSet(Fact):
    type: Literal["clocks_set"] = "clocks_set"
    turn_until: Time | None
    ask_until: Time | None = None


class Reshuffled(Fact):
    """All discards but the top one have become this deck."""

    type: Literal["reshuffled"] = "reshuffled"
    deck: tuple[Card, ...]


class Drew(Fact):
    type: Literal["drew"] = "drew"
    source: Source
    card: Card


class Discarded(Fact):
    """The end of a turn. `words` is null unless the player went out or had their last turn."""

    type: Literal["discarded"] = "discarded"
    card: Card
    words: tuple[Word, ...] | None
    timed_out: bool = False


class Arranged(Fact):
    type: Literal["arranged"] = "arranged"
    seat: Seat
    words: tuple[Word, ...]
    loose: tuple[Card, ...]
    discard: Card | None = None
    turns_played: int = 0
    """This seat's turns in this round. The chosen discard is forgotten after the next."""
    version: int = 1


class Hinted(Fact):
    type: Literal["hinted"] = "hinted"
    hint: Hint


class Asked(Fact):
    type: Literal["asked"] = "asked"
    word: str
    until: Time | None
    turn_seconds_left: float | None


class Agreed(Fact):
    type: Literal["agreed"] = "agreed"
    seat: Seat


class AskSettled(Fact):
    type: Literal["ask_settled"] = "ask_settled"
    word: str
    allowed: bool


class ChallengesOpened(Fact):
    type: Literal["challenges_opened"] = "challenges_opened"


class ChallengeMade(Fact):
    type: Literal["challenge_made"] = "challenge_made"
    challenge: Challenged


class RoundScored(Fact):
    type: Literal["round_scored"] = "round_scored"
    score: RoundScore


class Readied(Fact):
    type: Literal["readied"] = "readied"
    seat: Seat


class Finished(Fact):
    type: Literal["finished"] = "finished"
    winners: tuple[Seat, ...]
    early: bool = False


Event = (
    Started
    | RoundDealt
    | TurnBegun
    | ClocksSet
    | Reshuffled
    | Drew
    | Discarded
    | Arranged
    | Hinted
    | Asked
    | Agreed
    | AskSettled
    | ChallengesOpened
    | ChallengeMade
    | RoundScored
    | Readied
    | Finished
    | RosterChange
)
