"""Who is to be told of what. Each notice is stored in the commit that causes it."""

from functools import partial
from typing import Literal

from tercet.days.home import concerned_by_reclaims, is_left_unfinished
from tercet.days.notices import outbox
from tercet.days.notices.outbox import Kind, Notice
from tercet.db.database import Write
from tercet.games.engine.model import Time
from tercet.tables.runtime.wake_ups import WARN_AFTER_SECONDS
from tercet.tables.state.record import TableRecord
from tercet.tables.state.snapshot import Snapshot

_GAME_NOTICE_SECONDS = 3 * 24 * 3600
_LIFETIMES: dict[Kind, int] = {"sign_in": 15 * 60}


def tell_players(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    """A `FollowUp`. It ignores presence: an open tab may have nobody looking at it."""
    if after.setup.live:
        return None
    record = after.record
    waits = record.awaited_since
    absent = {person: waits.get(person) for person in after.abandoned_by}
    notices = [
        Notice(person, kind, record.code, now, {"since": waits.get(person), "absent": absent})
        for person, kind in _news(before, after, now).items()
        if person != after.mover
    ]
    return partial(outbox.add, notices) if notices else None


def challenged(player_id: str, challenger_name: str, id: str, game: str, now: Time) -> Write:
    """A challenge has no table yet, so the notice goes by the challenge's id."""
    facts = {"challenger": challenger_name, "game": game}
    return partial(outbox.add, [Notice(player_id, "challenged", id, now, facts)])


def _news(before: Snapshot, after: Snapshot, now: Time) -> dict[str, Kind]:
    """One notice for each person. Of two, the later one here is the more pressing."""
    was, record = before.record, after.record
    if record.status == "waiting":
        has_newcomer = set(record.people) - was.members
        return {record.host_id: "sat"} if has_newcomer else {}
    if record.status == "finished":
        return dict.fromkeys(record.people, "ended") if was.status == "playing" else {}
    news = _turns_and_reminders(before, after)
    if after.abandoned_by - before.abandoned_by:
        news |= dict.fromkeys(after.present, "may_end")
    news |= dict.fromkeys(_due_a_last_call(was, record, now), "last_call")
    if record.reclaims and not was.reclaims:
        news |= dict.fromkeys(concerned_by_reclaims(record), "reclaim")
    news |= dict.fromkeys(_asked_to_agree(record) - _asked_to_agree(was), "proposal")
    news |= dict.fromkeys(_stood_in_for(record) - _stood_in_for(was), "stand_in")
    return news


def _due_a_last_call(was: TableRecord, record: TableRecord, now: Time) -> list[str]:
    """The table wakes for it, and then moves its `wake_at` on, so nobody is called twice."""
    if was.wake_at is None or len(record.people) < 2:
        return []
    waits = record.awaited_since
    return [person for person in waits if was.wake_at <= waits[person] + WARN_AFTER_SECONDS <= now]


def _asked_to_agree(record: TableRecord) -> set[str]:
    return set(record.people) - set(record.proposal.agreed) if record.proposal else set()


def _stood_in_for(record: TableRecord) -> set[str]:
    return {seat.owner for seat in record.seats if seat.owner and seat.bot}


def _turns_and_reminders(before: Snapshot, after: Snapshot) -> dict[str, Kind]:
    earlier, news = _awaited(before), dict[str, Kind]()
    for person, what in _awaited(after).items():
        if earlier.get(person) != what:
            news[person] = what
        elif person in after.record.reminded and person not in before.record.reminded:
            news[person] = "reminder"
    return news


def _awaited(table: Snapshot) -> dict[str, Literal["turn", "answer"]]:
    record = table.record
    if record.status != "playing" or record.paused_by_host:
        return {}
    return {
        seat.owner: "turn" if index == table.turn else "answer"
        for index, seat in enumerate(record.seats)
        if index in record.awaited and seat.owner and not seat.bot
    }


def seconds_left(notice: Notice, now: Time) -> float:
    return notice.created_at + _LIFETIMES.get(notice.kind, _GAME_NOTICE_SECONDS) - now


def still_holds(notice: Notice, record: TableRecord) -> bool:
    """Any move by a player ends their wait, and with it a notice about that wait."""
    person, waits, playing = notice.player_id, record.awaited_since, record.status == "playing"
    match notice.kind:
        case "ended":
            return True
        case "sat":
            return record.status == "waiting" and len(record.members) > 1
        case "reclaim":
            return playing and bool(record.reclaims)
        case "proposal":
            return playing and person in _asked_to_agree(record)
        case "stand_in":
            return playing and person in _stood_in_for(record)
        case "may_end":
            return playing and bool(notice.facts["absent"].items() & waits.items())
        case _:
            return waits.get(person) == notice.facts["since"] and waits_for(record, person)


def counts_in_badge(record: TableRecord, person: str, now: Time) -> bool:
    idle_seconds = now - record.awaited_since.get(person, record.created_at)
    return waits_for(record, person) and not is_left_unfinished(record, person, idle_seconds)


def waits_for(record: TableRecord, person: str) -> bool:
    running = record.status == "playing" and not record.paused_by_host
    return running and record.seat_of(person) in record.awaited
