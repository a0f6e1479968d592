"""Reading tables from the database."""

from collections import defaultdict
from collections.abc import Collection, Container, Sequence
from dataclasses import fields
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, exists, func, null, select, union, union_all

from tercet.games.engine.model import Json
from tercet.people import players
from tercet.people.players import Player
from tercet.tables.schema import attempts, changes, draft_moves, drafts, messages, seats, tables
from tercet.tables.state.record import (
    ChangeRecord,
    LastGame,
    Mark,
    Match,
    Reclaim,
    SeatRecord,
    Stakes,
    TableRecord,
)

_SEAT_COLUMNS = [seats.c[field.name] for field in fields(SeatRecord)]
_EXPIRED_AT_ONCE = 200

# Built once, because building a statement costs more than running it.
_UNFINISHED = select(tables.c.code, tables.c.created_at).where(tables.c.status != "finished")
_OWN_UNFINISHED = union(
    _UNFINISHED.join(seats).where(seats.c.player_id == bindparam("id"), ~seats.c.left),
    _UNFINISHED.where(tables.c.host_id == bindparam("id"), ~tables.c.directed),
).subquery()
_COUNT_UNFINISHED = select(func.count()).select_from(_OWN_UNFINISHED)


def find_all(connection: Connection, codes: Sequence[str]) -> list[TableRecord]:
    """Those that exist, in the order asked for."""
    rows = connection.execute(tables.select().where(tables.c.code.in_(codes)))
    found = {row.code: row._asdict() for row in rows}
    seated = defaultdict(list)
    query = select(seats.c.code, *_SEAT_COLUMNS).where(seats.c.code.in_(codes))
    for code, *seat in connection.execute(query.order_by(seats.c.position)):
        seated[code].append(SeatRecord(*seat))
    return [_record(found[code], seated[code]) for code in codes if code in found]


def _record(row: Json, seated: Sequence[SeatRecord]) -> TableRecord:
    models: Json = {
        "stakes": row["stakes"] and Stakes.model_validate(row["stakes"]),
        "to_beat": row["to_beat"] and Mark.model_validate(row["to_beat"]),
        "match": row["match"] and Match.model_validate(row["match"]),
        "last_game": row["last_game"] and LastGame.model_validate(row["last_game"]),
        "reclaims": tuple(map(Reclaim.model_validate, row["reclaims"])),
    }
    return TableRecord(**(row | models), seats=tuple(seated))


def titles_through_rematches(connection: Connection, code: str) -> dict[str, str]:
    """By code, from the first game that led to this table to its latest rematch."""
    games = find_all(connection, [code])
    while games and (last := games[0].last_game):
        # A pruned game's code may have gone to another table.
        if not (
            earlier := [t for t in find_all(connection, [last.code]) if t.rematch == games[0].code]
        ):
            break
        games = earlier + games
    while games and (next_code := games[-1].rematch):
        later = find_all(connection, [next_code])
        if not later or later[0].created_at < games[-1].created_at or later[0] in games:
            break
        games += later
    return {game.code: game.title for game in games}


def opened_with(connection: Connection, key: str) -> str | None:
    """The table's code."""
    query = select(tables.c.code).where(tables.c.opening_key == key)
    code: str | None = connection.scalar(query)
    return code


def round_still_plays(connection: Connection, record: TableRecord) -> bool:
    """Whether any table of the same organiser has still to finish the same deal."""
    same_deal = exists().where(
        tables.c.organiser == record.organiser,
        tables.c.status.in_(["waiting", "playing"]),
        tables.c.seed == record.seed,
    )
    return bool(connection.scalar(select(same_deal)))


def has_played_daily(connection: Connection, player_id: str, daily: TableRecord) -> bool:
    """Whether they have finished their own attempt at this table's puzzle."""
    own = select(attempts.c.code).filter_by(player_id=player_id, game=daily.game, day=daily.day)
    over = exists().where(tables.c.code.in_(own), tables.c.status == "finished")
    return bool(connection.scalar(select(over)))


def with_history(
    connection: Connection, code: str
) -> tuple[TableRecord, list[ChangeRecord]] | None:
    """In order of `seq`, with each seat's private draft in its place."""
    if not (found := find_all(connection, [code])):
        return None
    query = changes.select().where(changes.c.code == code).order_by(changes.c.seq)
    logged = [ChangeRecord(*row) for row in connection.execute(query)]
    return found[0], sorted(logged + _drafts_as_changes(connection, code), key=lambda c: c.seq)


