"""Quiddler behind the `Game` protocol."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import chain
from typing import Annotated, Any

from pydantic import Discriminator

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.game import Game, Result
from tercet.games.engine.model import Fact, Seat
from tercet.games.engine.offers.options import (
    DaysOptions,
    HouseWords,
    KeptOptions,
    RematchOptions,
    SchoolOptions,
)
from tercet.games.engine.offers.play import (
    Bots,
    Deed,
    Glance,
    Glances,
    LateMoves,
    PrivateDrafts,
    Searches,
    Waits,
)
from tercet.games.engine.offers.records import Performance, Records, Retracing
from tercet.games.engine.offers.review import (
    Exercise,
    Grade,
    GradedReview,
    Position,
    Practice,
    Review,
)
from tercet.games.engine.offers.tools import LookUp, Tool, Tools
from tercet.games.engine.roster import AskHint, Roster
from tercet.games.lexicon.spelling import bare
from tercet.games.quiddler.bots import bot_of_level
from tercet.games.quiddler.bots.bot import QuiddlerBot
from tercet.games.quiddler.cards import letters
from tercet.games.quiddler.play import retracing
from tercet.games.quiddler.play.events import Arranged, Event
from tercet.games.quiddler.play.moves import Arrange, Discard, Move
from tercet.games.quiddler.play.options import QuiddlerOptions, list_is_missing
from tercet.games.quiddler.play.rules import Rules, deadline
from tercet.games.quiddler.play.state import Round, State, Turn, apply
from tercet.games.quiddler.play.view import QuiddlerView, view
from tercet.games.quiddler.records.performance import CATEGORIES, performance
from tercet.games.quiddler.records.practice import MissedHand, MissedWaysOut, WayOut
from tercet.games.quiddler.records.review import (
    QuiddlerReview,
    TurnReview,
    final_state,
    judged_turns,
    review,
    review_of,
)
from tercet.games.quiddler.tools import RealCardTools
from tercet.games.quiddler.words.bans import digest, not_banned
from tercet.games.quiddler.words.lists import read_words
from tercet.games.quiddler.words.referee import Entry


def glance(state: State) -> Glance:
    round = state.round
    word = round.request.word if round.request else None
    return Glance(
        progress=Deed(kind="round", facts={"round": round.number, "rounds": state.options.rounds}),
        last_move=_last_move(round),
        request=Deed(kind="asks_for_word", seat=round.turn, facts={"word": word}) if word else None,
    )


def _last_move(round: Round) -> Deed:
    if round.phase == "review":
        return Deed(kind="scored", facts={"round": round.number})
    if not round.history:
        return Deed(kind="dealt")
    turn = round.history[-1]
    cards = {"took": turn.took, "discarded": turn.discarded}
    facts: dict[str, str | int] = {name: card for name, card in cards.items() if card}
    return Deed(kind=_kind_of(turn, round), seat=turn.seat, facts=facts)


def _kind_of(turn: Turn, round: Round) -> str:
    if turn.discarded is None:
        return "took" if turn.took else "drew"
    if turn.seat in round.laid:
        return "went_out" if turn.seat == round.out else "last_turn"
    return "swapped" if turn.took else "discarded"


class QuiddlerGame(
    Rules,
    Game[QuiddlerOptions, State, Move, Event, QuiddlerView],
    Waits,
    LateMoves,
    PrivateDrafts,
    Searches,
    Bots,
    Review,
    GradedReview,
    Records,
    Retracing,
    Practice,
    Tools,
    LookUp,
    Glances,
    HouseWords,
    DaysOptions,
    KeptOptions,
    RematchOptions,
    SchoolOptions,
):
    name = "quiddler"
    options_type = QuiddlerOptions
    view_type = QuiddlerView
    move_type: Any = Annotated[Move, Discriminator("type")]
    event_type: Any = Annotated[Event, Discriminator("type")]
    review_type = QuiddlerReview
    look_up_type = Entry
    question_type = MissedHand
    answer_type = Discard
    solution_type = WayOut
    categories = CATEGORIES
    leavers_bot = 3
    rungs_a_level = 5

    apply = staticmethod(apply)
    deadline = staticmethod(deadline)
    glance = staticmethod(glance)
    move_behind = staticmethod(retracing.move_behind)
    stands_as_given = staticmethod(retracing.stands_as_given)
    read_words = staticmethod(read_words)

    def plays(self, options: QuiddlerOptions) -> bool:
        return not options.solitaire

    def seat_counts(self, options: QuiddlerOptions) -> range:
        return range(2, 9)

    def rematch_options(self, options: QuiddlerOptions, state: State) -> QuiddlerOptions:
        allowed = not_banned(state.allowed_words, options.banned_digests)
        return options.model_copy(update={"allowed_words": allowed})

    def no_longer_possible(self, options: Mapping[str, Any]) -> Mapping[str, Any]:
        return {"dictionary": "full"} if list_is_missing(options.get("dictionary")) else {}

    def days_options(self) -> Mapping[str, Any]:
        return {"pace": "days"}

    def school_options(self) -> Mapping[str, Any]:
        nothing_typed = {"allowed_words": (), "house_words": ()}
        return {"family": True, "asking": False, "challenges": False, **nothing_typed}

    def options_allowing(self, words: Sequence[str]) -> Mapping[str, Any]:
        return {"house_words": list(words)}

    def options_banning(self, words: Sequence[str]) -> Mapping[str, Any]:
        return {"banned_digests": sorted(map(digest, words))}

    def words_agreed(self, state: State) -> Sequence[str]:
        return state.allowed_words[len(state.options.allowed_words) :]

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def tools(self) -> Mapping[str, Tool]:
        return RealCardTools(self.lexicon).by_name()

    def view(self, state: State, seat: Seat | None) -> QuiddlerView:
        return view(state, seat, self.referee(state))

    def result(self, state: State) -> Result | None:
        return Result(scores=state.scores, winners=state.finish.winners) if state.finish else None

    def look_up(self, state: State, seat: Seat | None, text: str) -> Entry:
        referee = self.referee(state)
        if state.finish or state.round.phase == "review":
            return referee.entry(text)
        if bare(text) in _words_on_show(state, seat):
            hidden = {"two_letter_words": ()} if state.options.challenges else {}
            return referee.entry(text, suggest=False).model_copy(update=hidden)
        if state.options.challenges:
            raise IllegalMove(
                "With challenges, the dictionary is shut until the round is scored.",
                code="no_look_up_with_challenges",
            )
        if bare(text) and seat == state.round.turn:
            raise IllegalMove(
                "You can look words up when it is not your turn.", code="no_look_up_on_turn"
            )
        return referee.entry(text)

    def review(self, events: Sequence[Event]) -> QuiddlerReview:
        return review(events, self.lexicon)

    def review_parts(self, events: Sequence[Event]) -> int:
        return final_state(events).round.number

    def review_part(self, events: Sequence[Event], part: int) -> tuple[TurnReview, ...]:
        return judged_turns(events, self.lexicon, round=part + 1)

    def review_from(
        self, events: Sequence[Event], parts: Sequence[tuple[TurnReview, ...]]
    ) -> QuiddlerReview:
        return review_of(events, tuple(chain(*parts)))

    def grades(self, review: QuiddlerReview) -> dict[Seat, Grade]:
        by_seat = enumerate(zip(review.familiar_seats, review.seats, strict=True))
        return {
            seat: {"familiar": familiar.loss_per_round, "full": full.loss_per_round}
            for seat, (familiar, full) in by_seat
            if familiar.loss_per_round is not None and full.loss_per_round is not None
        }

    def exercises(self, events: Sequence[Event], seat: Seat) -> list[Exercise]:
        return MissedWaysOut(self.lexicon).exercises(events, seat)

    def question(self, position: Position, seed: str) -> MissedHand:
        return MissedWaysOut(self.lexicon).question(position, seed)

    def check_answer(self, position: Position, seed: str, answer: Discard) -> None:
        MissedWaysOut(self.lexicon).check_answer(position, answer)

    def solution(self, position: Position, seed: str) -> WayOut:
        return MissedWaysOut(self.lexicon).solution(position)

    def performance(self, state: State, seat: Seat) -> Performance:
        return performance(state, seat, self.referee(state))

    def is_under_way(self, state: State) -> bool:
        return bool(state.sheet) or state.round.turns_ended > 0

    def mode(self, options: QuiddlerOptions) -> str:
        return "classic"

    def roster(self, state: State) -> Roster:
        return state.roster

    def is_live(self, options: QuiddlerOptions) -> bool:
        return options.pace == "live"

    def turn(self, state: State) -> Seat | None:
        return state.round.turn if state.round.in_turns and not state.finish else None

    def holdouts(self, state: State) -> frozenset[Seat]:
        return state.roster.people_outside(state.round.ready)

    def awaited(self, state: State) -> frozenset[Seat]:
        return state.awaited

    def stage(self, state: State) -> Hashable:
        round = state.round
        requests = len(state.allowed_words) + len(round.denied)
        return round.number, round.phase, len(round.history), requests

    def outlives_stage(self, move: Move) -> bool:
        return isinstance(move, Arrange)

    def drafted_by(self, event: Fact) -> Seat | None:
        return event.seat if isinstance(event, Arranged) else None

    def searches_to_decide(self, move: Move) -> bool:
        return isinstance(move, AskHint)

    def bot(self, level: float) -> QuiddlerBot:
        return bot_of_level(level, self.lexicon)


def _words_on_show(state: State, seat: Seat | None) -> set[str]:
    """Words whose verdict this seat has seen already. Looking one up is therefore no hint."""
    round, shown = state.round, _words_under_review(state)
    if state.options.challenges:
        return shown
    hinted = round.hint.words if round.hint and seat == round.turn else ()
    asked = [round.request.word] if round.request else []
    return {*shown, *asked, *map(letters, chain(hinted, *round.laid.values()))}


def _words_under_review(state: State) -> set[str]:
    """The last round's words. Over days, players read them after the next round has begun."""
    lines = state.sheet[-1].lines if state.sheet and state.options.pace == "days" else ()
    return {letters(word) for line in lines for word in (*line.words, *line.struck)}
