"""Queries about challenges. Those from or to a banned player are as good as gone."""

from typing import Literal

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, select

from tercet.games.engine.model import Model, Time
from tercet.store.database import upsert
from tercet.store.schema import bans, challenges, outbox

Pace = Literal["live", "days"]

_LISTED = 30
_KEPT_AFTER_EXPIRY_SECONDS = 7 * 24 * 3600


class GameChallenge(Model):
    id: str
    challenger_id: str
    rival_id: str
    game: str
    pace: Pace
    expires_at: Time
    answer: Literal["accepted", "declined"] | None = None
    code: str | None = Field(default=None, description="The table's, once it is accepted.")


_row = challenges.c
_NOBODY_BANNED = _row.challenger_id.not_in(select(bans)) & _row.rival_id.not_in(select(bans))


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
    return "/".join((*pair, challenge.game, challenge.pace))


def _where(
    connection: Connection, condition: ColumnElement[bool], limit: int | None = _LISTED
) -> list[GameChallenge]:
    query = select(*(_row[name] for name in GameChallenge.model_fields))
    query = query.where(condition, _NOBODY_BANNED).order_by(_row.expires_at.desc()).limit(limit)
    return [GameChallenge(**row) for row in connection.execute(query).mappings()]
