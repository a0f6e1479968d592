"""Getting a seat back without the token that it was taken with."""

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Seat
from tercet.store.rows import Player
from tercet.tables.actions.hosting import require_host
from tercet.tables.actions.seating import require_unseated
from tercet.tables.actions.stakes import settle_seat_given_away
from tercet.tables.errors import NotFound
from tercet.tables.state.draft import Draft
from tercet.tables.state.matches import with_seats_reclaimed
from tercet.tables.state.snapshot import Reclaim

MOST_RECLAIMS = 8


def ask(draft: Draft, player: Player, index: Seat) -> None:
    seat = draft.seat(index)
    draft.require("waiting", "playing")
    require_unseated(draft, player)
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
    draft.update(reclaims=(*others, Reclaim(index, player)))


def answer(draft: Draft, player: Player, asker_id: str, approve: bool) -> None:
    require_host(draft, player, "give a seat back")
    reclaim = next((each for each in draft.table.reclaims if each.player.id == asker_id), None)
    if reclaim is None:
        raise NotFound("That player is not asking for a seat.", code="no_such_request")
    draft.update(reclaims=_without(draft, asker_id))
    seat = draft.seat(reclaim.seat)
    if not approve or not seat.owner or asker_id in draft.record.people:
        return
    seats_before = draft.record.seats
    if seat.guest:  # They have found a screen of their own.
        draft.update_seat(reclaim.seat, player_id=asker_id, bot=None, guest=False)
    else:
        settle_seat_given_away(draft, player.id, seat.owner)
        if seat.owner == draft.record.host_id:
            draft.update_record(host_id=asker_id)
        for index in draft.record.seats_of(seat.owner):
            draft.update_seat(index, player_id=asker_id, bot=None)
    if match := draft.record.match:
        draft.update_record(match=with_seats_reclaimed(match, seats_before, draft.record.seats))
    draft.presence.heard_from(asker_id, draft.now)


def _without(draft: Draft, asker_id: str) -> tuple[Reclaim, ...]:
    return tuple(each for each in draft.table.reclaims if each.player.id != asker_id)
