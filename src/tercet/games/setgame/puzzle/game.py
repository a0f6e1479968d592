"""The puzzle's rules and view, behind the `Game` protocol."""

from collections.abc import Hashable, Sequence
from typing import Annotated, Any

from pydantic import Discriminator, Field

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.game import Game, Result, Stopwatch
from tercet.games.engine.model import Model, Seat, Time
from tercet.games.engine.offers.options import Daily
from tercet.games.engine.offers.play import Searches
from tercet.games.engine.offers.records import Misses, Performance, Records, Retracing
from tercet.games.engine.offers.review import Review, Splits
from tercet.games.engine.roster import AskHint, Change, Roster, Stopped, TimeUp
from tercet.games.setgame.cards import Group
from tercet.games.setgame.modes import CLASSIC, Board
from tercet.games.setgame.play.claims import check_on_board, check_well_formed
from tercet.games.setgame.play.events import Finished, Hinted, Mistaken, Taken
from tercet.games.setgame.play.moves import Claim
from tercet.games.setgame.play.options import SetOptions
from tercet.games.setgame.play.rules import next_hint
from tercet.games.setgame.play.state import Take
from tercet.games.setgame.puzzle.boards import (
    GIVEN,
    daily_board,
    drill_boards,
    four_set_board,
    six_set_board,
    third_card_boards,
)
from tercet.games.setgame.puzzle.state import BoardSolved, Event, Posed, State, TimeAdded, apply
from tercet.games.setgame.records import misses
from tercet.games.setgame.records.performance import CATEGORIES, category, daily_too_fast, too_fast
from tercet.games.setgame.records.review import BoardStep, SetReview, Slip

Move = Claim | AskHint

WRONG_CARD_SECONDS = 10
"""Without this, trying each of the few choices would be quicker than thinking."""


class PuzzleView(Model):
    board: Group
    given: Group = Field(description="The cards of the board that are known to be in its set.")
    ruled_out: Group = Field(description="The cards that were tried with those, and were wrong.")
    board_number: int
    boards: int
    sets: int = Field(description="How many there are on this board.")
    found: tuple[Group, ...] = Field(description="On this board.")
    log: tuple[Take, ...]
    mistake: Mistaken | None
    mistakes: int
    hint: Group | None
    hints_used: int
    clock: Stopwatch


