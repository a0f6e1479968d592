"""A club's events, their rounds, and each seat's result."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields

from sqlalchemy import Connection, select

from tercet.clubs.model import Entry, Event, Round
from tercet.clubs.schema import club_entries, club_events, club_rounds, clubs
from tercet.tables.schema import changes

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


def latest(connection: Connection, code: str, event: int) -> Round | None:
    """Found by its index, so that it costs the same however many came before."""
    of_event = select(club_rounds.c.id).filter_by(club=code, event=event)
    id = connection.scalar(of_event.order_by(club_rounds.c.number.desc()).limit(1))
    return next(iter(matching(connection, code, id=id)), None) if id else None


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


def replace_game(connection: Connection, code: str, id: int, entries: Sequence[Entry]) -> None:
    delete_game(connection, code, id, entries[0].game)
    add_entries(connection, code, id, entries)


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


def movers(connection: Connection, table_code: str) -> set[str]:
    query = select(changes.c.player_id).distinct().filter_by(code=table_code)
    return set(connection.scalars(query.where(changes.c.move_id.is_not(None))))
