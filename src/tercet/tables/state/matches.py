"""The running tally of a table and its rematches, and who has won a match of first to N."""

from collections.abc import Sequence
from hashlib import sha256

from pydantic import Field

from tercet.games.engine.model import Model, Seat
from tercet.records.counts import counts_in_a_match, ranked_last, stakes_of
from tercet.tables.state.record import Match, SeatRecord
from tercet.tables.state.snapshot import Snapshot

_NOT_BEGUN = Match()


class MatchInfo(Model):
    first_to: int | None = Field(description="The wins that take the match; null for no end.")
    games: int = Field(description="How many have counted, with this one once it is over.")
    wins: tuple[int, ...] = Field(description="In seat order. A shared win is nobody's.")
    winner: Seat | None = Field(description="Set when this table's game has decided the match.")


def match_info(table: Snapshot) -> MatchInfo | None:
    """None at a table that keeps no tally."""
    record = table.record
    if record.day or record.directed or table.setup.seat_counts[-1] == 1:
        return None
    match, winner = _with_this_game(table)
    wins = tuple(match.wins.get(each, 0) for each in _contestants(record.seats))
    return MatchInfo(first_to=match.first_to, games=match.games, wins=wins, winner=winner)


def for_the_rematch(table: Snapshot) -> Match:
    match, winner = _with_this_game(table)
    return match if winner is None else Match(first_to=match.first_to)


def with_seats_reclaimed(
    match: Match, before: Sequence[SeatRecord], after: Sequence[SeatRecord]
) -> Match:
    """Whoever gets a seat back is the same person under a new id, and keeps their wins."""
    now_called = dict(zip(_contestants(before), _contestants(after), strict=True))
    unseated = {each: wins for each, wins in match.wins.items() if each not in now_called}
    seated = {now_called[each]: wins for each, wins in match.wins.items() if each in now_called}
    return match.model_copy(update={"wins": unseated | seated})


def _with_this_game(table: Snapshot) -> tuple[Match, Seat | None]:
    """The tally, and the seat that has won the match by this game, if one has."""
    match = table.record.match or _NOT_BEGUN
    if not counts_in_a_match(table.record):
        return match, None
    wins, winner = dict(match.wins), None
    if len(crowned := _crowned(table)) == 1:
        contestant = _contestants(table.record.seats)[crowned[0]]
        wins[contestant] = wins.get(contestant, 0) + 1
        if match.first_to and wins[contestant] >= match.first_to:
            winner = crowned[0]
    return Match(first_to=match.first_to, games=match.games + 1, wins=wins), winner


def _crowned(table: Snapshot) -> list[Seat]:
    """As on the result: nobody who ranks last wins, whatever their score."""
    result = table.game.result(table.state)
    assert result is not None
    last = ranked_last(table.record, stakes_of(table.record))
    winners = [seat for seat in result.winners if seat not in last]
    if winners or not last:
        return winners
    standing = {seat: score for seat, score in enumerate(result.scores) if seat not in last}
    return [seat for seat, score in standing.items() if score == max(standing.values())]


def _contestants(seats: Sequence[SeatRecord]) -> list[str]:
    """Who is in each seat, in a form that stays the same from table to table."""
    return [_contestant(seat, seats[:index]) for index, seat in enumerate(seats)]


def _contestant(seat: SeatRecord, earlier: Sequence[SeatRecord]) -> str:
    if seat.ladder_level:
        return "ladder"  # Its name changes as the player climbs.
    if seat.player_id is None:
        return f"bot {seat.name}"
    if not seat.guest:
        return seat.player_id
    namesakes = sum(
        other.guest and (other.owner, other.name) == (seat.player_id, seat.name)
        for other in earlier
    )
    # A digest, so that no name is left here when its player is forgotten.
    return f"guest {seat.player_id} {sha256(seat.name.encode()).hexdigest()[:16]} {namesakes}"
