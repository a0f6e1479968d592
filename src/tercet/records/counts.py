"""Whether a game counts, for a record or for a rating. Nothing else decides this."""

from collections.abc import Sequence
from typing import Literal

from tercet.games.engine.model import Seat
from tercet.records.finished import FinishedGame, Finisher
from tercet.store.rows import SeatRecord, TableRecord
from tercet.store.stakes import Reason, Stakes


def why_not_counted(
    purpose: Literal["record", "rating"], game: FinishedGame, finisher: Finisher
) -> Reason | None:
    """The first reason that this person's game does not count, or None if it does."""
    if purpose == "rating":
        is_rated = finisher.player_id in game.stakes.rated.values()
        return game.stakes.why_not_rated or (None if is_rated else "latecomer")
    played, roster = finisher.performance, game.roster
    return why_not_played(game) or _first(
        {
            "practice": played.practice,
            "repeated_daily": game.repeated_daily,
            "chosen_deal": game.table.chosen_deal,
            "shared_screen": game.shared_screen,
            "left": not finisher.stayed,
            "ended_early": not played.completed,
            "fell_short": played.fell_short,
            "hint": played.hinted,
            "allowed_word": played.allowed_words,
            "bot": finisher.seat in roster.ever_bots,
            "paused": roster.ever_paused and played.measure == "seconds",
        }
    )


def why_not_played(game: FinishedGame) -> Reason | None:
    """Such a game is in nobody's profile."""
    solo = len({seat.player_id for seat in game.table.seats} - {None}) == 1
    completed = any(each.performance.completed for each in game.finishers)
    return _first(
        {
            "given_up": solo and (game.stakes.stopped or not completed),
            "never_played": game.stakes.never_played,
        }
    )


def stakes_of(table: TableRecord) -> Stakes:
    """In the waiting room, what they would be if the cards were dealt now."""
    if table.stakes:
        return table.stakes
    if table.status == "finished":
        return Stakes(why_not_rated="not_kept")
    return stakes_at_the_deal(table.seats, chosen_deal=table.chosen_deal)


def stakes_at_the_deal(seats: Sequence[SeatRecord], *, chosen_deal: bool) -> Stakes:
    why_not = _first(
        {
            "shared_screen": any(seat.guest for seat in seats),
            "bot": any(seat.bot for seat in seats),
            "too_few_people": len(seats) < 2,
            "chosen_deal": chosen_deal,
            "hints_allowed": any(seat.hints for seat in seats),
        }
    )
    if why_not:
        return Stakes(why_not_rated=why_not)
    return Stakes(rated={at: seat.player_id for at, seat in enumerate(seats) if seat.player_id})


def ranked_last(table: TableRecord, stakes: Stakes) -> frozenset[Seat]:
    """A stand-in costs nothing until the end, since the seat's player may yet come back."""
    if table.status != "finished":
        return stakes.last
    played_by_bots = {seat for seat in stakes.rated if table.seats[seat].bot}
    return stakes.last | (played_by_bots - stakes.spared)


def _first(reasons: dict[Reason, bool]) -> Reason | None:
    return next((reason for reason, applies in reasons.items() if applies), None)
