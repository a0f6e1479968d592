"""What a finished game means for each person who saw it through."""

from dataclasses import replace

from tercet.engine.model import Seat, Time
from tercet.engine.performance import Performance
from tercet.store.records import Outcome
from tercet.tables.dailies import is_today_somewhere
from tercet.tables.snapshot import Snapshot


def outcomes(table: Snapshot, now: Time) -> tuple[Outcome, ...]:
    record, result = table.record, table.game.result(table.state)
    assert result
    # Someone who walks away from a daily puzzle has still had their attempt.
    people = {
        index: person
        for index, seat in enumerate(record.seats)
        if (person := seat.player_id if record.day else seat.owner) and not seat.guest
    }
    played = {seat: _performance(table, seat) for seat in people}
    between_people = len(people) > 1 and not table.game.roster(table.state).ever_bots
    rated = between_people and not record.chosen_deal and all(p.record for p in played.values())
    return tuple(
        Outcome(
            player_id=person,
            at=now,
            score=result.scores[seat],
            won=played[seat].completed and seat in result.winners and len(record.seats) > 1,
            performance=played[seat],
            on_its_day=record.day is not None and is_today_somewhere(record.day, now),
            rated_mode=table.game.mode(table.setup.options) if rated else None,
        )
        for seat, person in people.items()
    )


def _performance(table: Snapshot, seat: Seat) -> Performance:
    played = table.game.performance(table.state, seat)
    # On a shared screen, one person could be playing every seat.
    shared = any(each.guest for each in table.record.seats)
    return replace(played, record=False, tallies={}) if shared else played
