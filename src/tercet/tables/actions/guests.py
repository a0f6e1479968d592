"""Guests whom a table's organiser knows. They score with it, and nothing reaches their profiles."""

from collections.abc import Sequence

from tercet.people.players import Player
from tercet.refusals import NotYours
from tercet.tables.actions.seating import add_guest
from tercet.tables.actions.stakes import unrate
from tercet.tables.state.draft import Draft
from tercet.tables.state.policy import Guest
from tercet.tables.state.record import TableRecord


def to_be_seated(record: TableRecord, person: str, guests: Sequence[Guest]) -> list[Guest]:
    """Those whom this person may now seat on their screen."""
    if person not in record.people or record.status == "finished":
        return []
    if record.directed:  # The organiser has chosen who sits together.
        rated = set(record.stakes.rated.values()) if record.stakes else set()
        if rated - {person, *record.yet_to_come}:
            return []  # Otherwise someone who is losing could make the game unrated.
        awaited = set(record.yet_to_come).intersection(record.people) - {person}
        return [guest for guest in guests if guest.id in awaited]
    if record.status != "waiting":
        return []
    seated = {seat.plays_as for seat in record.seats}
    return [guest for guest in guests if guest.screen_of == person and guest.id not in seated]


def seat(draft: Draft, player: Player, guest_id: str, guests: Sequence[Guest]) -> None:
    record = draft.record
    if any((each.owner, each.guest_id) == (player.id, guest_id) for each in record.seats):
        return
    guest = next((g for g in to_be_seated(record, player.id, guests) if g.id == guest_id), None)
    if guest is None:
        raise NotYours("That person cannot play on your screen now.", code="not_your_guest")
    if not record.directed:
        add_guest(draft, player, guest.name, guest.id)
        return
    (index,) = record.seats_of(guest.id)
    unrate(draft, "shared_screen")
    draft.update_seat(index, player_id=player.id, bot=None, guest=True, guest_id=guest.id)
    draft.update_record(yet_to_come=[id for id in record.yet_to_come if id != guest.id])
    draft.note_arrival(player.id, "visit")
