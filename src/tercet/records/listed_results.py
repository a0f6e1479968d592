"""A player's results that stand on lists, and taking them off."""

from sqlalchemy import Connection, case, exists, select

from tercet.games.engine.model import Model, Time
from tercet.games.engine.offers.records import Measure
from tercet.records.leaderboards import LONGEST_PERIOD
from tercet.records.results import Best, keep_better
from tercet.records.schema import bests, ratings, results
from tercet.tables.schema import attempts

RESULTS_SHOWN = 100


class ListedResult(Model):
    code: str
    game: str
    category: str
    measure: Measure
    figure: float
    finished_at: Time


def of_player(connection: Connection, player_id: str, now: Time) -> list[ListedResult]:
    """Their bests, of all time or of any recent period, and their daily puzzles, newest first."""
    best = select(bests.c.code).where(bests.c.player_id == player_id, bests.c.kind != "feat")
    daily = select(attempts.c.code).filter_by(player_id=player_id)
    later = results.alias()
    bettered_since = exists().where(
        *(later.c[name] == results.c[name] for name in ("player_id", "game", "category", "counts")),
        later.c.finished_at > results.c.finished_at,
        case(
            (results.c.measure == "seconds", later.c.figure < results.c.figure),
            else_=later.c.figure > results.c.figure,
        ),
    )
    best_of_a_period = (results.c.finished_at >= now - LONGEST_PERIOD) & ~bettered_since
    query = (
        select(*results.c[tuple(ListedResult.model_fields)])
        .where(results.c.player_id == player_id, results.c.counts)
        .where(results.c.code.in_(best) | results.c.code.in_(daily) | best_of_a_period)
        .order_by(results.c.finished_at.desc())
        .limit(RESULTS_SHOWN)
    )
    return [ListedResult(**row) for row in connection.execute(query).mappings()]


def take_off(connection: Connection, player_id: str, code: str) -> None:
    """It stays in their history. Their next best of its category takes its place."""
    own = results.update().filter_by(player_id=player_id, code=code, counts=True)
    taking = own.values(counts=False, why_no_record="taken_off").returning(results)
    if (taken := connection.execute(taking).first()) is None:
        return
    connection.execute(bests.delete().filter_by(player_id=player_id, code=code))
    merit = -results.c.figure if taken.measure == "seconds" else results.c.figure
    others = select(results.c.code, merit.label("merit")).filter_by(
        player_id=player_id, game=taken.game, category=taken.category, counts=True
    )
    if next_best := connection.execute(others.order_by(merit.desc()).limit(1)).first():
        best = Best(
            player_id=player_id,
            kind=taken.measure,
            game=taken.game,
            label=taken.category,
            merit=next_best.merit,
            code=next_best.code,
        )
        keep_better(connection, [best])


def reset_rating(connection: Connection, player_id: str, game: str, mode: str) -> None:
    connection.execute(ratings.delete().filter_by(player_id=player_id, game=game, mode=mode))
