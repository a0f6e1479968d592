"""Events and seasons. A club has one of each at a time."""

from dataclasses import dataclass, field
from functools import cached_property

from sqlalchemy import Connection

from tercet.clubs import model, rounds, saved
from tercet.clubs.model import Club, Entry, Event, Member, Round
from tercet.clubs.playing.knockout import Knockout, through
from tercet.games.engine.errors import IllegalMove
from tercet.http.questions import check_unchanged, version_of
from tercet.refusals import NotFound


@dataclass(frozen=True)
class Current:
    """An event, which is usually the club's latest, and that event's latest round."""

    event: Event | None
    round: Round | None
    knockout: Knockout = field(default_factory=lambda: Knockout([]))

    @property
    def is_over(self) -> bool:
        return bool(self.event and (self.event.ended or self.knockout.champion))

    @property
    def round_in_play(self) -> Round | None:
        return self.round if self.round and not self.round.over else None

    @property
    def table_codes(self) -> list[str]:
        return self.round.table_codes if self.round else []

    @property
    def version(self) -> str:
        """Where the event has got to. A result changes it only by changing who goes on."""
        event, round = self.event, self.round
        return version_of(
            event and (event.season, event.number, event.ended),
            round and (round.id, round.over, len(round.entries)),
            self.round and self.round.over and [list(through(r)) for r in self.knockout.rounds],
        )

    def version_of_member(self, member: Member) -> str:
        """What removing or merging them would take away."""
        return version_of(member.status, member.leader, member.player_id in self.still_playing)

    @cached_property
    def still_playing(self) -> dict[str | None, Entry]:
        entries = self.round.entries if self.round else ()
        return {each.player_id: each for each in entries if each.state == "playing"}


def current(connection: Connection, code: str) -> Current:
    event = next(iter(rounds.events(connection, code, limit=1)), None)
    return state_of(connection, code, event) if event else Current(None, None)


def state_of(connection: Connection, code: str, event: Event) -> Current:
    ending = rounds.ending(connection, code, event.number)
    return Current(event, ending[-1] if ending else None, Knockout.ending(ending))


def numbered(connection: Connection, code: str, number: int) -> Event:
    if (event := rounds.event(connection, code, number)) is None:
        raise NotFound(f"This club has no event {number}.", code="no_such_event")
    return event


def following(club: Club, event: Event | None) -> Event:
    return Event(event.number + 1 if event else 1, club.season)


def begin(
    connection: Connection, club: Club, name: str, named_by: str, version: str | None
) -> None:
    """An event that has no round yet is used again, so a second tap makes no second event."""
    now = _between_rounds(connection, club, version)
    event = now.event
    if event is None or now.round:
        event = following(club, event)
        rounds.add_event(connection, club.code, event)
    fields = model.renamed(event, name, named_by) | {"ended": False, "season": club.season}
    rounds.update_event(connection, club.code, event.number, **fields)


def begin_season(connection: Connection, club: Club, number: int, version: str | None) -> None:
    if number == club.season:
        return
    if number != club.season + 1:
        detail = f"This is season {club.season}, so the next is {club.season + 1}."
        raise IllegalMove(detail, code="wrong_season")
    now = _between_rounds(connection, club, version)
    if now.event and not now.round:
        rounds.update_event(connection, club.code, now.event.number, season=number)
    else:
        rounds.end_events(connection, club.code)
    saved.update(connection, club.code, season=number)


def _between_rounds(connection: Connection, club: Club, version: str | None) -> Current:
    now = current(connection, club.code)
    check_unchanged(version, now.version)
    if now.round_in_play:
        raise IllegalMove("A round is still being played. End it first.", code="round_in_play")
    return now


def amend(
    connection: Connection,
    club: Club,
    number: int,
    by: str,
    name: str | None,
    over: bool | None,
    version: str | None,
) -> None:
    """Changes only what is given."""
    event = numbered(connection, club.code, number)
    if name is not None:
        rounds.update_event(connection, club.code, number, **model.renamed(event, name, by))
    if over and not event.ended:
        _between_rounds(connection, club, version)
        rounds.end_events(connection, club.code)
