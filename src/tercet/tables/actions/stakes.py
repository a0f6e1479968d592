"""What leaving, ending and a host's powers do to a rated game."""

from collections.abc import Iterable
from typing import Any, Literal

from tercet.games.engine.model import Seat
from tercet.games.engine.roster import Stopped
from tercet.records.counts import stakes_of
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import Reason
from tercet.tables.state.snapshot import Snapshot

LONG_ABSENCE_SECONDS = 300

LeavingCost = Literal["free", "you_rank_last", "never_played"]
EndingCost = Literal["free", "you_rank_last", "others_rank_last", "never_played"]


def cost_of_leaving(table: Snapshot, person: str) -> LeavingCost:
    if table.record.status != "playing":
        return "free"
    if not _is_under_way(table):
        return "never_played"
    own = _own(table, person) - stakes_of(table.record).spared
    return "you_rank_last" if own and _rivals(table, person) else "free"


def cost_of_ending(draft: Draft, host: str) -> EndingCost:
    if not _is_under_way(draft.table):
        return "never_played"
    if not (rivals := _rivals(draft.table, host)):
        return "free"
    # Over days, one player who has abandoned the game is enough.
    enough = all if draft.table.setup.live else any
    if enough(_is_long_absent(draft, seat) for seat in rivals):
        return "others_rank_last"
    return "you_rank_last" if _own(draft.table, host) else "free"


def settle_leaving(draft: Draft, person: str) -> None:
    own = _own(draft.table, person)
    match cost_of_leaving(draft.table, person):
        case "never_played":
            _withdraw(draft, own)
        case "you_rank_last":
            _rank_last(draft, own)
        case "free":
            _spare(draft, own)


def settle_ending(draft: Draft, host: str) -> None:
    rivals = _rivals(draft.table, host)
    match cost_of_ending(draft, host):
        case "others_rank_last":
            _rank_last(draft, [seat for seat in rivals if _is_long_absent(draft, seat)])
        case "you_rank_last":
            _rank_last(draft, _own(draft.table, host))
            _spare(draft, rivals)  # Whoever has a stand-in might still have come back.


def settle_removal(draft: Draft, host: str, person: str) -> None:
    theirs = _own(draft.table, person)
    if not theirs:
        return
    if not _is_under_way(draft.table):
        _withdraw(draft, theirs)
    elif person in draft.table.present:
        _rank_last(draft, _own(draft.table, host))
        _spare(draft, theirs)
    else:
        _rank_last(draft, [seat for seat in theirs if _is_long_absent(draft, seat)])


def settle_seat_given_away(draft: Draft, host: str, person: str) -> None:
    """The result still counts for the seat's first player, even if the new one leaves."""
    theirs = _own(draft.table, person)
    # Over days everyone counts as present, even someone who has lost their token.
    here = draft.table.setup.live or draft.presence.is_here(person, draft.now)
    if theirs and person != host and person in draft.table.present and here:
        _rank_last(draft, _own(draft.table, host))
    _spare(draft, theirs)


def settle_hints(draft: Draft, host: str) -> None:
    if not _rivals(draft.table, host):
        return
    if host in draft.record.people:
        _rank_last(draft, _own(draft.table, host))
    else:  # A host who does not play.
        unrate(draft, "hints_allowed")


def stop(draft: Draft) -> None:
    """Ends the game as it stands."""
    never_played = not _is_under_way(draft.table)
    if never_played:
        unrate(draft, "never_played")
    update_stakes(draft, stopped=True, never_played=never_played)
    draft.notice(Stopped(at=draft.now))


def unrate(draft: Draft, reason: Reason) -> None:
    if stakes_of(draft.record).rated:
        update_stakes(draft, why_not_rated=reason, rated={}, last=frozenset(), proposal=None)


def update_stakes(draft: Draft, **fields: Any) -> None:
    draft.update_record(stakes=stakes_of(draft.record).model_copy(update=fields))


def _standing(table: Snapshot) -> set[Seat]:
    """The rated seats of a game in progress that have not been ranked last."""
    if table.record.status != "playing":
        return set()
    stakes = stakes_of(table.record)
    return stakes.rated.keys() - stakes.last


def _own(table: Snapshot, person: str) -> set[Seat]:
    return _standing(table).intersection(table.record.seats_of(person))


def _rivals(table: Snapshot, person: str) -> set[Seat]:
    return _standing(table) - _own(table, person)


def _is_under_way(table: Snapshot) -> bool:
    records = table.setup.offers.records
    return records is None or records.is_under_way(table.state)


def _is_long_absent(draft: Draft, seat: Seat) -> bool:
    owner = draft.seat(seat).owner
    if not draft.table.setup.live:
        return owner in draft.table.abandoned_by
    return bool(owner and draft.presence.seconds_absent(owner, draft.now) >= LONG_ABSENCE_SECONDS)


def _rank_last(draft: Draft, seats: Iterable[Seat]) -> None:
    update_stakes(draft, last=stakes_of(draft.record).last.union(seats), proposal=None)


def _spare(draft: Draft, seats: set[Seat]) -> None:
    if seats:
        update_stakes(draft, spared=stakes_of(draft.record).spared | seats, proposal=None)


def _withdraw(draft: Draft, seats: set[Seat]) -> None:
    """For them the game was never played. It stays rated for the rest, if two remain."""
    if not seats:
        return
    rated = {seat: id for seat, id in stakes_of(draft.record).rated.items() if seat not in seats}
    if len(rated) < 2:
        unrate(draft, "too_few_people")
    else:
        update_stakes(draft, rated=rated, proposal=None)
