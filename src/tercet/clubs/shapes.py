"""What the routes of clubs answer with."""

from typing import Any, Literal

from pydantic import Field

from tercet.clubs.model import EntryState, MemberStatus, RoundKind, Seating
from tercet.clubs.standings import TieBreak
from tercet.games.engine.model import Model, Seat, Time
from tercet.games.engine.offers.options import WordsRead
from tercet.http.network import Link
from tercet.tables.state.record import Status
from tercet.tables.state.shown import AnyOptions

LARGEST_NUMBER = 2**31 - 1
"""Of a round, an event or a season: what the database's columns hold."""


class ClubSummary(Model):
    code: str
    game: str
    leading: bool = Field(description="Whether you are a leader.")
    name: str = Field(description="Empty if it has none that you may see.")
    here: int = Field(description="How many others are on its page or at its tables.")
    open_table_count: int


class Asked(Model):
    """The answer, with status 202, to someone who has asked to join a closed club."""

    code: str
    joined: Literal[False] = False


class MemberInfo(Model):
    id: str = Field(description="Their player's id.")
    name: str
    profile_name: str = Field(description="What they call themselves, or a school calls them.")
    status: MemberStatus
    leader: bool
    here: bool
    may_get_card: bool = Field(description="The club made them, and they have no other sign-in.")
    has_card: bool
    screen_of: str | None = Field(description="The id of the member whose screen they share.")
    version: str = Field(description="To confirm removing or merging them.")


class RoundTable(Model):
    code: str
    status: Status
    paused: bool = Field(description="By a leader.")
    names: tuple[str, ...]
    bots: tuple[int, ...] = Field(description="Which of `names` are bots.")
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]
    awaited: tuple[Seat, ...] = Field(description="Whose turn it is, in a game with turns.")
    away: tuple[Seat, ...] = Field(description="They have not come, and so would count as absent.")
    idle_seconds: int = Field(description="Since anything last happened there.")


class OpenTable(Model):
    code: str
    game: str
    status: Status
    names: tuple[str, ...]
    bots: tuple[int, ...] = Field(description="Which of `names` are bots.")
    seated: bool = Field(description="Whether you have a seat there.")


class EntryInfo(Model):
    player: str | None = Field(description="Null for a bot.")
    name: str
    state: EntryState
    place: int | None = Field(description="At the table or, on one puzzle for all, in the round.")
    score: int | None
    seconds: float | None
    points: float
    seed: int | None = Field(description="In a knockout, from 1.")
    goes_on: bool = Field(description="To the next round of a knockout, or wins it.")


class GameInfo(Model):
    number: int = Field(description="From 1. In a bracket, an empty place has a game of nobody.")
    table: str | None = Field(description="Null for a bye, and with real cards.")
    entered: bool = Field(description="A leader has entered or corrected its result.")
    version: str = Field(description="To confirm a result, so that it replaces no newer one.")
    feeds: int | None = Field(description="The game of the knockout's next round that it feeds.")
    met_before: bool = Field(description="In pairs: two who were drawn for it had already met.")
    entries: tuple[EntryInfo, ...]


class RoundInfo(Model):
    id: int
    kind: RoundKind
    event: int | None = Field(description="Null for a single game outside any event.")
    number: int | None = Field(description="Within its event, from 1.")
    season: int
    game: str
    options: dict[str, Any]
    table_size: int
    seating: Seating
    started_at: Time
    over: bool
    games: tuple[GameInfo, ...]


class EventInfo(Model):
    number: int
    name: str
    season: int
    rounds: int
    over: bool = Field(description="A leader has ended it, or its knockout has a winner.")
    redraw_from: int | None = Field(
        description="The id of a knockout round whose players a correction has outdated."
    )


class DrawInfo(Model):
    tables: tuple[tuple[str, ...], ...] = Field(
        description="Members' ids. One alone has a bye, and a bracket keeps its empty places."
    )
    seeds: dict[str, int]
    repeats: tuple[int, ...] = Field(description="The tables, from 1, at which a pair meets again.")
    rounds_to_meet_all: int | None = Field(
        description="In mixed pairs, the fewest rounds until all have met, counting this one."
    )


class ClubInfo(ClubSummary):
    options: AnyOptions
    table_size: int
    seating: Seating
    qualifiers: int | None
    real_cards: bool = Field(description="How the page will start the next round.")
    by_approval: bool
    has_typed_names: bool = Field(description="If so, `by_approval` cannot be turned off.")
    tables_count: bool = Field(description="Whether games at open tables count for the season.")
    language: str | None = Field(description="For members who have not picked their own.")
    house_rules: dict[str, dict[str, Any]] = Field(description="By game.")
    paused: bool = Field(description="By a leader. Latecomers' tables begin paused.")
    joined: bool = Field(description="As a member who is not a leader, or a leader who plays.")
    your_table: str | None = Field(description="Null once its game is over.")
    season: int
    version: int = Field(description="It rises when the standings or the history may have changed.")
    round_version: str = Field(description="To confirm a new or ended round, event or season.")
    event: EventInfo | None = Field(description="The latest.")
    round: RoundInfo | None = Field(description="The latest of that event. For members only.")
    members: tuple[MemberInfo, ...] = Field(
        description="For members only. Only leaders see those who have asked or been removed."
    )
    open_tables: tuple[OpenTable, ...] = Field(description="For members only.")
    tables: tuple[RoundTable, ...] = Field(description="The latest round's, for leaders only.")


class ResultEntered(ClubInfo):
    redraw_from: int | None = Field(
        description="The id of a knockout round, if this result has changed who belongs in it."
    )


class StandingInfo(Model):
    player: str
    name: str
    rank: int = Field(description="Shared where no tie-break separates them.")
    played: int
    wins: int
    points: float
    rivals_points: float
    score: int
    seconds: float | None = Field(description="The sum for the timed puzzles that they solved.")
    byes: int
    absences: int
    by_round: tuple[float | None, ...] = Field(
        description="An event's points in each round: null if they had no result in it."
    )
    ahead_on: TieBreak | None = Field(
        description="What puts them above the next, unless it is points or they share a rank."
    )
    removed: bool


class Standings(Model):
    name: str = Field(description="The club's.")
    season: int
    event: EventInfo | None = Field(description="Null for a season's standings.")
    standings: tuple[StandingInfo, ...]
    podium: tuple[str, ...] = Field(description="Ids. Empty until it is over and has a winner.")
    bracket: tuple[RoundInfo, ...] = Field(description="The event's knockout, as far as drawn.")


class Card(Model):
    player: str
    name: str
    profile_name: str
    key: str
    links: tuple[Link, ...] = Field(description="Empty while only this machine can connect.")


class ClubWords(Model):
    allowed: tuple[str, ...]
    banned: tuple[str, ...]
    hidden: int = Field(description="At a school, how many banned words someone else typed.")
    lately: tuple[str, ...] = Field(description="Allowed at its tables, and not kept. For leaders.")
    limit: int = Field(description="Of each of `allowed` and `banned`.")


class WordsAdded(ClubWords):
    read: WordsRead
