"""SET behind the `Game` protocol."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Annotated, Any

from pydantic import Discriminator

from tercet.games.engine.game import Game, fold
from tercet.games.engine.model import Seat
from tercet.games.engine.offers.play import (
    Bots,
    Deed,
    Glance,
    Glances,
    LateMoves,
    Races,
    SharedView,
    Waits,
)
from tercet.games.engine.offers.records import Insights, Misses, Records, Retracing
from tercet.games.engine.offers.review import Practice, Review, Splits
from tercet.games.engine.offers.tools import Photos, PhotoTool, Tool, Tools
from tercet.games.engine.roster import Roster
from tercet.games.setgame.bots import SetBot, bot_of_level
from tercet.games.setgame.modes import MODES
from tercet.games.setgame.play import retracing, rules
from tercet.games.setgame.play.events import Event
from tercet.games.setgame.play.moves import Call, Claim, Move, TurnUp
from tercet.games.setgame.play.options import SetOptions, seat_counts
from tercet.games.setgame.play.state import State, apply
from tercet.games.setgame.play.view import SetView, view
from tercet.games.setgame.puzzle.worksheet import Worksheet, WorksheetWanted, worksheet
from tercet.games.setgame.records import blind_spots, misses, practice
from tercet.games.setgame.records.performance import CATEGORIES, category, performance
from tercet.games.setgame.records.review import SetReview, review
from tercet.games.setgame.tools import PHOTO_TOOL, TOOLS


def glance(state: State) -> Glance:
    found = Deed(kind="found", seat=state.log[-1].seat) if state.log else None
    return Glance(
        progress=Deed(kind="deck", facts={"count": len(state.deck)}),
        last_move=found or Deed(kind="dealt"),
    )


class SetGame(
    Game[SetOptions, State, Move, Event, SetView],
    Waits,
    Races,
    LateMoves,
    SharedView,
    Bots,
    Review,
    Splits,
    Records,
    Retracing,
    Insights,
    Misses,
    Practice,
    Tools,
    Photos,
    Glances,
):
    name = "set"
    rungs_a_level = 12
    options_type = SetOptions
    view_type = SetView
    move_type: Any = Annotated[Move, Discriminator("type")]
    event_type: Any = Annotated[Event, Discriminator("type")]
    review_type = SetReview
    insight_type = blind_spots.Insight
    misses_type = misses.SetMisses
    question_type = practice.SlowBoard
    answer_type = Claim
    solution_type = practice.SetsOnBoard
    categories = CATEGORIES

    seat_counts = staticmethod(seat_counts)
    start = staticmethod(rules.start)
    decide = staticmethod(rules.decide)
    notice = staticmethod(rules.notice)
    apply = staticmethod(apply)
    view = staticmethod(view)
    glance = staticmethod(glance)
    result = staticmethod(rules.result)
    deadline = staticmethod(rules.deadline)
    performance = staticmethod(performance)
    move_behind = staticmethod(retracing.move_behind)
    insight = staticmethod(blind_spots.insight)
    misses = staticmethod(misses.misses)
    exercises = staticmethod(practice.exercises)
    question = staticmethod(practice.question)
    check_answer = staticmethod(practice.check_answer)
    solution = staticmethod(practice.solution)

    def plays(self, options: SetOptions) -> bool:
        return not options.is_puzzle

    def is_live(self, options: SetOptions) -> bool:
        return True

    def mode(self, options: SetOptions) -> str:
        return options.mode

    def modes(self) -> Mapping[str, str]:
        return {name: category(SetOptions(mode=name), seats=1) for name in MODES}

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def tools(self) -> Mapping[str, Tool]:
        return TOOLS | {"worksheet": Tool(WorksheetWanted, Worksheet, worksheet)}

    def photo_tool(self) -> PhotoTool:
        return PHOTO_TOOL

    def shares_one_view(self, state: State) -> bool:
        return not state.hints

    def review(self, events: Sequence[Event]) -> SetReview:
        return review(events)

    def miss_tallies(self, events: Sequence[Event]) -> dict[Seat, dict[str, float]]:
        state = fold(apply, None, events)
        if state.options.mode not in misses.MODES:
            return {}
        reviewed, people = review(events), set(range(state.roster.size)) - state.roster.ever_bots
        unaided = (seat for seat in people if not state.hints_used[seat])
        return {seat: misses.tallies(reviewed, seat) for seat in unaided}

    def splits(self, state: State) -> tuple[float, ...]:
        return tuple(take.time for take in state.log)

    def roster(self, state: State) -> Roster:
        return state.roster

    def holdouts(self, state: State) -> frozenset[Seat]:
        return state.roster.people_outside(state.votes if state.phase == "play" else state.ready)

    def awaited(self, state: State) -> frozenset[Seat]:
        return state.roster.present - state.ready if state.phase == "between_deals" else frozenset()

    def stage(self, state: State) -> Hashable:
        return state.boards_laid, len(state.found), state.phase

    def is_under_way(self, state: State) -> bool:
        return bool(state.picks)

    def outlives_stage(self, move: Move) -> bool:
        return isinstance(move, Claim | TurnUp)

    def is_race(self, state: State, move: Move) -> bool:
        return isinstance(move, Call if state.options.call else Claim | TurnUp)

    def won_race(self, before: State, after: State, seat: Seat) -> bool:
        return after.caller == seat or self.stage(after) != self.stage(before)

    def beats(self, winner: Move, loser: Move) -> bool:
        if isinstance(winner, Claim) and isinstance(loser, Claim):
            return not set(winner.cards).isdisjoint(loser.cards)
        return winner == loser

    def bot(self, level: float) -> SetBot:
        return bot_of_level(level)
