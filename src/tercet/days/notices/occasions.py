"""Who is to be told of what. Each notice is stored in the commit that causes it."""

from functools import partial
from typing import Literal

from tercet.days.home import is_left_unfinished
from tercet.days.notices import outbox
from tercet.days.notices.outbox import Kind, Notice
from tercet.db.database import Write
from tercet.games.engine.model import Time
from tercet.tables.state.record import TableRecord
from tercet.tables.state.snapshot import Snapshot

SIGN_IN_SECONDS = 15 * 60
CONFIRM_SECONDS = 3 * 24 * 3600
_GAME_NOTICE_SECONDS = 3 * 24 * 3600
_LIFETIMES: dict[Kind, int] = {"sign_in": SIGN_IN_SECONDS, "confirm": CONFIRM_SECONDS}


def tell_players(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    """A `FollowUp`. It ignores presence: an open tab may have nobody looking at it."""
    if after.setup.live:
        return None
    record = after.record
    notices = [
        Notice(person, kind, record.code, now, {"since": record.awaited_since.get(person)})
        for person, kind in _news(before, after).items()
        if person != after.mover
    ]
    return partial(outbox.add, notices) if notices else None


def challenged(player_id: str, challenger_name: str, id: str, game: str, now: Time) -> Write:
    """A challenge has no table yet, so the notice goes by the challenge's id."""
    facts = {"challenger": challenger_name, "game": game}
    return partial(outbox.add, [Notice(player_id, "challenged", id, now, facts)])


def _news(before: Snapshot, after: Snapshot) -> dict[str, Kind]:
    if (before.record.status, after.record.status) == ("playing", "finished"):
        return dict.fromkeys(after.record.people, "ended")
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
