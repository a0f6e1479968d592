"""A club's events, their rounds, and each seat's result."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields, replace
from itertools import takewhile

from sqlalchemy import ColumnElement, Connection, exists, select

from tercet.clubs.model import Entry, Event, Round
from tercet.clubs.schema import club_entries, club_events, club_rounds, clubs

_EVENT_COLUMNS = [club_events.c[field.name] for field in fields(Event)]
_ENTRY_COLUMNS = [club_entries.c[field.name] for field in fields(Entry)]
_ROUND_COLUMNS = [column for column in club_rounds.c if column.name != "club"]


def events(connection: Connection, code: str, limit: int | None = None) -> list[Event]:
    """Newest first."""
    query = select(*_EVENT_COLUMNS).filter_by(club=code).order_by(club_events.c.number.desc())
    return [Event(*row) for row in connection.execute(query.limit(limit))]


def event(connection: Connection, code: str, number: int) -> Event | None:
    row = connection.execute(select(*_EVENT_COLUMNS).filter_by(club=code, number=number)).first()
    return Event(*row) if row else None


def add_event(connection: Connection, code: str, event: Event) -> None:
    """Also ends every earlier event."""
    end_events(connection, code)
    connection.execute(club_events.insert(), {"club": code, **asdict(event)})


def update_event(connection: Connection, code: str, number: int, **fields: object) -> None:
    connection.execute(club_events.update().filter_by(club=code, number=number).values(**fields))


def end_events(connection: Connection, code: str) -> None:
    connection.execute(club_events.update().filter_by(club=code, ended=False).values(ended=True))


def matching(
    connection: Connection,
    code: str,
    /,
    *,
    limit: int | None = None,
    before: int | None = None,
    **columns: object,
) -> list[Round]:
    """Oldest first. With a limit, they are the latest."""
    query = select(*_ROUND_COLUMNS).filter_by(club=code, **columns)
    if before is not None:
        query = query.where(club_rounds.c.id < before)
    query = query.order_by(club_rounds.c.id.desc()).limit(limit)
    rows = connection.execute(query).mappings().all()
    entries = defaultdict(list)
    of_those = club_entries.c.round.in_(query.with_only_columns(club_rounds.c.id))
    wanted = select(club_entries.c.round, *_ENTRY_COLUMNS).filter_by(club=code).where(of_those)
    for id, *entry in connection.execute(wanted.order_by(*club_entries.primary_key)):
        entries[id].append(Entry(*entry))
    return [Round(**row, entries=tuple(entries[row["id"]])) for row in reversed(rows)]


def ending(connection: Connection, code: str, event: int) -> list[Round]:
    """The knockout with which an event's rounds end, or else just its latest round."""
    of_event = select(club_rounds.c.id, club_rounds.c.seating).filter_by(club=code, event=event)
    newest_first = of_event.order_by(club_rounds.c.number.desc())
    # Found by its index, so that it costs the same however many came before.
    if (latest := connection.execute(newest_first.limit(1)).first()) is None:
        return []
    if latest.seating != "knockout":
        return matching(connection, code, id=latest.id)
    rows = connection.execute(newest_first).all()
    length = len(list(takewhile(lambda row: row.seating == "knockout", rows)))
    return matching(connection, code, event=event, limit=length)


def add(connection: Connection, code: str, round: Round) -> None:
    """It takes the club's next id."""
    counted = clubs.update().filter_by(code=code).values(last_round=clubs.c.last_round + 1)
    id = connection.execute(counted.returning(clubs.c.last_round)).scalar_one()
    row = {column.name: getattr(round, column.name) for column in _ROUND_COLUMNS}
    connection.execute(club_rounds.insert(), row | {"club": code, "id": id})
    add_entries(connection, code, id, round.entries)


def delete(connection: Connection, code: str, id: int) -> None:
    connection.execute(club_entries.delete().filter_by(club=code, round=id))
    connection.execute(club_rounds.delete().filter_by(club=code, id=id))


def add_entries(connection: Connection, code: str, id: int, entries: Iterable[Entry]) -> None:
    if rows := [{"club": code, "round": id, **asdict(entry)} for entry in entries]:
        connection.execute(club_entries.insert(), rows)


def replace_game(
    connection: Connection, code: str, id: int, game: int, entries: Sequence[Entry]
) -> None:
    delete_game(connection, code, id, game)
    seated = (replace(entry, game=game, position=at) for at, entry in enumerate(entries))
    add_entries(connection, code, id, seated)


def delete_game(connection: Connection, code: str, id: int, game: int) -> None:
    connection.execute(club_entries.delete().filter_by(club=code, round=id, game=game))


def settle_seat(connection: Connection, table_code: str, position: int, **result: object) -> None:
    """Does nothing if a leader has entered the result."""
    seat = club_entries.update().filter_by(table_code=table_code, position=position, entered=False)
    connection.execute(seat.values(**result))


def close(connection: Connection, code: str, id: int) -> None:
    """Marks every game with no result as unplayed."""
    waiting = club_entries.update().filter_by(club=code, round=id, state="playing")
    connection.execute(waiting.values(state="unplayed"))


def _held_bye(code: str, player_id: str) -> ColumnElement[bool]:
    """A bye that waits for its member, who was away at the start of a round that is still on."""
    entry, others = club_entries.c, club_entries.alias()
    still_on = exists().where(
        others.c.club == code, others.c.round == entry.round, others.c.state == "playing"
    )
    theirs = (entry.club == code) & (entry.player_id == player_id)
    return (
        theirs & (entry.state == "absent") & entry.table_code.is_(None) & ~entry.entered & still_on
    )


def has_held_bye(connection: Connection, code: str, player_id: str) -> bool:
    return bool(connection.scalar(select(exists().where(_held_bye(code, player_id)))))


def grant_held_bye(connection: Connection, code: str, player_id: str) -> None:
    connection.execute(club_entries.update().where(_held_bye(code, player_id)).values(state="bye"))
