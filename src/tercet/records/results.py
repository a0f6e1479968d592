"""The rows that a finished game leaves, and writing them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypedDict

from pydantic import Field
from pydantic_core import from_json, to_json
from sqlalchemy import Connection, case, select

from tercet.db.plain_sql import insert_rows
from tercet.games.engine.model import Model, Time
from tercet.games.engine.offers.records import Measure
from tercet.records.schema import bests, results, rivalries, tallies
from tercet.tables.schema import attempts
from tercet.tables.state.record import Reason

Sums = dict[str, float]

IS_LISTED = results.c.counts & ~results.c.held_back
WHY_NOT_LISTED = case((results.c.held_back, "held_back"), else_=results.c.why_no_record)

_KEEP_THE_BETTER = """
    ON CONFLICT (player_id, kind, game, label) DO UPDATE
    SET merit = excluded.merit, code = excluded.code WHERE excluded.merit > bests.merit
"""
_ADD_TO_THE_RIVALRY = """
    ON CONFLICT (player_id, rival_id) DO UPDATE
    SET ahead = rivalries.ahead + excluded.ahead,
        level = rivalries.level + excluded.level,
        behind = rivalries.behind + excluded.behind
"""
# An update that changes nothing locks the row, and returns it whether it is new or not.
_HOLD_THE_SUMS = """
    ON CONFLICT (player_id, game) DO UPDATE SET sums = tallies.sums
    RETURNING player_id, CAST(sums AS TEXT)
"""
_REPLACE_THE_SUMS = "ON CONFLICT (player_id, game) DO UPDATE SET sums = excluded.sums"


class Outcome(Model):
    """How a finished game went for one person."""

    code: str
    game: str
    finished_at: Time
    category: str
    measure: Measure
    figure: float
    completed: bool
    won: bool
    counts: bool
    why_no_record: Reason | None
    held_back: bool = Field(description="It is on no list unless the operator passes it.")
    rating_before: int | None
    rating_after: int | None


class Best(TypedDict):
    """`label` is a category's key, or the feat itself. A higher `merit` is better."""

    player_id: str
    kind: Measure | Literal["feat", "listed"]
    game: str
    label: str
    merit: float
    code: str


class Meeting(TypedDict):
    """One of `ahead`, `level` and `behind` is 1, and the others are 0."""

    player_id: str
    rival_id: str
    ahead: int
    level: int
    behind: int


class Skill(NamedTuple):
    mu: float
    sigma: float
    rating: int
    games: int
    provisional: bool = True


def finish_attempt(connection: Connection, player_id: str, code: str, *, on_its_day: bool) -> bool:
    """False if this table is not the one that `begin_attempt` kept."""
    own = (attempts.c.player_id == player_id) & (attempts.c.code == code)
    finishing = attempts.update().where(own).values(on_its_day=on_its_day)
    return connection.execute(finishing).rowcount > 0


def games_played(connection: Connection, player_id: str) -> tuple[str, ...]:
    own = select(results.c.game).filter_by(player_id=player_id)
    return tuple(connection.scalars(own.distinct().order_by(results.c.game)))


def add_outcomes(connection: Connection, outcomes: Mapping[str, Outcome]) -> None:
    """By player's id."""
    rows = [{"player_id": id, **outcome.model_dump()} for id, outcome in outcomes.items()]
    insert_rows(connection, results, rows)


def keep_better(connection: Connection, candidates: Sequence[Best]) -> None:
    insert_rows(connection, bests, candidates, _KEEP_THE_BETTER)


def add_meetings(connection: Connection, meetings: Sequence[Meeting]) -> None:
    insert_rows(connection, rivalries, meetings, _ADD_TO_THE_RIVALRY)


def hold_tallies(connection: Connection, game: str, player_ids: Iterable[str]) -> dict[str, Sums]:
    """By player's id. Rows are locked in order of id, so that two processes cannot deadlock."""
    rows = [{"player_id": id, "game": game, "sums": "{}"} for id in sorted(player_ids)]
    held = insert_rows(connection, tallies, rows, _HOLD_THE_SUMS)
    return {id: from_json(sums) for id, sums in held}


def replace_tallies(connection: Connection, game: str, sums: Mapping[str, Sums]) -> None:
    rows = [{"player_id": id, "game": game, "sums": to_json(sums[id]).decode()} for id in sums]
    insert_rows(connection, tallies, rows, _REPLACE_THE_SUMS)
