"""Sitting down, and guests and bots in seats."""

from itertools import chain, count

from tercet.games.engine.changes import Joined
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Seat
from tercet.store.rows import Player, SeatRecord
from tercet.tables.actions.hosting import require_host, require_seated_or_host
from tercet.tables.errors import NotYours
from tercet.tables.state.draft import Draft

BOT_NAMES = {1: "Snail", 2: "Tortoise", 3: "Hare", 4: "Fox", 5: "Falcon"}


def sit(draft: Draft, player: Player) -> None:
    draft.require("waiting", "playing")
    if player.id in draft.record.people:
        return
    if draft.record.day and player.id != draft.record.host_id:
        raise NotYours("A daily puzzle is one person's.", code="daily_is_personal")
    _require_unlocked(draft, player)
    _add_seat(draft, SeatRecord(player.name, player.id))


def add_guest(draft: Draft, player: Player, name: str) -> None:
    draft.require("waiting", "playing")
    if player.id not in draft.record.people:
        raise NotYours(
            "Sit down first, and then add those who share your screen.", code="not_seated"
        )
    _require_unlocked(draft, player)
    _add_seat(draft, SeatRecord(name, player.id, guest=True))


def add_bot(draft: Draft, player: Player, level: int) -> None:
    require_host(draft, player, "add a bot")
    draft.require("waiting", "playing")
    taken = {seat.name for seat in draft.record.seats}
    names = chain([BOT_NAMES[level]], (f"{BOT_NAMES[level]} {n}" for n in count(2)))
    _add_seat(draft, SeatRecord(next(name for name in names if name not in taken), bot=level))


def take_over(draft: Draft, player: Player, index: Seat) -> None:
    seat = draft.seat(index)
    draft.require("waiting", "playing")
    require_unseated(draft, player)
    _require_unlocked(draft, player)
    if seat.owner or not seat.bot:
        raise NotYours(
            f"That seat is {seat.name}'s. Only a bot's seat can be taken over.",
            code="seat_taken",
            name=seat.name,
        )
    draft.update_seat(
        index, name=player.name, player_id=player.id, bot=None, left=False, guest=False
    )


def stand_in(draft: Draft, player: Player, index: Seat, level: int) -> None:
    require_seated_or_host(draft, player, "call in a bot")
    seat = draft.seat(index)
    draft.require("playing")
    if not draft.table.setup.live and seat.owner not in draft.table.abandoned_by:
        raise IllegalMove(
            "This game waits for its players, so no bot stands in.", code="no_stand_ins"
        )
    if not seat.owner or seat.owner in draft.table.present:
        raise IllegalMove("A bot can only stand in for a person who is absent.", code="not_absent")
    draft.update_seat(index, bot=level)


def rename(draft: Draft, player: Player) -> None:
    for index, seat in enumerate(draft.record.seats):
        if seat.player_id == player.id and seat.name != player.name and not seat.guest:
            draft.update_seat(index, name=player.name)


def require_unseated(draft: Draft, player: Player) -> None:
    if player.id in draft.record.people:
        raise IllegalMove("You already have a seat at this table.", code="already_seated")


def _require_unlocked(draft: Draft, player: Player) -> None:
    if draft.record.locked and player.id not in (draft.record.host_id, draft.table.acting_host):
        raise NotYours("The host has locked this table. You can still watch.", code="table_locked")


def _add_seat(draft: Draft, seat: SeatRecord) -> None:
    most = draft.table.setup.seat_counts[-1]
    if len(draft.record.seats) >= most:
        raise IllegalMove(
            f"The table is full: this game seats {most}.", code="table_full", most=most
        )
    draft.update_record(seats=(*draft.record.seats, seat))
    draft.notice(Joined(at=draft.now))
