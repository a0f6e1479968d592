"""What a finished game means for each person who saw it through."""

from tercet.engine.model import Time
from tercet.store.records import Outcome
from tercet.tables.dailies import is_today_somewhere
from tercet.tables.snapshot import Snapshot


def outcomes(table: Snapshot, now: Time) -> tuple[Outcome, ...]:
    record, result = table.record, table.game.result(table.state)
    assert result
    # Someone who walks away from a daily puzzle has still had their attempt.
    people = [
        (i, seat.player_id if record.day else seat.owner) for i, seat in enumerate(record.seats)
    ]
    performances = [(i, who, table.game.performance(table.state, i)) for i, who in people if who]
    return tuple(
        Outcome(
            player_id=person,
            at=now,
            score=result.scores[seat],
            won=played.completed and seat in result.winners and len(record.seats) > 1,
            performance=played,
            on_its_day=record.day is not None and is_today_somewhere(record.day, now),
        )
        for seat, person, played in performances
    )
