"""What leaving, ending and a host's powers do to a rated game."""

from collections.abc import Callable, Iterable
from typing import Any, Concatenate, Literal, ParamSpec

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Model, Seat
from tercet.games.engine.roster import Stopped
from tercet.http.questions import check_unchanged, version_of
from tercet.people.players import Player
from tercet.records.counts import stakes_of
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import Reason, WhyLast
from tercet.tables.state.snapshot import Snapshot

P = ParamSpec("P")

LONG_ABSENCE_SECONDS = 300

LeavingCost = Literal["free", "you_rank_last", "never_played"]
EndingCost = Literal["free", "you_rank_last", "others_rank_last", "never_played"]
UnseatingCost = Literal["free", "you_rank_last", "they_rank_last", "refused"]
StandInCost = Literal["free", "they_rank_last", "too_soon", "refused"]


class SeatTerms(Model):
    """What it would cost to take this seat from its player, or to let a bot play it."""

    unseating: UnseatingCost
    stand_in: StandInCost


class Terms(Model):
    """All that the questions about a game promise one player."""

    ending: EndingCost
    leaving: LeavingCost
    seats: tuple[SeatTerms, ...]

    @property
    def version(self) -> str:
        return version_of(self)


NO_TERMS = Terms(ending="free", leaving="free", seats=())


def terms_for(draft: Draft, person: str) -> Terms:
    if draft.record.status != "playing":
        return NO_TERMS
    seats = (
        SeatTerms(
            unseating=cost_of_unseating(draft, person, index),
            stand_in=cost_of_stand_in(draft, index),
        )
        for index in range(len(draft.record.seats))
    )
    return Terms(
        ending=cost_of_ending(draft, person),
        leaving=cost_of_leaving(draft.table, person),
        seats=tuple(seats),
    )


def as_confirmed(
    action: Callable[Concatenate[Draft, Player, P], None], version: str | None
) -> Callable[Concatenate[Draft, Player, P], None]:
    """The action, refused if the terms that its player confirmed have changed."""

    def checked(draft: Draft, player: Player, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if version is not None:
            check_unchanged(version, terms_for(draft, player.id).version)
        action(draft, player, *args, **kwargs)

    return checked


def cost_of_unseating(draft: Draft, host: str, seat: Seat) -> UnseatingCost:
    """A host who is not rated has nothing to lose, so only a round's may do it early."""
    if seat not in _standing(draft.table) or not _is_under_way(draft.table):
        return "free"
    if _is_long_absent(draft, seat):
        return "they_rank_last"
    if stakes_of(draft.record).rated.keys() & draft.record.seats_of(host):
        return "you_rank_last"
    return "free" if draft.record.directed else "refused"


def cost_of_stand_in(draft: Draft, seat: Seat) -> StandInCost:
    """In a game that can go on without a player, a bot would only take from the others."""
    if not stakes_of(draft.record).rated:
        return "free"
    bots = draft.table.setup.offers.bots
    if bots is None or bots.leavers_bot is None:
        return "refused"
    if seat not in _standing(draft.table):
        return "free"
    return "they_rank_last" if _is_long_absent(draft, seat) else "too_soon"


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
            _rank_last(draft, own, "left")
        case "free":
            _spare(draft, own)


def settle_ending(draft: Draft, host: str) -> None:
    rivals = _rivals(draft.table, host)
    match cost_of_ending(draft, host):
        case "others_rank_last":
            _rank_last(draft, [seat for seat in rivals if _is_long_absent(draft, seat)], "away")
        case "you_rank_last":
            _rank_last(draft, _own(draft.table, host), "ended")
            _spare(draft, rivals)  # Whoever has a stand-in might still have come back.


def settle_removal(draft: Draft, host: str, person: str, *, by_organiser: bool = False) -> None:
    theirs = _own(draft.table, person)
    if not theirs or not _is_under_way(draft.table):
        _withdraw(draft, theirs)
        return
    for seat in theirs:
        if not _settle_unseating(draft, host, seat, "removed_rival", by_organiser=by_organiser):
            _rank_last(draft, [seat], "away")


def settle_seat_given_away(draft: Draft, host: str, person: str) -> None:
    """The result still counts for the seat's first player, even if the new one leaves."""
    theirs = _own(draft.table, person)
    if theirs and not _is_under_way(draft.table):
        _withdraw(draft, theirs)
        return
    for seat in theirs if person != host else ():
        _settle_unseating(draft, host, seat, "gave_seat")
    _spare(draft, theirs)


def _settle_unseating(
    draft: Draft, host: str, seat: Seat, why: WhyLast, *, by_organiser: bool = False
) -> bool:
    """Returns False, and settles nothing, if the seat's player has been away long enough."""
    match cost_of_unseating(draft, host, seat):
        case "they_rank_last":
            return False
        case "refused" if not by_organiser:
            raise IllegalMove(
                "This game is rated, and that player has not been away for long enough.",
                code="rated_seat_stays",
            )
        case "you_rank_last":
            _rank_last(draft, _own(draft.table, host), why)
    _spare(draft, {seat})
    return True


def check_stand_in(draft: Draft, seat: Seat) -> None:
    match cost_of_stand_in(draft, seat):
        case "refused":
            raise IllegalMove(
                "This game is rated, so no bot stands in. Play on.", code="no_stand_in_when_rated"
            )
        case "too_soon":
            raise IllegalMove(
                "This game is rated, so a bot stands in only after five minutes' absence.",
                code="stand_in_too_soon",
            )


def settle_hints(draft: Draft, host: str) -> None:
    if not _rivals(draft.table, host):
        return
    if host in draft.record.people:
        _rank_last(draft, _own(draft.table, host), "gave_hints")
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
        update_stakes(
            draft, why_not_rated=reason, rated={}, last=frozenset(), why_last={}, proposal=None
        )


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


def _rank_last(draft: Draft, seats: Iterable[Seat], why: WhyLast) -> None:
    stakes, reasons = stakes_of(draft.record), dict.fromkeys(seats, why)
    update_stakes(
        draft, last=stakes.last.union(reasons), why_last=reasons | stakes.why_last, proposal=None
    )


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
