"""The solitaire's rules and view, behind the `Game` protocol."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import chain
from typing import Annotated, Any

from pydantic import Discriminator, Field

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.game import Game, Result
from tercet.games.engine.model import Model, Seat, Time
from tercet.games.engine.offers.options import Daily, SharedDealOptions
from tercet.games.engine.offers.play import Searches, SharedView
from tercet.games.engine.offers.records import Performance, Records, Retracing
from tercet.games.engine.offers.review import Review
from tercet.games.engine.offers.tools import LookUp
from tercet.games.engine.roster import AskHint, Change, Roster, Stopped, TimeUp
from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.quiddler.cards import Card, Word, points
from tercet.games.quiddler.play.hints import a_good_word
from tercet.games.quiddler.play.options import ListMissing, QuiddlerOptions, list_is_missing
from tercet.games.quiddler.records.performance import CATEGORIES, category, feats
from tercet.games.quiddler.solitaire.deals import daily_deal, random_deal, winnable_deal
from tercet.games.quiddler.solitaire.review import SolitaireReview, review
from tercet.games.quiddler.solitaire.state import (
    Dealt,
    Event,
    Finish,
    Finished,
    Hinted,
    Move,
    Shift,
    Shifted,
    Spell,
    Spelled,
    State,
    Undo,
    Undone,
    apply,
)
from tercet.games.quiddler.words.referee import Entry, Referee


class SolitaireView(Model):
    columns: tuple[tuple[Card | None, ...], ...] = Field(
        description="Each with its top card last, and null for a card that is face down."
    )
    words: tuple[Word, ...]
    score: int | None = Field(description="Null while it would give face-down cards away.")
    can_undo: bool
    undo_is_hint: bool
    hint: Word | None = Field(description="A word to be had. No cards means that there is none.")
    hints: int
    list_missing: ListMissing = False


class SolitaireGame(
    Game[QuiddlerOptions, State, Move, Event, SolitaireView],
    SharedView,
    Searches,
    Daily,
    Review,
    Records,
    Retracing,
    SharedDealOptions,
    LookUp,
):
    name = "quiddler"
    options_type = QuiddlerOptions
    view_type = SolitaireView
    move_type: Any = Annotated[Move, Discriminator("type")]
    event_type: Any = Annotated[Event, Discriminator("type")]
    review_type = SolitaireReview
    look_up_type = Entry
    categories = CATEGORIES

    apply = staticmethod(apply)

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def plays(self, options: QuiddlerOptions) -> bool:
        return options.solitaire

    def seat_counts(self, options: QuiddlerOptions) -> range:
        return range(1, 2)

    def day(self, options: QuiddlerOptions) -> str | None:
        return options.daily

    def daily_deal(self, day: str) -> dict[str, Any]:
        return {"columns": daily_deal(day)}

    def mode(self, options: QuiddlerOptions) -> str:
        return "classic"

    def modes(self) -> Mapping[str, str]:
        return {"classic": category(QuiddlerOptions(solitaire=True), seats=1)}

    def scores(self, state: State) -> tuple[int, ...]:
        return (points(chain(*state.position.words)),)

    def shared_deal_options(self) -> Mapping[str, Any]:
        return {"reveal": False}

    def searches_to_start(self, options: QuiddlerOptions) -> bool:
        return options.winnable and not options.daily

    def searches_to_decide(self, move: Move) -> bool:
        return isinstance(move, AskHint)

    def start(self, options: QuiddlerOptions, seats: int, seed: str, now: Time) -> list[Event]:
        if options.daily:
            return [Dealt(at=now, options=options, columns=daily_deal(options.daily))]
        familiar = self.lexicon.dealing_vocabulary(options.dictionary)
        banned = options.banned_digests
        columns = (
            winnable_deal(seed, familiar, banned)[0] if options.winnable else random_deal(seed)
        )
        return [Dealt(at=now, options=options, columns=columns)]

    def decide(self, state: State, seat: Seat, move: Move, now: Time) -> list[Event]:
        if state.finish:
            raise IllegalMove("The game is over.", code="game_over")
        if state.roster.paused:
            raise IllegalMove("The game is paused.", code="paused")
        match move:
            case Spell(columns=columns):
                return self._spell(state, columns, now)
            case Shift():
                return _shift(state, move, now)
            case Undo() if len(state.positions) == 1:
                raise IllegalMove("There is nothing to undo.", code="nothing_to_undo")
            case Undo():
                return [Undone(at=now, hint=state.undo_is_hint)]
            case AskHint() if state.hint is not None:
                raise IllegalMove("That is the whole hint.", code="hint_complete")
            case AskHint():
                word = a_good_word(state.position.tops, self.lexicon, state.options)
                return [Hinted(at=now, word=word)]
            case Finish():
                return [Finished(at=now, won=False)]

    def notice(self, state: State, change: Change) -> list[Event]:
        if isinstance(change, Stopped):
            return [Finished(at=change.at, won=False, given_up=True)]
        return [] if isinstance(change, TimeUp) else [change]

    def move_behind(self, state: State, event: Event) -> tuple[Seat, Move] | None:
        match event:
            case Spelled():
                return 0, Spell(columns=event.columns)
            case Shifted():
                return 0, Shift(source=event.source, target=event.target)
            case Undone():
                return 0, Undo()
            case Hinted():
                return 0, AskHint()
            case Finished():
                return 0, Finish()
        return None

    def view(self, state: State, seat: Seat | None) -> SolitaireView:
        position = state.position
        all_seen = (
            (state.finish and state.options.reveal) or state.options.daily or not position.covered
        )
        face_down = tuple((None,) * len(column[:-1]) + column[-1:] for column in position.columns)
        return SolitaireView(
            columns=position.columns if all_seen else face_down,
            words=position.words,
            score=position.score if all_seen else None,
            can_undo=len(state.positions) > 1,
            undo_is_hint=state.undo_is_hint,
            hint=state.hint,
            hints=state.hints,
            list_missing=list_is_missing(state.options.dictionary),
        )

    def result(self, state: State) -> Result | None:
        if state.finish is None:
            return None
        return Result(scores=(state.position.score,), winners=(0,) if state.finish.won else ())

    def look_up(self, state: State, seat: Seat | None, text: str) -> Entry:
        return self._referee(state).entry(text, suggest=state.finish is not None)

    def shares_one_view(self, state: State) -> bool:
        return True

    def review(self, events: Sequence[Event]) -> SolitaireReview:
        return review(events, self.lexicon)

    def performance(self, state: State, seat: Seat) -> Performance:
        assert state.finish
        words = state.position.words
        return Performance(
            category=category(state.options, seats=1),
            measure="points",
            figure=state.position.score,
            completed=bool(words),
            hinted=state.hints > 0,
            allowed_words=bool(state.options.allowed_words or state.options.house_words),
            fell_short=state.finish.given_up,
            feats=feats(words, self._referee(state)),
        )

    def roster(self, state: State) -> Roster:
        return state.roster

    def is_live(self, options: QuiddlerOptions) -> bool:
        return False

    def stage(self, state: State) -> Hashable:
        return state.steps

    def _referee(self, state: State) -> Referee:
        return Referee(self.lexicon, state.options, state.options.allowed_words)

    def _spell(self, state: State, columns: tuple[int, ...], now: Time) -> list[Event]:
        position = state.position
        if empty := [column for column in columns if not position.columns[column]]:
            raise IllegalMove(f"Column {empty[0]} is empty.", code="column_empty", column=empty[0])
        self._referee(state).check(position.spelling(columns))
        spelled = Spelled(at=now, columns=columns)
        cleared = not any(position.after_spelling(columns).columns)
        return [spelled, Finished(at=now, won=True)] if cleared else [spelled]


def _shift(state: State, move: Shift, now: Time) -> list[Event]:
    columns = state.position.columns
    if state.options.daily:
        raise IllegalMove(
            "In the daily puzzle, cards stay in their columns.", code="no_shifts_in_daily"
        )
    if not columns[move.source]:
        raise IllegalMove(
            "There is no card to move there.", code="column_empty", column=move.source
        )
    if columns[move.target]:
        raise IllegalMove(
            "A card can only move to an empty column.", code="column_not_empty", column=move.target
        )
    return [Shifted(at=now, source=move.source, target=move.target)]
