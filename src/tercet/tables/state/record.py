"""A table as it is stored: its seats, what is at stake, and its log."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from pydantic import Field

from tercet.games.engine.model import Json, Model, Seat, Time
from tercet.games.engine.offers.records import Measure

Reason = Literal[
    "never_played",
    "given_up",
    "offline",
    "practice",
    "repeated_daily",
    "chosen_deal",
    "shared_screen",
    "left",
    "ended_early",
    "fell_short",
    "hint",
    "allowed_word",
    "bot",
    "paused",
    "too_few_people",
    "hints_allowed",
    "ended_by_agreement",
    "latecomer",
    "spectator",
    "not_kept",
    "closed",
    "taken_off",
    "held_back",
]

WhyLast = Literal[
    "left", "ended", "removed_rival", "gave_seat", "gave_hints", "away", "stand_in", "never_came"
]

Status = Literal["waiting", "playing", "finished"]


class Proposal(Model):
    """The host asks to end a rated game, or to give a seat hints. It is then not rated."""

    kind: Literal["end", "hints"]
    seat: Seat | None
    by: str
    agreed: tuple[str, ...] = Field(description="Players' ids.")


class Stakes(Model):
    why_not_rated: Reason | None = None
    rated: dict[Seat, str] = Field(default_factory=dict)
    """The id of the player whose rating each seat carries, whoever sits there later."""
    last: frozenset[Seat] = frozenset()
    why_last: dict[Seat, WhyLast] = Field(default_factory=dict)
    """Release 0.2.0 kept no reasons."""
    spared: frozenset[Seat] = frozenset()
    """These stand by their score, even if they are left empty or to a bot."""
    proposal: Proposal | None = None
    proposal_refused_at: Time | None = None
    paused_at: Time | None = None
    """When the host's pause began, less the length of their earlier ones."""
    paused_seconds: float = 0.0
    pause_overruled: bool = False
    """From then on, anyone can end a pause at once, or the host could stall for ever."""
    stopped: bool = False
    """The game was ended by the host, or by its last player leaving."""
    closed: bool = False
    """The game was ended by the operator."""
    never_played: bool = False
    offline: bool = False
    """It was played on a device, which sent it here. Its times and its seed cannot be trusted."""


class Mark(Model):
    """The best that a person did in a finished game, for a friend to beat with the same deal."""

    code: str
    seat: Seat
    measure: Measure
    figure: float


class Match(Model):
    """As it stood before this table's own game."""

    first_to: int | None = None
    games: int = 0
    wins: dict[str, int] = Field(default_factory=dict)
    """By contestant, including any who have no seat just now."""


class Reclaim(Model):
    """Someone says that a seat is theirs, and waits for the host's word."""

    seat: Seat
    player: str
    name: str


class LastGame(Model):
    """The game of which a table is the rematch."""

    code: str
    people: tuple[str, ...]
    """Its players, who may sit here even if the table is locked."""
    expected: tuple[str, ...]
    """Those whose page was open there. They lose their seat unless it follows them here."""


@dataclass(frozen=True)
class SeatRecord:
    """A person's seat has a `player_id`. With `bot` too, a bot stands in for them."""

    name: str
    player_id: str | None = None
    bot: int | None = None
    left: bool = False
    hints: bool = False
    guest: bool = False
    """Someone who shares that person's screen."""
    guest_id: str | None = None
    """That guest's own id, if the table's organiser knows them."""
    ladder_level: float | None = None
    """The exact level of a rival from the ladder. `bot` is the whole part of it."""

    @property
    def plays_as(self) -> str | None:
        """Whose result it is, for the table's organiser."""
        return self.guest_id if self.guest else self.player_id

    @property
    def owner(self) -> str | None:
        return None if self.left else self.player_id


class LadderSeats(NamedTuple):
    person: Seat
    player_id: str
    rival: Seat
    level: float


