"""Writing finished games into profiles. Sums are kept as they grow, so no read adds them up."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from sqlalchemy import Connection, select

from tercet.store.database import upsert
from tercet.store.records import Outcome, TableRecord
from tercet.store.schema import attempts, bests, results, rivalries, tallies


def begin_attempt(connection: Connection, record: TableRecord) -> None:
    """Only a player's first table for a day's puzzle is their attempt."""
    row = {"player_id": record.host_id, "game": record.game, "day": record.day, "code": record.code}
    connection.execute(upsert(connection, attempts).on_conflict_do_nothing(), row)


def record_outcomes(connection: Connection, table: TableRecord, all: Sequence[Outcome]) -> None:
    for outcome in all:
        played = outcome.performance
        first_attempt = table.day is None or _finish_attempt(connection, table, outcome)
        counts = played.record and first_attempt and not table.chosen_deal
        own = {"player_id": outcome.player_id, "game": table.game}
        connection.execute(
            results.insert(),
            own
            | {
                "code": table.code,
                "finished_at": outcome.at,
                "category": played.category,
                "measure": played.measure,
                "figure": played.figure,
                "completed": played.completed,
                "won": outcome.won,
                "counts": counts,
            },
        )
        sums = {"games": 1, "wins": int(outcome.won), **played.tallies}
        _add_tallies(connection, own, sums)
        if counts:
            _keep_bests(connection, own | {"code": table.code}, outcome)
    if all and all[0].performance.completed:
        for own_outcome, rival in permutations(all, 2):
            _add_meeting(connection, own_outcome, rival)


def _finish_attempt(connection: Connection, table: TableRecord, outcome: Outcome) -> bool:
    own = (attempts.c.player_id == outcome.player_id) & (attempts.c.code == table.code)
    connection.execute(attempts.update().where(own).values(on_its_day=outcome.on_its_day))
    return connection.scalar(select(attempts.c.code).where(own)) is not None


def _add_tallies(connection: Connection, own: Mapping[str, str], sums: Mapping[str, float]) -> None:
    insert = upsert(connection, tallies)
    added = {"amount": tallies.c.amount + insert.excluded.amount}
    rows = [{**own, "name": name, "amount": amount} for name, amount in sums.items()]
    connection.execute(
        insert.on_conflict_do_update(index_elements=tallies.primary_key, set_=added), rows
    )


def _keep_bests(connection: Connection, own: Mapping[str, str], outcome: Outcome) -> None:
    played = outcome.performance
    merit = -played.figure if played.measure == "seconds" else played.figure
    rows = [{**own, "kind": played.measure, "label": played.category, "merit": merit}]
    rows += [{**own, "kind": "feat", "label": k, "merit": v} for k, v in played.feats.items()]
    insert = upsert(connection, bests)
    keep_better = insert.on_conflict_do_update(
        index_elements=bests.primary_key,
        set_={"merit": insert.excluded.merit, "code": insert.excluded.code},
        where=insert.excluded.merit > bests.c.merit,
    )
    for row in rows:
        connection.execute(keep_better, row)


def _add_meeting(connection: Connection, own: Outcome, rival: Outcome) -> None:
    mine, theirs = (own.won, own.score), (rival.won, rival.score)
    row = {"ahead": int(mine > theirs), "level": int(mine == theirs), "behind": int(mine < theirs)}
    insert = upsert(connection, rivalries)
    added = {name: rivalries.c[name] + insert.excluded[name] for name in row}
    connection.execute(
        insert.on_conflict_do_update(index_elements=rivalries.primary_key, set_=added),
        {"player_id": own.player_id, "rival_id": rival.player_id, **row},
    )
