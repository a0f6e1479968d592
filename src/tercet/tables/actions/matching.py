"""A table that seats two strangers, counts down and deals, with no host to run it."""

from tercet.games.engine.errors import TooLate
from tercet.people.players import Player
from tercet.tables.actions.leaving import OPERATOR, close_unstarted
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import SeatRecord, TableRecord

COUNTDOWN_SECONDS = 10
"""Long enough to come over from a game against a bot."""
LONGEST_WAIT_SECONDS = 600
"""So that a forgotten tab is not dealt into a rated game."""

FIELDS = {"matched": True, "public": True, "locked": True}


def waiting_at(record: TableRecord) -> str | None:
    """The id of whoever sits there with no rival yet."""
    return record.people[0] if record.is_matching and len(record.people) == 1 else None


def join(draft: Draft, _: Player, newcomer: Player, rival_id: str) -> None:
    if waiting_at(draft.record) != rival_id:
        raise TooLate("Too late: nobody waits at that table now.", code="nobody_waits")
    draft.update_record(seats=(*draft.record.seats, SeatRecord(newcomer.name, newcomer.id)))


def step_out(draft: Draft, player: Player) -> None:
    if draft.record.is_matching:
        seats = tuple(seat for seat in draft.record.seats if seat.player_id != player.id)
        draft.update_record(seats=seats)


def move_on(draft: Draft, player: Player, code: str) -> None:
    """Their page follows `rematch` to the table with that code."""
    if waiting_at(draft.record) != player.id:
        raise TooLate("Too late: nobody waits at that table now.", code="nobody_waits")
    draft.update_record(seats=(), rematch=code)


def run_itself(draft: Draft) -> None:
    """Drops whoever has gone, counts down while there are two, and closes when there are none."""
    record = draft.record
    if not record.is_matching or record.host_id == OPERATOR.id:
        return
    gave_up = len(record.seats) == 1 and draft.now >= record.created_at + LONGEST_WAIT_SECONDS
    if len(record.seats) == 2:
        if record.starts_at is None:
            draft.update_record(starts_at=draft.now + COUNTDOWN_SECONDS)
    elif gave_up or not draft.presence.present(record.people, draft.now):
        close_unstarted(draft)
    elif (record.host_id, record.starts_at) != (record.people[0], None):
        draft.update_record(host_id=record.people[0], starts_at=None)
