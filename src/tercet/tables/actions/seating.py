"""Sitting down, and guests and bots in seats."""

from collections.abc import Sequence
from itertools import chain, count

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Seat
from tercet.games.engine.roster import Joined
from tercet.languages.names import BOT_NAMES
from tercet.people.players import Player
from tercet.refusals import NotFound, NotYours
from tercet.tables.actions.hosting import (
    TableIsMatched,
    check_not_matching,
    require_host,
    require_seated_or_host,
)
from tercet.tables.actions.stakes import check_stand_in, settle_seat_given_away
from tercet.tables.state.draft import Draft
from tercet.tables.state.matches import with_seats_reclaimed
from tercet.tables.state.record import Reclaim, SeatRecord

MOST_RECLAIMS = 8


def sit(draft: Draft, player: Player) -> None:
    draft.require("waiting", "playing")
    if player.id not in draft.record.people:
        seats_before = draft.record.seats
        draft.hand_seat_to_guest(player.id)
        _keep_tally(draft, seats_before)
    if player.id in draft.record.people:
        return
    if draft.record.day and player.id != draft.record.host_id:
        raise NotYours("A daily puzzle is one person's.", code="daily_is_personal")
    last_game = draft.record.last_game if draft.record.status == "waiting" else None
    if not (last_game and player.id in last_game.people):
        _require_unlocked(draft, player)
    _add_seat(draft, SeatRecord(player.name, player.id))
    # Over days, a rematch is dealt when the last of its players accepts.
    if (
        last_game
        and not draft.table.setup.live
        and set(last_game.people) == set(draft.record.people)
    ):
        draft.update_record(starts_at=draft.now)


def add_guest(draft: Draft, player: Player, name: str, guest_id: str | None = None) -> None:
    draft.require("waiting", "playing")
    if player.id not in draft.record.people:
        raise NotYours(
            "Sit down first, and then add those who share your screen.", code="not_seated"
        )
    _require_unlocked(draft, player)
    _add_seat(draft, SeatRecord(name, player.id, guest=True, guest_id=guest_id))


def add_bot(draft: Draft, player: Player, level: int) -> None:
    require_host(draft, player, "add a bot")
    draft.require("waiting", "playing")
    taken = {seat.name for seat in draft.record.seats}
    names = chain([BOT_NAMES[level]], (f"{BOT_NAMES[level]} {n}" for n in count(2)))
    _add_seat(draft, SeatRecord(next(name for name in names if name not in taken), bot=level))


def add_rival(draft: Draft, player: Player, level: float) -> None:
    require_host(draft, player, "add a bot")
    draft.require("waiting")
    if draft.record.ladder_seats:
        return  # The request was sent twice.
    if len(draft.record.seats) != 1 or draft.record.people != [player.id]:
        raise IllegalMove("A rival from the ladder plays you alone.", code="rival_plays_alone")
    _add_seat(draft, rival_seat(level))


def rival_seat(level: float) -> SeatRecord:
    return SeatRecord(BOT_NAMES[int(level)], bot=int(level), ladder_level=level)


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
    draft.update_seat(index, name=player.name, player_id=player.id, bot=None, left=False)
    draft.update_seat(index, guest=False, guest_id=None, ladder_level=None)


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
    check_stand_in(draft, index)
    draft.update_seat(index, bot=level)


def rename(draft: Draft, player: Player) -> None:
    for index, seat in enumerate(draft.record.seats):
        if seat.plays_as == player.id and seat.name != player.name:
            draft.update_seat(index, name=player.name)


def require_unseated(draft: Draft, player: Player) -> None:
    if player.id in draft.record.people:
        raise IllegalMove("You already have a seat at this table.", code="already_seated")


def _require_unlocked(draft: Draft, player: Player) -> None:
    if draft.record.locked and player.id not in (draft.record.host_id, draft.table.acting_host):
        raise NotYours("The host has locked this table. You can still watch.", code="table_locked")


def _add_seat(draft: Draft, seat: SeatRecord) -> None:
    if draft.record.matched:  # Or whoever leads could bring in a bot to use up the cards.
        raise TableIsMatched
    most = draft.table.setup.seat_counts[-1]
    if len(draft.record.seats) >= most:
        raise IllegalMove(
            f"The table is full: this game seats {most}.", code="table_full", most=most
        )
    draft.update_record(seats=(*draft.record.seats, seat))
    draft.notice(Joined(at=draft.now))


def ask_for_seat(draft: Draft, player: Player, index: Seat) -> None:
    seat = draft.seat(index)
    draft.require("waiting", "playing")
    require_unseated(draft, player)
    check_not_matching(draft)
    if draft.record.day:
        raise IllegalMove("A daily puzzle is one person's.", code="daily_is_personal")
    if not seat.owner:
        raise IllegalMove("That is not a person's seat.", code="not_a_persons_seat")
    others = _without(draft, player.id)
    if len(others) >= MOST_RECLAIMS:
        raise IllegalMove(
            "The host has too many requests to answer. Try again in a moment.",
            code="too_many_requests",
        )
    draft.update_record(reclaims=(*others, Reclaim(seat=index, player=player.id, name=player.name)))


def answer_seat_request(draft: Draft, player: Player, asker_id: str, approve: bool) -> None:
    require_host(draft, player, "give a seat back")
    asked = next((each.seat for each in draft.record.reclaims if each.player == asker_id), None)
    if asked is None:
        raise NotFound("That player is not asking for a seat.", code="no_such_request")
    draft.update_record(reclaims=_without(draft, asker_id))
    seat = draft.seat(asked)
    if not approve or not seat.owner or asker_id in draft.record.people:
        return
    seats_before = draft.record.seats
    if seat.guest:  # They have found a screen of their own.
        draft.update_seat(asked, player_id=asker_id, bot=None, guest=False, guest_id=None)
    else:
        settle_seat_given_away(draft, player.id, seat.owner)
        if seat.owner == draft.record.host_id:
            draft.update_record(host_id=asker_id)
        for index in draft.record.seats_of(seat.owner):
            draft.update_seat(index, player_id=asker_id, bot=None)
    _keep_tally(draft, seats_before)
    draft.presence.heard_from(asker_id, draft.now)


def _keep_tally(draft: Draft, seats_before: Sequence[SeatRecord]) -> None:
    if match := draft.record.match:
        draft.update_record(match=with_seats_reclaimed(match, seats_before, draft.record.seats))


def _without(draft: Draft, asker_id: str) -> tuple[Reclaim, ...]:
    return tuple(each for each in draft.record.reclaims if each.player != asker_id)
