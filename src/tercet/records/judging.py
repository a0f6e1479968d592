"""What the operator does to the lists: passing a time that was held back, or taking one off."""

from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, case, exists, select, text

from tercet.games.engine.model import Model, Time
from tercet.games.engine.offers.records import Measure
from tercet.games.registry.offers import categories_of
from tercet.people.players import IS_BANNED
from tercet.people.schema import players
from tercet.records.leaderboards import LONGEST_PERIOD
from tercet.records.results import IS_LISTED, Best, keep_better
from tercet.records.schema import bests, results
from tercet.tables.schema import attempts
from tercet.tables.state.record import Reason

RESULTS_SHOWN = 100


class ListedResult(Model):
    code: str
    game: str
    category: str
    category_key: str
    measure: Measure
    figure: float
    finished_at: Time


class HeldTime(ListedResult):
    player: str
    name: str


LISTED_COLUMNS = results.c["code", "game", "category", "measure", "figure", "finished_at"]


def with_category_in_words(row: Row[*tuple[Any, ...]]) -> dict[str, Any]:
    words = categories_of(row.game).in_words(row.category)
    return row._asdict() | {"category": words, "category_key": row.category}


def held_back(connection: Connection) -> list[HeldTime]:
    """Newest first."""
    query = (
        select(*LISTED_COLUMNS, players.c.id.label("player"), players.c.name)
        .join_from(results, players, players.c.id == results.c.player_id)
        .where(text("held_back"), ~IS_BANNED)  # As the partial index has it.
        .order_by(results.c.finished_at.desc())
        .limit(RESULTS_SHOWN)
    )
    return [HeldTime(**with_category_in_words(row)) for row in connection.execute(query)]


def of_player(connection: Connection, player_id: str, now: Time) -> list[ListedResult]:
    """Their bests, of all time or of any recent period, and their daily puzzles, newest first."""
    best = select(bests.c.code).filter_by(player_id=player_id, kind="listed")
    daily = select(attempts.c.code).filter_by(player_id=player_id)
    later = results.alias()
    alike = ("player_id", "game", "category", "counts", "held_back")
    bettered_since = exists().where(
        *(later.c[name] == results.c[name] for name in alike),
        later.c.finished_at > results.c.finished_at,
        case(
            (results.c.measure == "seconds", later.c.figure < results.c.figure),
            else_=later.c.figure > results.c.figure,
        ),
    )
    best_of_a_period = (results.c.finished_at >= now - LONGEST_PERIOD) & ~bettered_since
    query = (
        select(*LISTED_COLUMNS)
        .where(results.c.player_id == player_id, IS_LISTED)
        .where(results.c.code.in_(best) | results.c.code.in_(daily) | best_of_a_period)
        .order_by(results.c.finished_at.desc())
        .limit(RESULTS_SHOWN)
    )
    return [ListedResult(**with_category_in_words(row)) for row in connection.execute(query)]


def pass_time(connection: Connection, player_id: str, code: str) -> bool:
    """False if it was not held back, as when it has been passed or dropped already."""
    own = results.update().filter_by(player_id=player_id, code=code, held_back=True)
    passed = connection.execute(own.values(held_back=False).returning(results)).first()
    if passed:
        _keep_the_best(connection, passed, "listed", IS_LISTED)
    return passed is not None


def take_off(connection: Connection, player_id: str, code: str, why: Reason = "taken_off") -> bool:
    """It stays in their history, and their next best takes its place. False if it was off."""
    own = results.update().filter_by(player_id=player_id, code=code, counts=True)
    taking = own.values(counts=False, held_back=False, why_no_record=why)
    if taken := connection.execute(taking.returning(results)).first():
        connection.execute(bests.delete().filter_by(player_id=player_id, code=code))
        _keep_the_best(connection, taken, taken.measure, results.c.counts)
        _keep_the_best(connection, taken, "listed", IS_LISTED)
    return taken is not None


def _keep_the_best(
    connection: Connection,
    like: Row[*tuple[Any, ...]],
    kind: Measure | Literal["listed"],
    among: ColumnElement[bool],
) -> None:
    """Of that result's player and category."""
    merit = -results.c.figure if like.measure == "seconds" else results.c.figure
    own = {"player_id": like.player_id, "game": like.game}
    query = select(results.c.code, merit.label("merit")).filter_by(**own, category=like.category)
    if best := connection.execute(query.where(among).order_by(merit.desc()).limit(1)).first():
        found = Best(
            player_id=like.player_id,
            kind=kind,
            game=like.game,
            label=like.category,
            merit=best.merit,
            code=best.code,
        )
        keep_better(connection, [found])
