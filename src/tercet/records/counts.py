"""Whether a game counts, for a record, a rating, a match, a season or the ladder."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tercet.games.engine.game import Result
from tercet.games.engine.model import Seat, Time
from tercet.games.engine.offers.records import Performance
from tercet.games.engine.roster import Roster
from tercet.tables.state.record import LadderSeats, Reason, SeatRecord, Stakes, TableRecord, WhyLast


@dataclass(frozen=True, slots=True)
class Finisher:
    """A person who held a seat at the end, or was rated at the deal."""

    player_id: str
    seat: Seat
    score: int
    won: bool
    performance: Performance
    stayed: bool = True
    last: bool = False

    @property
    def standing(self) -> tuple[bool, bool, int]:
        """Higher is better. Winning comes first, because a game may break a tie in scores."""
        return (False, False, 0) if self.last else (True, self.won, self.score)

    @property
    def merit(self) -> float:
        """The figure, with higher for better."""
        played = self.performance
        return -played.figure if played.measure == "seconds" else played.figure

    @property
    def sets_a_mark(self) -> bool:
        """A time or score that stands for a whole game, played unaided."""
        played = self.performance
        return self.stayed and played.completed and not (played.fell_short or played.hinted)


@dataclass(frozen=True, slots=True)
class FinishedGame:
    table: TableRecord
    roster: Roster
    at: Time
    mode: str
    stakes: Stakes
    finishers: tuple[Finisher, ...]
    repeated_daily: bool = False

    @property
    def shared_screen(self) -> bool:
        at_the_deal = self.stakes.why_not_rated == "shared_screen"
        return at_the_deal or any(seat.guest for seat in self.table.seats)

    def finisher(self, player_id: str) -> Finisher | None:
        return next((each for each in self.finishers if each.player_id == player_id), None)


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
            "offline": game.stakes.offline,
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


def winners_of(table: TableRecord, result: Result) -> tuple[Seat, ...]:
    """Nobody who ranks last wins, whatever their score."""
    stakes = stakes_of(table)
    last = ranked_last(table, stakes)
    winners = tuple(seat for seat in result.winners if seat not in last)
    if not last or (winners and not stakes.stopped):
        return winners
    standing = [seat for seat in stakes.rated if seat not in last]
    best = max((result.scores[seat] for seat in standing), default=None)
    return tuple(seat for seat in standing if result.scores[seat] == best)


def counts_in_a_match(table: TableRecord) -> bool:
    if table.status != "finished" or len(table.seats) < 2:
        return False
    stakes = stakes_of(table)
    only_bots_to_beat = sum(seat.player_id is not None for seat in table.seats) == 1
    return not (stakes.never_played or (stakes.stopped and only_bots_to_beat))


def won_on_the_ladder(
    table: TableRecord, seats: LadderSeats, result: Result, played: Performance
) -> bool | None:
    """None if the game moves nobody. Giving up while behind is a loss."""
    if table.chosen_deal or stakes_of(table).never_played:
        return None
    if not played.completed:
        return False if result.scores[seats.person] < result.scores[seats.rival] else None
    if seats.person not in result.winners:
        return False
    return None if played.hinted or seats.rival in result.winners else True


def counts_for_a_season(table: TableRecord, *, forfeited: bool = False) -> bool:
    """A round's game that never got under way counts if a rival did not come, or has left."""
    if table.directed:
        return forfeited or not stakes_of(table).never_played
    return not (stakes_of(table).never_played or table.chosen_deal)


def why_not_before_the_deal(
    purpose: Literal["record", "rating"], table: TableRecord
) -> Reason | None:
    if purpose == "rating":
        return stakes_of(table).why_not_rated
    return _first({"chosen_deal": table.chosen_deal})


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


def ranked_last(table: TableRecord, stakes: Stakes) -> dict[Seat, WhyLast | None]:
    """A seat with a stand-in ranks last only at the end, since its player may come back."""
    over = table.status == "finished"
    played_by_bots = {seat for seat in stakes.rated if over and table.seats[seat].bot}
    stood_in: dict[Seat, WhyLast | None] = dict.fromkeys(played_by_bots - stakes.spared, "stand_in")
    no_shows = stakes.rated.keys() & table.no_shows if over else ()
    never_came: dict[Seat, WhyLast | None] = dict.fromkeys(no_shows, "never_came")
    chosen = {seat: stakes.why_last.get(seat) for seat in stakes.last}
    return dict(sorted((stood_in | never_came | chosen).items()))


def _first(reasons: dict[Reason, bool]) -> Reason | None:
    return next((reason for reason, applies in reasons.items() if applies), None)
