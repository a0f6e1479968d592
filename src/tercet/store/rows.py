"""What the store takes and gives. It never looks inside options or events."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from sqlalchemy import Connection

from tercet.games.engine.model import Fact, Seat
from tercet.store.match import Match
from tercet.store.stakes import Mark, Proposal, Stakes

Status = Literal["waiting", "playing", "finished"]
HomeChange = Literal["changed", "challenged", "accepted"]
Json = dict[str, Any]
Write = Callable[[Connection], None]


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    banned: bool = False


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

    @property
    def owner(self) -> str | None:
        return None if self.left else self.player_id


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
    public: bool = False
    locked: bool = False
    barred: list[str] = field(default_factory=list)
    """The ids of those who have been removed."""
    silenced: list[str] = field(default_factory=list)
    classroom: str | None = None
    """The club's code, if this is a table of one of its rounds."""
    club: str | None = None
    """The club's code, for those and for its open tables."""
    wake_at: float | None = None
    """When the table must be loaded, although nobody has asked for it."""
    awaited_since: dict[str, float] = field(default_factory=dict)
    """By player's id, in a game that is not live."""
    reminded: list[str] = field(default_factory=list)
    """Those of them who have been awaited long enough for a reminder."""
    stakes: Stakes | None = None
    """None until the deal, and for a game that an earlier release finished."""
    to_beat: Mark | None = None
    match: Match | None = None
    opening_key: str | None = None
    """Its maker's id and their id for the request. No two tables share one."""

    @cached_property
    def has_bots(self) -> bool:
        return any(seat.bot for seat in self.seats)

    @cached_property
    def people(self) -> list[str]:
        """The ids of those who hold a seat, in seat order."""
        return [seat.player_id for seat in self.seats if seat.player_id and not seat.left]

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

    def seat_of(self, player_id: str | None) -> int | None:
        """Of several seats on one screen, the one that the game is waiting for."""
        own = self.seats_of(player_id)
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


@dataclass(frozen=True, slots=True)
class HomeNews:
    """Something on a player's home page has changed, other than a table."""

    player_id: str
    why: HomeChange = "changed"
    game: str | None = None
    code: str | None = None


@dataclass(frozen=True, slots=True)
class Commit:
    """Stored whole or not at all."""

    change: ChangeRecord | None = None
    logged: bool = True
    """A change to nothing but a private draft stays out of the table's log."""
    private_drafts: tuple[tuple[Seat, Fact], ...] = ()
    updated: tuple[TableRecord, TableRecord] | None = None
    """The table's record as it was, and as it is now."""
    created: TableRecord | None = None
    round_tables: tuple[TableRecord, ...] = ()
    """New tables that are made together."""
    follow_ups: tuple[Write, ...] = ()
    """What follows from the change, such as a finished game's records."""
    said: Said | None = None
    home_news: tuple[HomeNews, ...] = ()
