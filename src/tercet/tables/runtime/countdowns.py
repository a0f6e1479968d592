"""Going on without someone. It happens only at the end of a clock or a countdown that they saw."""

from tercet.games.engine.changes import TimeUp
from tercet.games.engine.model import Seat
from tercet.tables.state.draft import Draft
from tercet.tables.state.snapshot import Snapshot
from tercet.tables.state.waits import Awaited


def call_time(draft: Draft) -> None:
    """The game's own clocks: of a turn, a call, a lockout or a request."""
    deadline = draft.table.deadline
    if deadline is None or draft.now < deadline:
        return
    seat = draft.table.turn
    draft.notice(TimeUp(at=draft.now))
    if seat is not None and draft.table.turn != seat and (person := draft.seat(seat).owner):
        draft.presence.missed_a_turn(person, deadline)


def end_countdowns(draft: Draft) -> None:
    """Only those that have been shown."""
    if not draft.table.countdowns:
        return
    running = draft.presence.waits.countdowns(draft.now)
    for countdown in draft.table.countdowns:
        if countdown.until <= draft.now and countdown in running:
            if person := draft.seat(countdown.seat).owner:
                draft.presence.gave_no_answer(person)
            # Twice if need be: the first time may only end a request that the player had made.
            for _ in range(2):
                if draft.table.turn == countdown.seat:
                    draft.notice(TimeUp(at=draft.now))


def follow_waits(draft: Draft) -> None:
    waits, table = draft.presence.waits, draft.table
    awaited = _awaited(table)
    if awaited or waits or table.countdowns or table.overdue:
        waits.follow(awaited, draft.now)
        countdowns, overdue = waits.countdowns(draft.now), waits.overdue(draft.now)
        if (countdowns, overdue) != (table.countdowns, table.overdue):
            draft.update(countdowns=countdowns, overdue=overdue)


def _awaited(table: Snapshot) -> dict[Seat, Awaited]:
    """Those for whom another person is waiting. Bots do not mind waiting."""
    game = table.setup.offers.waits
    if not (game and table.setup.live and table.running):
        return {}
    turn = table.turn
    return {
        index: Awaited(seat.owner, "turn" if index == turn else "answer")
        for index in (game.holdouts(table.state) if turn is None else (turn,))
        if (seat := table.record.seats[index]).owner
        and not seat.bot
        and table.present - {seat.owner}
    }
