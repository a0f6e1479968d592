"""A club, its members, its events and their rounds, and the names that leaders type for them."""

from dataclasses import dataclass, field
from itertools import groupby
from math import ceil
from typing import Literal, Protocol

from tercet.games.engine.model import Json, Time

Seating = Literal["random", "swiss", "knockout"]
MemberStatus = Literal["playing", "benched", "asked", "removed"]
RoundKind = Literal["online", "real_cards", "open_table"]
EntryState = Literal["playing", "played", "bye", "absent", "unplayed"]

ON_THE_ROSTER: tuple[MemberStatus, ...] = ("playing", "benched")


@dataclass(frozen=True, slots=True)
class Member:
    player_id: str
    profile_name: str
    status: MemberStatus
    leader: bool = False
    name: str = ""
    """What a leader has called them, if anything."""
    named_by: str | None = None
    earlier_names: dict[str, str] = field(default_factory=dict)
    may_get_card: bool = False
    has_card: bool = False
    seen_at: Time = 0.0
    screen_of: str | None = None
    """For a member with no device: the member who may seat them as a guest."""


@dataclass(frozen=True, slots=True)
class Club:
    code: str
    created_at: Time
    game: str
    options: Json
    table_size: int
    seating: Seating = "random"
    qualifiers: int | None = None
    real_cards: bool = False
    name: str = ""
    named_by: str | None = None
    earlier_names: dict[str, str] = field(default_factory=dict)
    by_approval: bool = False
    tables_count: bool = True
    language: str | None = None
    house_rules: dict[str, Json] = field(default_factory=dict)
    paused: bool = False
    season: int = 1
    last_round: int = 0
    version: int = 0
    """It rises with each change to a result, so that standings can be kept until then."""
    used_at: Time = 0.0
    members: dict[str, Member] = field(default_factory=dict)
    """By id, with those who have asked to join and those who were removed."""

    @property
    def playing(self) -> list[str]:
        return [id for id, member in self.members.items() if member.status == "playing"]

    @property
    def tables_needed(self) -> int:
        return ceil(len(self.playing) / self.table_size)

    @property
    def has_typed_names(self) -> bool:
        """Those who were removed count, since their results keep their names."""
        return any(member.name for member in self.members.values())

    def has(self, player_id: str) -> bool:
        return player_id in self.members and self.members[player_id].status in ON_THE_ROSTER

    def is_led_by(self, player_id: str) -> bool:
        return self.has(player_id) and self.members[player_id].leader


@dataclass(frozen=True, slots=True)
class Event:
    number: int
    season: int
    name: str = ""
    named_by: str | None = None
    earlier_names: dict[str, str] = field(default_factory=dict)
    ended: bool = False


@dataclass(frozen=True, slots=True)
class Entry:
    """One seat in one game of a round. A bot's has no `player_id`."""

    game: int
    position: int
    player_id: str | None
    table_code: str | None = None
    seed: int | None = None
    state: EntryState = "playing"
    place: int | None = None
    score: int | None = None
    seconds: float | None = None
    entered: bool = False
    met_before: bool = False
    """Two of those who were drawn for this game had already met in the event."""


@dataclass(frozen=True, slots=True)
class Round:
    """A round of an event, or a single game outside any."""

    kind: RoundKind
    season: int
    game: str
    options: Json
    table_size: int
    started_at: Time
    id: int = 0
    event: int | None = None
    number: int | None = None
    seating: Seating = "random"
    bracket_size: int = 0
    """How many games a knockout's round has room for."""
    withdrawn: list[int] | None = field(default_factory=list)
    """The seeds who had won a place in this knockout round, and were left out of its draw.

    Release 0.2.0 did not keep them.
    """
    key: str | None = None
    entries: tuple[Entry, ...] = ()

    @property
    def over(self) -> bool:
        return all(entry.state != "playing" for entry in self.entries)

    @property
    def has_old_tie_breaks(self) -> bool:
        """Release 0.2.0 stored it. Its standings must stay as they were announced."""
        return self.withdrawn is None

    @property
    def one_puzzle(self) -> bool:
        return self.table_size == 1

    @property
    def games(self) -> dict[int, list[Entry]]:
        return {n: list(each) for n, each in groupby(self.entries, key=lambda entry: entry.game)}

    @property
    def people(self) -> set[str]:
        return {entry.player_id for entry in self.entries if entry.player_id}

    @property
    def table_codes(self) -> list[str]:
        return list(dict.fromkeys(each.table_code for each in self.entries if each.table_code))


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def named_by(self) -> str | None: ...

    @property
    def earlier_names(self) -> dict[str, str]:
        """What other leaders last typed, by their id."""


def shown_name(named: Named, reader_id: str | None, *, school: bool) -> str:
    """At a school any pupil can lead a club, so what they type is for their own eyes only."""
    return by_leader(named).get(reader_id or "", "") if school else named.name


def renamed(named: Named, name: str, leader_id: str) -> Json:
    """The fields to store."""
    others = {id: typed for id, typed in by_leader(named).items() if id != leader_id}
    return {"name": name, "named_by": leader_id, "earlier_names": others}


def joined(kept: Named, double: Named) -> Json:
    """The fields to store for two entries that become one. The kept one's names come first."""
    latest = kept if kept.name else double
    names = by_leader(double) | by_leader(kept)
    others = {id: typed for id, typed in names.items() if id != latest.named_by}
    return {"name": latest.name, "named_by": latest.named_by, "earlier_names": others}


def by_leader(named: Named) -> dict[str, str]:
    latest = {named.named_by: named.name} if named.named_by and named.name else {}
    return named.earlier_names | latest
