"""Events and seasons. A club has one of each at a time."""

from dataclasses import dataclass

from sqlalchemy import Connection

from tercet.clubs import names, rounds, saved
from tercet.clubs.model import Club, Event, Round
from tercet.clubs.scoring import is_decided
from tercet.games.engine.errors import IllegalMove
from tercet.refusals import NotFound


@dataclass(frozen=True, slots=True)
class Current:
    """A club's latest event, and that event's latest round."""

    event: Event | None
    round: Round | None

    @property
    def round_in_play(self) -> Round | None:
        return self.round if self.round and not self.round.over else None

    @property
    def table_codes(self) -> list[str]:
        return self.round.table_codes if self.round else []


def current(connection: Connection, code: str) -> Current:
    event = next(iter(rounds.events(connection, code, limit=1)), None)
    return Current(event, rounds.latest(connection, code, event.number) if event else None)


def is_over(event: Event, latest: Round | None) -> bool:
    return event.ended or is_decided(latest)


def numbered(connection: Connection, code: str, number: int) -> Event:
    if (event := rounds.event(connection, code, number)) is None:
        raise NotFound(f"This club has no event {number}.", code="no_such_event")
    return event


def following(club: Club, event: Event | None) -> Event:
    return Event(event.number + 1 if event else 1, club.season)


def begin(connection: Connection, club: Club, name: str, named_by: str) -> None:
    """An event that has no round yet is used again, so a second tap makes no second event."""
    now = _between_rounds(connection, club)
    event = now.event
    if event is None or now.round:
        event = following(club, event)
        rounds.add_event(connection, club.code, event)
    fields = names.renamed(event, name, named_by) | {"ended": False, "season": club.season}
    rounds.update_event(connection, club.code, event.number, **fields)


def end(connection: Connection, club: Club, number: int) -> None:
    if not numbered(connection, club.code, number).ended:
        _between_rounds(connection, club)
        rounds.end_events(connection, club.code)


def begin_season(connection: Connection, club: Club, number: int) -> None:
    if number == club.season:
        return
    if number != club.season + 1:
        detail = f"This is season {club.season}, so the next is {club.season + 1}."
        raise IllegalMove(detail, code="wrong_season")
    now = _between_rounds(connection, club)
    if now.event and not now.round:
        rounds.update_event(connection, club.code, now.event.number, season=number)
    else:
        rounds.end_events(connection, club.code)
    saved.update(connection, club.code, season=number)


def _between_rounds(connection: Connection, club: Club) -> Current:
    if (now := current(connection, club.code)).round_in_play:
        raise IllegalMove("A round is still being played. End it first.", code="round_in_play")
    return now


def amend(
    connection: Connection, club: Club, number: int, by: str, name: str | None, over: bool | None
) -> None:
    """Changes only what is given."""
    event = numbered(connection, club.code, number)
    if name is not None:
        rounds.update_event(connection, club.code, number, **names.renamed(event, name, by))
    if over:
        end(connection, club, number)
