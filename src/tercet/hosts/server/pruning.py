"""Finding and deleting old bot games, and visitors who never played."""

import logging
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Column, ColumnElement, Connection, exists, func, literal, select

from tercet.days.schema import unseen_results
from tercet.moderation.schema import set_aside
from tercet.people import keys
from tercet.people.schema import players, tokens
from tercet.records.profiles import PROGRESS_SHOWN
from tercet.records.schema import results
from tercet.services import BELONGINGS
from tercet.tables.runtime.hall import Hall
from tercet.tables.schema import changes, messages, seats, tables

_PARTS_OF_A_GAME = [column for each in BELONGINGS for column in each.deleted_with_game]

_NAMING_A_GAME = [column for each in BELONGINGS for column in each.keeping_games]
_NAMING_A_PLAYER = [
    column for each in BELONGINGS for column in (*each.deleted_with_player, *each.naming_players)
]
_ORIGINAL_DEAL = tables.c.to_beat["code"].as_string()

_DAY_SECONDS = 24 * 3600
# Long enough after a start for the day's backup to have begun.
_FIRST_SECONDS = 60
_PAUSE_SECONDS = 0.05
_VISITORS_AT_ONCE = 20

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class OldGame:
    code: str
    rematch_of: str | None


def old_bot_games(connection: Connection, before: float) -> list[OldGame]:
    """This reads much, so it is asked once and not by the writer."""
    found = connection.scalars(select(tables.c.code).where(*_is_old_bot_game(before))).all()
    spared = _mentioned(connection, [*_NAMING_A_GAME, _ORIGINAL_DEAL])
    rematches = select(tables.c.rematch, tables.c.code).where(tables.c.rematch.is_not(None))
    earlier = {row.rematch: row.code for row in connection.execute(rematches)}
    return [OldGame(code, earlier.get(code)) for code in found if code not in spared]


def delete_game(connection: Connection, game: OldGame, found_at: float) -> None:
    """Unless it has come into use since it was found."""
    if connection.dialect.name == "postgresql":
        for code in filter(None, (game.code, game.rematch_of)):
            lock = func.pg_try_advisory_xact_lock(func.hashtextextended(literal(code), 0))
            if not connection.scalar(select(lock)):
                return
    dealt_again = exists().where(
        tables.c.status.in_(["waiting", "playing", "finished"]),  # So that the index is used.
        tables.c.created_at >= found_at,
        _ORIGINAL_DEAL == game.code,  # noqa: SIM300
    )
    if connection.scalar(select(dealt_again)):
        return
    host = select(tables.c.host_id).where(tables.c.code == game.code).scalar_subquery()
    for column in _PARTS_OF_A_GAME:
        table = column.table
        # These two are indexed by player first.
        own = [table.c.player_id == host] if table in (results, unseen_results) else []
        connection.execute(table.delete().where(column == game.code, *own))
    connection.execute(tables.update().where(tables.c.code == game.rematch_of).values(rematch=None))


def idle_visitors(connection: Connection, before: float) -> list[str]:
    """This reads much, so it is asked once and not by the writer."""
    found = connection.scalars(select(players.c.id).where(*_is_idle_visitor(before))).all()
    spared = _mentioned(connection, _NAMING_A_PLAYER) if found else set()
    # One player always stays, or the database would be taken for one that had been wiped.
    spared.add(connection.scalar(select(func.max(players.c.id))) or "")
    return [id for id in found if id not in spared]


def delete_visitors(connection: Connection, ids: Collection[str], before: float) -> None:
    """Unless they have come back since they were found."""
    still_idle = select(players.c.id).where(players.c.id.in_(ids), *_is_idle_visitor(before))
    gone = connection.scalars(still_idle).all()
    connection.execute(tokens.delete().where(tokens.c.player_id.in_(gone)))
    connection.execute(set_aside.delete().where(set_aside.c.key.in_(gone)))
    connection.execute(players.delete().where(players.c.id.in_(gone)))


def _is_old_bot_game(before: float) -> Sequence[ColumnElement[bool]]:
    code, host = tables.c.code, tables.c.host_id
    later = results.alias()
    enough_later_figures = (
        select(later.c.code)
        .where(later.c.counts, later.c.finished_at > results.c.finished_at)
        .where(*(later.c[name] == results.c[name] for name in ("player_id", "game", "category")))
        .correlate(results)
        .limit(1)
        .offset(PROGRESS_SHOWN - 1)
        .exists()
    )
    on_a_chart = results.c.rating_after.is_not(None) | (results.c.counts & ~enough_later_figures)
    return [
        tables.c.status == "finished",
        tables.c.created_at < before,
        *(column.is_(None) for column in tables.c["day", "organiser"]),
        exists().where(seats.c.code == code, seats.c.bot.is_not(None), seats.c.player_id.is_(None)),
        ~exists().where(seats.c.code == code, (seats.c.player_id != host) | seats.c.guest),
        ~exists().where(messages.c.code == code, messages.c.player_id != host),
        ~exists().where(results.c.player_id == host, results.c.code == code, on_a_chart),
        code.not_in(
            select(results.c.code)
            .join(theirs := tables.alias(), theirs.c.code == results.c.code)
            .where(results.c.player_id != theirs.c.host_id)
        ),
        ~exists().where(
            changes.c.code == code, (changes.c.at >= before) | (changes.c.player_id != host)
        ),
    ]


def _is_idle_visitor(before: float) -> Sequence[ColumnElement[bool]]:
    own = tokens.c.player_id == players.c.id
    return [
        exists().where(own),
        ~exists().where(own, tokens.c.last_seen.is_(None) | (tokens.c.last_seen >= before)),
        *(~exists().where(each == players.c.id) for each in _NAMING_A_PLAYER if _is_indexed(each)),
    ]


def _is_indexed(column: Column[str]) -> bool:
    indexes = (column.table.primary_key.columns, *(each.columns for each in column.table.indexes))
    return any(next(iter(columns), None) is column for columns in indexes)


def _mentioned(connection: Connection, columns: Iterable[ColumnElement[str]]) -> set[str]:
    return {value for each in columns for value in connection.scalars(select(each).distinct())}


async def prune_forever(hall: Hall, days: int, *, keep_visitors: bool) -> None:
    await hall.clock.sleep(_FIRST_SECONDS)
    await hall.clock.repeat(
        partial(prune, hall, days=days, keep_visitors=keep_visitors), _DAY_SECONDS
    )


async def prune(hall: Hall, days: int, *, keep_visitors: bool) -> None:
    """An invite-only server keeps its visitors, who could not simply come in again."""
    now = hall.clock()
    before = now - days * _DAY_SECONDS
    await hall.store.write(keys.delete_expired, now)  # They would protect their owners.
    games = await hall.store.read(old_bot_games, before)
    for game in games:
        in_use = {table.snapshot.record.code for table in hall.in_memory}
        if in_use.isdisjoint((game.code, game.rematch_of)):
            await hall.store.write(delete_game, game, now)
        await hall.clock.sleep(_PAUSE_SECONDS)
    visitors = [] if keep_visitors else await hall.store.read(idle_visitors, before)
    for start in range(0, len(visitors), _VISITORS_AT_ONCE):
        some = visitors[start : start + _VISITORS_AT_ONCE]
        await hall.store.write(delete_visitors, some, before)
        await hall.clock.sleep(_PAUSE_SECONDS)
    if games or visitors:
        _log.info("Pruned up to %d bot games and %d idle visitors", len(games), len(visitors))