@dataclass(frozen=True)
class TableRecord:
    code: str
    game: str
    options: Json
    seed: str
    chosen_deal: bool
    host_id: str
    created_at: float
    seats: tuple[SeatRecord, ...]
    day: str | None = None
    """Set if the game is that day's puzzle."""
    status: Status = "waiting"
    awaited: list[int] = field(default_factory=list)
    paused_by_host: bool = False
    starts_at: float | None = None
    rematch: str | None = None
    title: str = ""
    titled_by: str | None = None
    """Who typed the title. Release 0.2.0 did not note it."""
    public: bool = False
    locked: bool = False
    barred: list[str] = field(default_factory=list)
    """The ids of those who have been removed."""
    silenced: list[str] = field(default_factory=list)
    organiser: str | None = None
    """The code of whoever sets its policy, such as who may watch."""
    directed: bool = False
    """Its organiser starts, pauses and follows it, as for a tournament's round. It has no chat."""
    yet_to_come: list[str] = field(default_factory=list)
    """The ids of those whom its organiser seated, until they come to it."""
    wake_at: float | None = None
    """When the table must be loaded, although nobody has asked for it."""
    awaited_since: dict[str, float] = field(default_factory=dict)
    """By player's id, in a game that is not live."""
    reminded: list[str] = field(default_factory=list)
    """Those of them who have been awaited long enough for a reminder."""
    stakes: Stakes | None = None
    """None until the deal, and for a game that release 0.1.0 finished."""
    to_beat: Mark | None = None
    match: Match | None = None
    reclaims: tuple[Reclaim, ...] = ()
    last_game: LastGame | None = None
    opening_key: str | None = None
    """Its maker's id and their id for the request. No two tables share one."""
    matched: bool = False
    """Its two people each asked to play someone. Until the deal, it runs itself."""

    @property
    def is_matching(self) -> bool:
        return self.matched and self.status == "waiting"

    @cached_property
    def has_bots(self) -> bool:
        return any(seat.bot for seat in self.seats)

    @cached_property
    def people(self) -> list[str]:
        """The ids of those who hold a seat, in seat order."""
        return [seat.player_id for seat in self.seats if seat.player_id and not seat.left]

    @property
    def ladder_seats(self) -> LadderSeats | None:
        """Set if one person and a rival from the ladder have the table to themselves."""
        for rival, person in ((0, 1), (1, 0)) if len(self.seats) == 2 else ():
            level, player_id = self.seats[rival].ladder_level, self.seats[person].player_id
            if level and player_id:
                return LadderSeats(person, player_id, rival, level)
        return None

    @property
    def no_shows(self) -> list[Seat]:
        return [at for at, seat in enumerate(self.seats) if seat.player_id in self.yet_to_come]

    @property
    def proposal(self) -> Proposal | None:
        return self.stakes.proposal if self.stakes else None

    @property
    def members(self) -> set[str]:
        """Those who hold seats, and the host, who need not."""
        return {self.host_id, *self.people}

    @cached_property
    def _seats_by_owner(self) -> dict[str | None, list[int]]:
        owned: dict[str | None, list[int]] = {}
        for index, seat in enumerate(self.seats):
            if seat.owner:
                owned.setdefault(seat.owner, []).append(index)
        return owned

    def seats_of(self, player_id: str | None) -> Sequence[int]:
        return self._seats_by_owner.get(player_id, ())

    def seat_of(self, player_id: str | None, wanted: int | None = None) -> int | None:
        """Of several seats on one screen, the one wanted, or else the one that is awaited."""
        own = self.seats_of(player_id)
        if wanted in own:
            return wanted
        if len(own) > 1:
            return next((seat for seat in own if seat in self.awaited), own[0])
        return own[0] if own else None


@dataclass(frozen=True, slots=True)
class ChangeRecord:
    """One step in a table's `seq`. A move's id is kept with the events that it caused."""

    code: str
    seq: int
    at: float
    events: Sequence[Any]
    """Models on their way to the database, and plain JSON on their way back."""
    player_id: str | None = None
    move_id: str | None = None


@dataclass(frozen=True, slots=True)
class Said:
    player_id: str
    text: str