def latest_seq(connection: Connection, code: str) -> int:
    latest = (select(func.max(t.c.seq)).where(t.c.code == code) for t in (changes, draft_moves))
    return max(seq or 0 for seq in connection.scalars(union(*latest)))


class LatestChange(NamedTuple):
    seq: int
    at: float


def latest_changes(connection: Connection, codes: Sequence[str]) -> dict[str, LatestChange]:
    """Of each table's log, by code. With an empty log, it is the table's making."""
    own = changes.select().where(changes.c.code == tables.c.code).order_by(changes.c.seq.desc())
    seq, at = (own.with_only_columns(changes.c[name]).limit(1) for name in LatestChange._fields)
    query = select(
        tables.c.code,
        func.coalesce(seq.scalar_subquery(), 0),
        func.coalesce(at.scalar_subquery(), tables.c.created_at),
    )
    rows = connection.execute(query.where(tables.c.code.in_(codes)))
    return {code: LatestChange(*latest) for code, *latest in rows}


def count_unfinished(connection: Connection, player_id: str) -> int:
    return connection.scalar(_COUNT_UNFINISHED, {"id": player_id}) or 0


def delete_unstarted(connection: Connection, before: float, in_use: Container[str]) -> None:
    """Those at which only the host has sat or spoken, and nothing has happened since that time."""
    host = tables.c.host_id
    sat = exists().where(seats.c.code == tables.c.code, (seats.c.player_id != host) | seats.c.guest)
    spoke = exists().where(messages.c.code == tables.c.code, messages.c.player_id != host)
    since = exists().where(changes.c.code == tables.c.code, changes.c.at >= before)
    old = select(tables.c.code).where(tables.c.status == "waiting", tables.c.created_at < before)
    found = connection.scalars(
        old.where(~since, ~sat, ~spoke).limit(_EXPIRED_AT_ONCE).with_for_update()
    )
    if codes := [code for code in found if code not in in_use]:
        for table in (attempts, changes, messages, seats, tables):
            connection.execute(table.delete().where(table.c.code.in_(codes)))


def due(connection: Connection, now: float, limit: int) -> Sequence[str]:
    """The codes of the tables whose wake-up has come."""
    query = select(tables.c.code).where(tables.c.wake_at <= now).order_by(tables.c.wake_at)
    return connection.scalars(query.limit(limit)).all()


def put_off(connection: Connection, code: str, until: float) -> None:
    connection.execute(tables.update().where(tables.c.code == code).values(wake_at=until))


def unfinished_of(connection: Connection, player_id: str, limit: int | None) -> list[TableRecord]:
    """Those that wait for this player come first, and then the newest."""
    unfinished = select(tables.c.code, tables.c.created_at, tables.c.awaited).where(
        tables.c.status != "finished"
    )
    seated = unfinished.join(seats).where(seats.c.player_id == player_id, ~seats.c.left)
    hosted = unfinished.where(tables.c.host_id == player_id, ~tables.c.directed)
    query = union_all(seated.add_columns(seats.c.position), hosted.add_columns(null()))
    # Sorted here, because SQLite and PostgreSQL look inside a JSON list in different ways.
    rows = sorted(
        connection.execute(query),
        key=lambda row: (row.position not in row.awaited, -row.created_at),
    )
    return find_all(connection, list(dict.fromkeys(row.code for row in rows))[:limit])


def _drafts_as_changes(connection: Connection, code: str) -> list[ChangeRecord]:
    """The latest drafts, and the ids of all that were sent, as if they were in the log."""
    latest = connection.execute(select(drafts).where(drafts.c.code == code))
    sent = connection.execute(select(draft_moves).where(draft_moves.c.code == code))
    return [
        *(ChangeRecord(code, row.seq, 0.0, (), row.player_id, row.move_id) for row in sent),
        *(ChangeRecord(code, row.seq, row.at, [row.event]) for row in latest),
    ]


def rename_player(connection: Connection, player: Player) -> None:
    """In their profile, and in each seat that they have had."""
    players.rename(connection, player)
    theirs = seats.update().where(seats.c.player_id == player.id, ~seats.c.guest)
    connection.execute(theirs.values(name=player.name))
    connection.execute(seats.update().filter_by(guest_id=player.id).values(name=player.name))


def has_any_of(connection: Connection, games: Collection[str]) -> bool:
    found = select(tables.c.code).where(tables.c.game.in_(games)).limit(1)
    return connection.scalar(found) is not None
