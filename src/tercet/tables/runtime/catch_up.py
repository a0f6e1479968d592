"""What a table does by itself: it notices who is there, pauses, resumes and calls time."""

from tercet.games.engine.model import Seat
from tercet.games.engine.roster import Absent, Back, BotSeated, Helped, Paused, Resumed, TimeUp
from tercet.tables.actions import matching
from tercet.tables.actions.hosting import deal_to_those_who_came
from tercet.tables.runtime.wake_ups import follow_long_waits, present_over_days, stored_wake_up
from tercet.tables.state.draft import Draft
from tercet.tables.state.presence import Awaited
from tercet.tables.state.snapshot import Snapshot


async def catch_up(draft: Draft) -> None:
    if draft.record.status != "finished":
        _pause_if_interrupted(draft)
        await (_catch_up_live if draft.table.setup.live else _catch_up_over_days)(draft)
    if (wake_at := stored_wake_up(draft.table, draft.now)) != draft.record.wake_at:
        draft.update_record(wake_at=wake_at)


async def _catch_up_live(draft: Draft) -> None:
    if draft.record.status == "playing":
        call_time(draft)
        end_countdowns(draft)
    _take_attendance(draft, _present_live(draft))
    await _deal_if_due(draft)
    matching.run_itself(draft)
    if draft.record.status == "playing":
        _dismiss_stand_ins(draft)
        _follow_attendance(draft)
        follow_waits(draft)


async def _catch_up_over_days(draft: Draft) -> None:
    if draft.record.status == "playing":
        call_time(draft)
        _dismiss_stand_ins(draft)  # Before attendance, because it ends their owners' absence.
    _take_attendance(draft, present_over_days(draft.record, draft.now, draft.mover))
    await _deal_if_due(draft)
    if draft.record.status == "playing":
        _follow_attendance(draft)
        follow_long_waits(draft)


def _pause_if_interrupted(draft: Draft) -> None:
    if (interrupted_at := draft.table.interrupted_at) is not None:
        draft.notice(Paused(at=interrupted_at))
        draft.update(interrupted_at=None)


async def _deal_if_due(draft: Draft) -> None:
    starts_at = draft.record.starts_at
    if starts_at is not None and starts_at <= draft.now and draft.table.present:
        await deal_to_those_who_came(draft)


def _present_live(draft: Draft) -> frozenset[str]:
    """When the first person returns to an empty table, the others get time to follow."""
    present = draft.presence.present(draft.record.people, draft.now)
    if present and not draft.table.present:
        draft.presence.count_all_present(draft.now)
        return draft.presence.present(draft.record.people, draft.now)
    return present


def _take_attendance(draft: Draft, present: frozenset[str]) -> None:
    if present != draft.table.present:
        draft.update(present=present)
    # A directed table stays with its host, who is never at it.
    host, people = draft.record.host_id, draft.record.people
    away = not (
        host in people or draft.record.directed or draft.presence.present([host], draft.now)
    )
    if away != draft.table.unseated_host_absent:
        draft.update(unseated_host_absent=away)


def _dismiss_stand_ins(draft: Draft) -> None:
    for index, seat in enumerate(draft.record.seats):
        if seat.bot and seat.owner and draft.presence.is_here(seat.owner, draft.now):
            draft.update_seat(index, bot=None)
            since = draft.record.awaited_since
            draft.update_record(awaited_since={p: since[p] for p in since.keys() - {seat.owner}})


def _follow_attendance(draft: Draft) -> None:
    if draft.table_updated:  # Otherwise the last commit has told the game everything.
        _tell_the_game(draft)
        absent = set(draft.record.people) - draft.table.present
        draft.presence.time_absences(absent, running=draft.table.running, now=draft.now)


def _tell_the_game(draft: Draft) -> None:
    roster, present, now = draft.game.roster(draft.state), draft.table.present, draft.now
    should_pause = draft.record.paused_by_host or not present
    if should_pause and not roster.paused:
        draft.notice(Paused(at=now, by_host=draft.record.paused_by_host))
    if not present:
        return
    seats = list(enumerate(draft.record.seats))
    bots = {i for i, seat in seats if seat.bot}
    absent = {i for i, seat in seats if seat.owner and seat.owner not in present} - bots
    for seat in sorted(bots ^ roster.bots):
        draft.notice(BotSeated(at=now, seat=seat, seated=seat in bots))
    helped = {i for i, seat in seats if seat.hints}
    for seat in sorted(helped ^ roster.helped):
        draft.notice(Helped(at=now, seat=seat, helped=seat in helped))
    # Returns are reported before absences, so that a vote counts everyone who is here.
    for seat in sorted(roster.absent - absent - roster.left):
        draft.notice(Back(at=now, seat=seat))
    for seat in sorted(absent - roster.absent):
        draft.notice(Absent(at=now, seat=seat))
    if roster.paused and not should_pause:
        draft.notice(Resumed(at=now))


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
