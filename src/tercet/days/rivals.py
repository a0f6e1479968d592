"""Whom a player has played, whose challenges they refuse, and the challenges that stand.

Those from or to a banned player are as good as gone.
"""

from typing import Literal

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, exists, func, select

from tercet.days.schema import challenges, outbox, refused_challengers
from tercet.db.database import upsert
from tercet.games.engine.model import Model, Time
from tercet.people.schema import bans
from tercet.records.schema import results
from tercet.tables.schema import seats

Pace = Literal["live", "days"]

_LISTED = 30
_KEPT_AFTER_EXPIRY_SECONDS = 7 * 24 * 3600


_row = challenges.c
_NOBODY_BANNED = _row.challenger_id.not_in(select(bans)) & _row.rival_id.not_in(select(bans))

EVERYONE = "everyone"

_RIVALS_LISTED = 12
_GAMES_SEARCHED = 500

_theirs = results.alias("theirs")


class GameChallenge(Model):
    id: str
    challenger_id: str
    rival_id: str
    game: str
    pace: Pace
    expires_at: Time
    answer: Literal["accepted", "declined"] | None = None
    code: str | None = Field(default=None, description="The table's, once it is accepted.")
    rematch: str | None = Field(default=None, description="The table that waits, for a rematch.")


def add_unless_open(connection: Connection, challenge: GameChallenge, now: Time) -> bool:
    """Two people have one open challenge of a kind, whichever of them made it."""
    forgotten = _row.expires_at < now - _KEPT_AFTER_EXPIRY_SECONDS
    replaced = (_row.kind == _kind(challenge)) & ~_is_open(now)
    connection.execute(challenges.delete().where(forgotten | replaced))
    insert = upsert(connection.dialect.name, challenges).on_conflict_do_nothing()
    row = challenge.model_dump() | {"kind": _kind(challenge)}
    return connection.execute(insert.returning(_row.id), row).first() is not None


def find(connection: Connection, id: str) -> GameChallenge | None:
    return next(iter(_where(connection, _row.id == id)), None)


def twin(connection: Connection, challenge: GameChallenge) -> GameChallenge | None:
    return next(iter(_where(connection, _row.kind == _kind(challenge))), None)


def open_twin(connection: Connection, challenge: GameChallenge, now: Time) -> GameChallenge | None:
    return next(iter(_where(connection, (_row.kind == _kind(challenge)) & _is_open(now))), None)


def open_to(connection: Connection, player_id: str, now: Time) -> list[GameChallenge]:
    return _where(connection, (_row.rival_id == player_id) & _is_open(now), None)


def made_by(connection: Connection, player_id: str, now: Time) -> list[GameChallenge]:
    recent = _row.expires_at >= now - _KEPT_AFTER_EXPIRY_SECONDS
    return _where(connection, (_row.challenger_id == player_id) & recent)


def involving(connection: Connection, player_id: str) -> list[GameChallenge]:
    either = (_row.challenger_id == player_id) | (_row.rival_id == player_id)
    return _where(connection, either, None)


def to_rematch(connection: Connection, code: str) -> list[GameChallenge]:
    """The unanswered ones."""
    return _where(connection, (_row.rematch == code) & _row.answer.is_(None), None)


def accept(connection: Connection, id: str, code: str, now: Time) -> bool:
    """False unless it was still open."""
    _drop_notices(connection, id)
    update = challenges.update().where(_row.id == id, _is_open(now), _NOBODY_BANNED)
    return connection.execute(update.values(answer="accepted", code=code)).rowcount > 0


def decline(connection: Connection, id: str) -> None:
    _drop_notices(connection, id)
    unanswered = challenges.update().where(_row.id == id, _row.answer.is_(None))
    connection.execute(unanswered.values(answer="declined"))


def delete(connection: Connection, id: str) -> None:
    _drop_notices(connection, id)
    connection.execute(challenges.delete().where(_row.id == id))


def _drop_notices(connection: Connection, id: str) -> None:
    connection.execute(outbox.delete().filter_by(kind="challenged", code=id))


def _is_open(now: Time) -> ColumnElement[bool]:
    return _row.answer.is_(None) & (_row.expires_at > now)


def _kind(challenge: GameChallenge) -> str:
    pair = sorted((challenge.challenger_id, challenge.rival_id))
    return "/".join((*pair, challenge.game, challenge.pace, *filter(None, [challenge.rematch])))


def _where(
    connection: Connection, condition: ColumnElement[bool], limit: int | None = _LISTED
) -> list[GameChallenge]:
    query = select(*(_row[name] for name in GameChallenge.model_fields))
    query = query.where(condition, _NOBODY_BANNED).order_by(_row.expires_at.desc()).limit(limit)
    return [GameChallenge(**row) for row in connection.execute(query).mappings()]


def have_played(connection: Connection, player_id: str, other_id: str) -> bool:
    together = exists().where(
        results.c.player_id == player_id,
        _theirs.c.player_id == other_id,
        _theirs.c.code == results.c.code,
    )
    return player_id != other_id and bool(connection.scalar(select(together)))


def recent(connection: Connection, player_id: str) -> list[str]:
    """Their ids, with the latest first."""
    own = select(results.c.code, results.c.finished_at).where(results.c.player_id == player_id)
    games = own.order_by(results.c.finished_at.desc()).limit(_GAMES_SEARCHED).subquery()
    query = (
        select(_theirs.c.player_id)
        .select_from(games)
        .join(seats, seats.c.code == games.c.code)
        .join(
            _theirs, (_theirs.c.player_id == seats.c.player_id) & (_theirs.c.code == seats.c.code)
        )
        .where(_theirs.c.player_id != player_id, _theirs.c.player_id.not_in(select(bans)))
        .group_by(_theirs.c.player_id)
        .order_by(func.max(games.c.finished_at).desc(), _theirs.c.player_id)
    )
    return list(connection.scalars(query.limit(_RIVALS_LISTED)))


def refused_by(connection: Connection, player_id: str) -> list[str]:
    """Players' ids, and perhaps `EVERYONE`."""
    query = select(refused_challengers.c.whom).where(refused_challengers.c.player_id == player_id)
    return list(connection.scalars(query))


def takes_challenges(connection: Connection, player_id: str, challenger_id: str) -> bool:
    banned = connection.scalar(select(exists().where(bans.c.player_id == player_id)))
    return not banned and {EVERYONE, challenger_id}.isdisjoint(refused_by(connection, player_id))


def set_refused(connection: Connection, player_id: str, whom: str, refused: bool) -> None:
    row = {"player_id": player_id, "whom": whom}
    if refused:
        insert = upsert(connection.dialect.name, refused_challengers)
        connection.execute(insert.on_conflict_do_nothing(), row)
    else:
        connection.execute(refused_challengers.delete().filter_by(**row))
