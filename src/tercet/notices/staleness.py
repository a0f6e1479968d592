"""Whether a notice is still worth sending."""

from tercet.games.engine.model import Time
from tercet.store.queries.notices.outbox import Kind, Notice
from tercet.store.rows import TableRecord
from tercet.tables.state.left_unfinished import is_left_unfinished

SIGN_IN_SECONDS = 15 * 60
CONFIRM_SECONDS = 3 * 24 * 3600
_GAME_NOTICE_SECONDS = 3 * 24 * 3600
_LIFETIMES: dict[Kind, int] = {"sign_in": SIGN_IN_SECONDS, "confirm": CONFIRM_SECONDS}


def seconds_left(notice: Notice, now: Time) -> float:
    return notice.created_at + _LIFETIMES.get(notice.kind, _GAME_NOTICE_SECONDS) - now


def still_holds(notice: Notice, record: TableRecord) -> bool:
    person = notice.player_id
    if notice.kind == "ended":
        return True
    # Any move by this player ends the wait that the notice was about.
    same_wait = record.awaited_since.get(person) == notice.facts["since"]
    return same_wait and waits_for(record, person)


def counts_in_badge(record: TableRecord, person: str, now: Time) -> bool:
    idle_seconds = now - record.awaited_since.get(person, record.created_at)
    return waits_for(record, person) and not is_left_unfinished(record, person, idle_seconds)


def waits_for(record: TableRecord, person: str) -> bool:
    running = record.status == "playing" and not record.paused_by_host
    return running and record.seat_of(person) in record.awaited