class PuzzleGame(
    Game[SetOptions, State, Move, Event, PuzzleView],
    Searches,
    Daily,
    Review,
    Splits,
    Records,
    Retracing,
    Misses,
):
    name = "set"
    options_type = SetOptions
    view_type = PuzzleView
    move_type: Any = Annotated[Move, Discriminator("type")]
    event_type: Any = Annotated[Event, Discriminator("type")]
    review_type = SetReview
    misses_type = misses.SetMisses
    categories = CATEGORIES

    apply = staticmethod(apply)
    misses = staticmethod(misses.misses)

    def plays(self, options: SetOptions) -> bool:
        return options.is_puzzle

    def seat_counts(self, options: SetOptions) -> range:
        return range(1, 2)

    def day(self, options: SetOptions) -> str | None:
        return options.daily

    def daily_deal(self, day: str) -> dict[str, Any]:
        return {"board": daily_board(day)}

    def mode(self, options: SetOptions) -> str:
        return options.mode

    def searches_to_start(self, options: SetOptions) -> bool:
        return True

    def start(self, options: SetOptions, seats: int, seed: str, now: Time) -> list[Event]:
        given = GIVEN if options.third_card else 0
        return [Posed(at=now, options=options, boards=_boards(options, seed), given=given)]

    def decide(self, state: State, seat: Seat, move: Move, now: Time) -> list[Event]:
        if state.finish:
            raise IllegalMove("The puzzle is over.", code="game_over")
        if state.roster.paused:
            raise IllegalMove("The game is paused.", code="paused")
        if isinstance(move, AskHint):
            cards = next_hint(state.unfound, state.hint or state.given_cards)
            return [Hinted(at=now, seat=seat, cards=cards)]
        return _claim(state, move.cards, now)

    def notice(self, state: State, change: Change) -> list[Event]:
        if isinstance(change, Stopped):
            return [Finished(at=change.at, winners=(), early=True)]
        return [] if isinstance(change, TimeUp) else [change]

    def move_behind(self, state: State, event: Event) -> tuple[Seat, Move] | None:
        if isinstance(event, Taken | Mistaken):
            return 0, Claim(cards=event.cards)
        return (0, AskHint()) if isinstance(event, Hinted) else None

    def view(self, state: State, seat: Seat | None) -> PuzzleView:
        return PuzzleView(
            board=state.board,
            given=state.given_cards,
            ruled_out=state.ruled_out,
            board_number=state.number + 1,
            boards=len(state.boards),
            sets=len(state.found) + len(state.unfound),
            found=state.found,
            log=state.log,
            mistake=state.mistake,
            mistakes=state.mistakes,
            hint=state.hint,
            hints_used=state.hints_used,
            clock=state.clock,
        )

    def scores(self, state: State) -> tuple[int, ...]:
        return (len(state.log),)

    def result(self, state: State) -> Result | None:
        finish = state.finish
        return Result(scores=self.scores(state), winners=finish.winners) if finish else None

    def review(self, events: Sequence[Event]) -> SetReview:
        state, steps = apply(None, events[0]), []
        slips: list[Slip] = []
        for event in events[1:]:
            before, state = state, apply(state, event)
            if isinstance(event, Mistaken):
                slips.append(Slip.of(event))
            elif isinstance(event, Taken) or (isinstance(event, Finished) and event.early):
                began = before.log[-1].time if before.log else 0.0
                step = BoardStep(
                    board=_as_laid_out(before),
                    sets=tuple(before.unfound),
                    taken=state.log[-1] if isinstance(event, Taken) else None,
                    seconds=round(state.clock.read(event.at) - began, 3),
                    scores=(len(state.log),),
                    mistakes=tuple(slips),
                )
                steps.append(step)
                slips = []
        return SetReview(steps=tuple(steps))

    def miss_tallies(self, events: Sequence[Event]) -> dict[Seat, dict[str, float]]:
        hinted = any(isinstance(event, Hinted) for event in events)
        return {} if hinted else {0: misses.tallies(self.review(events), 0)}

    def splits(self, state: State) -> tuple[float, ...]:
        return tuple(take.time for take in state.log)

    def performance(self, state: State, seat: Seat) -> Performance:
        return Performance(
            category=category(state.options, seats=1),
            measure="seconds",
            figure=round(state.clock.elapsed, 3),
            completed=bool(state.finish and state.finish.winners),
            hinted=state.hints_used > 0,
            practice=bool(state.options.drill),
            too_fast=too_fast(state.log)
            or (bool(state.options.daily) and daily_too_fast(state.clock.elapsed)),
        )

    def roster(self, state: State) -> Roster:
        return state.roster

    def is_live(self, options: SetOptions) -> bool:
        # The clock keeps running while the player is away, so that leaving cannot stop it.
        return False

    def stage(self, state: State) -> Hashable:
        return state.number


def _as_laid_out(state: State) -> Board:
    """Given cards lie beside a gap for their third."""
    return (*state.given_cards, None, *state.board[state.given :]) if state.given else state.board


def _boards(options: SetOptions, seed: str) -> tuple[Group, ...]:
    if options.daily:
        return (daily_board(options.daily),)
    if options.drill:
        return drill_boards(options.drill, seed)
    if options.third_card:
        return third_card_boards(seed)
    return (four_set_board(seed) if options.four_sets else six_set_board(seed),)


def _claim(state: State, cards: Group, now: Time) -> list[Event]:
    check_well_formed(cards, CLASSIC)
    check_on_board(cards, state.board)
    if tried := [card for card in cards if card in state.ruled_out]:
        raise IllegalMove("You have tried that card already.", code="already_tried", cards=tried)
    if broken := CLASSIC.broken_features(cards):
        mistaken = Mistaken(at=now, seat=0, cards=cards, broken=broken, points_lost=0)
        cost = [TimeAdded(at=now, seconds=WRONG_CARD_SECONDS)] if state.given else []
        return [mistaken, *cost]
    if set(cards) in map(set, state.found):
        raise IllegalMove(
            "You have found that one already.", code="already_found", cards=list(cards)
        )
    taken = Taken(at=now, seat=0, cards=cards)
    if len(state.unfound) > 1:
        return [taken]
    last_board = state.number + 1 == len(state.boards)
    return [taken, Finished(at=now, winners=(0,)) if last_board else BoardSolved(at=now)]
