"""A finished game, with what the judge makes of each draw and each play."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate, chain
from typing import Literal, NamedTuple

from pydantic import Field

from tercet.games.engine.model import Model, Seat
from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler.cards import Card, Word, points, without
from tercet.games.quiddler.judge import verdicts
from tercet.games.quiddler.judge.choices import Judge, Play
from tercet.games.quiddler.judge.verdicts import ChoiceVerdict, HandPlay
from tercet.games.quiddler.play.events import Discarded, Drew, Event, RoundScored
from tercet.games.quiddler.play.moves import Source
from tercet.games.quiddler.play.scoring import RoundScore, as_shown
from tercet.games.quiddler.play.state import State, apply
from tercet.games.quiddler.play.view import QuiddlerView, view
from tercet.games.quiddler.solver import LayDown, going_out
from tercet.games.quiddler.words.offered import every_word, familiar_words
from tercet.games.quiddler.words.referee import Referee

Choice = Literal["draw", "play"]

_CHOICES: tuple[Choice, ...] = ("draw", "play")
_MOMENTS = 3


class TurnReview(Model):
    round: int
    seat: Seat
    hand: tuple[Card, ...] = Field(description="After the draw, with the card drawn last.")
    offered: Card | None = Field(description="The discard that was face up.")
    source: Source
    discarded: Card
    timed_out: bool
    last_turn: bool
    laid: HandPlay | None
    struck: tuple[Word, ...] = Field(description="Fell to a challenge, so they are `laid.unused`.")
    familiar: HandPlay = Field(description="The best lay-down in familiar words.")
    best: HandPlay | None = Field(description="The best with every word, if that is better.")
    could_go_out: bool
    points_left: int = Field(description="What the cards laid fell short of the best lay-down's.")
    familiar_points_left: int
    way_out_by_offered: bool
    draw_loss: float
    play_loss: float
    draw: ChoiceVerdict
    play: ChoiceVerdict
    familiar_way_out_by_offered: bool
    familiar_draw_loss: float
    familiar_play_loss: float
    familiar_draw: ChoiceVerdict
    familiar_play: ChoiceVerdict


class ChallengeReview(Model):
    round: int
    challenger: Seat
    seat: Seat
    word: Word
    struck: bool = Field(description="It was no word. Otherwise the challenger lost its points.")
    points: int


class Moment(Model):
    turn: int = Field(description="A place in `turns`.")
    choice: Choice
    loss: float


class SeatReview(Model):
    loss_per_round: float | None = Field(description="The game's figure. Null with no turn.")
    mistakes: int
    moments: tuple[Moment, ...] = Field(description="The three costliest mistakes, worst first.")


class QuiddlerReview(Model):
    turns: tuple[TurnReview, ...]
    sheet: tuple[RoundScore, ...]
    scores: tuple[tuple[int, ...], ...] = Field(description="The totals after each round.")
    challenges: tuple[ChallengeReview, ...]
    seats: tuple[SeatReview, ...]
    familiar_seats: tuple[SeatReview, ...]


class PlayedTurn(NamedTuple):
    """A turn as its player saw it."""

    before_draw: QuiddlerView
    after_draw: QuiddlerView
    state: State  # After the draw.
    ending: Discarded


def played_turns(
    events: Sequence[Event], lexicon: Lexicon, round: int | None = None
) -> Iterator[PlayedTurn]:
    def seen(state: State) -> QuiddlerView:
        return view(state, state.round.turn, Referee(lexicon, state.options, state.allowed_words))

    state = before_draw = apply(None, events[0])
    for event in events[1:]:
        if isinstance(event, Drew):
            before_draw = state
        elif isinstance(event, Discarded) and round in (None, state.round.number):
            yield PlayedTurn(seen(before_draw), seen(state), state, event)
        state = apply(state, event)


def play_made(turn: PlayedTurn, struck: Sequence[Word] = ()) -> Play:
    """Words that fell to a challenge count as left in hand."""
    discard = turn.ending.card
    words = tuple(word for word in turn.ending.words or () if word not in struck)
    unused = without(turn.after_draw.hand, [discard, *chain(*words)])
    return Play(LayDown(words, unused, discard), laid=turn.ending.words is not None)


def review(events: Sequence[Event], lexicon: Lexicon) -> QuiddlerReview:
    return review_of(events, judged_turns(events, lexicon))


def judged_turns(
    events: Sequence[Event], lexicon: Lexicon, round: int | None = None
) -> tuple[TurnReview, ...]:
    """The slow part of a review, for one round or for all."""
    sheet = final_state(events).sheet
    return tuple(_turn(turn, sheet, lexicon) for turn in played_turns(events, lexicon, round))


def final_state(events: Sequence[Event]) -> State:
    return reduce(apply, events[1:], apply(None, events[0]))


def review_of(events: Sequence[Event], turns: tuple[TurnReview, ...]) -> QuiddlerReview:
    state, challenges = apply(None, events[0]), list[ChallengeReview]()
    for event in events[1:]:
        if isinstance(event, RoundScored):
            challenges += _challenges(state, event.score)
        state = apply(state, event)
    sheet, seats = state.sheet, state.roster.seats
    by_seat = [accumulate([each.lines[seat].score for each in sheet]) for seat in seats]
    return QuiddlerReview(
        turns=turns,
        sheet=sheet,
        scores=tuple(zip(*by_seat, strict=True)),
        challenges=tuple(challenges),
        seats=tuple(_seat(turns, seat, familiar=False) for seat in seats),
        familiar_seats=tuple(_seat(turns, seat, familiar=True) for seat in seats),
    )


class _Judged(NamedTuple):
    """A turn in one vocabulary."""

    draw: ChoiceVerdict
    play: ChoiceVerdict
    way_out_by_offered: bool
    best: Play
    worth: float  # Of `best`.
    points_left: int


def _turn(turn: PlayedTurn, sheet: Sequence[RoundScore], lexicon: Lexicon) -> TurnReview:
    state, seen = turn.state, turn.after_draw
    options, last_turn = state.options, seen.out is not None
    struck = sheet[seen.round - 1].lines[seen.turn].struck if seen.round <= len(sheet) else ()
    made = play_made(turn, struck)
    whole = _judged(turn, made, every_word(lexicon, options, state.allowed_words))
    familiar = _judged(turn, made, familiar_words(lexicon, options))
    familiar_draw = _no_harsher(familiar.draw, whole.draw)
    familiar_play = _no_harsher(familiar.play, whole.play)
    rare_words_help = whole.best.cards.words != familiar.best.cards.words and (
        (whole.best.laid, whole.worth) > (familiar.best.laid, familiar.worth)
    )
    *held, drawn = seen.hand
    return TurnReview(
        round=seen.round,
        seat=seen.turn,
        hand=(*as_shown(held, options), drawn),
        offered=turn.before_draw.discard,
        source=_source(turn),
        discarded=made.discard,
        timed_out=turn.ending.timed_out,
        last_turn=last_turn,
        laid=verdicts.shown(made, options) if made.laid else None,
        struck=struck if made.laid else (),
        familiar=verdicts.shown(familiar.best, options),
        best=verdicts.shown(whole.best, options) if rare_words_help else None,
        could_go_out=whole.best.laid and not last_turn,
        points_left=whole.points_left,
        familiar_points_left=familiar.points_left,
        way_out_by_offered=whole.way_out_by_offered,
        draw_loss=whole.draw.loss,
        play_loss=whole.play.loss,
        draw=whole.draw,
        play=whole.play,
        familiar_way_out_by_offered=familiar.way_out_by_offered,
        familiar_draw_loss=familiar_draw.loss,
        familiar_play_loss=familiar_play.loss,
        familiar_draw=familiar_draw,
        familiar_play=familiar_play,
    )


def _judged(turn: PlayedTurn, made: Play, vocabulary: Vocabulary) -> _Judged:
    before, options = turn.before_draw, turn.state.options
    judge = Judge(turn.after_draw, vocabulary)
    best = judge.best_words()
    short = verdicts.shown(best, options).score - verdicts.shown(made, options).score
    fell_short = made.laid and best.laid and judge.margin(best) > judge.margin(made)
    return _Judged(
        draw=verdicts.of_draw(judge.before_drawing(before), _source(turn)),
        play=verdicts.of_play(judge, made),
        way_out_by_offered=_way_out_by_offered(before, vocabulary),
        best=best,
        worth=judge.margin(best) if best.laid else best.cards.score,
        points_left=max(0, short) if fell_short else 0,
    )


def _way_out_by_offered(before: QuiddlerView, vocabulary: Vocabulary) -> bool:
    may = before.may_go_out and before.out is None
    return may and going_out((*before.hand, *before.pile[-1:]), vocabulary) is not None


def _source(turn: PlayedTurn) -> Source:
    return "discard" if turn.after_draw.history[-1].took else "deck"


def _no_harsher(familiar: ChoiceVerdict, whole: ChoiceVerdict) -> ChoiceVerdict:
    """A choice that a rare word makes right is not held against a player who may know it."""
    if whole.loss >= familiar.loss:
        return familiar
    gentler = whole.model_dump(include={"loss", "doubt"})
    mistake = familiar.mistake and whole.mistake
    return familiar.model_copy(update={**gentler, "mistake": mistake}) if whole.loss else whole


def _challenges(state: State, score: RoundScore) -> Iterator[ChallengeReview]:
    for each in score.challenges:
        word = state.round.laid[each.seat][each.word]
        yield ChallengeReview(
            round=state.round.number,
            challenger=each.challenger,
            seat=each.seat,
            word=word,
            struck=word in score.lines[each.seat].struck,
            points=points(word),
        )


def _seat(turns: Sequence[TurnReview], seat: Seat, *, familiar: bool) -> SeatReview:
    lost, mistakes = 0.0, []
    for place, turn in enumerate(turns):
        if turn.seat == seat:
            both = (turn.familiar_draw, turn.familiar_play) if familiar else (turn.draw, turn.play)
            for choice, verdict in zip(_CHOICES, both, strict=True):
                lost += verdict.loss
                if verdict.mistake:
                    mistakes.append(Moment(turn=place, choice=choice, loss=verdict.loss))
    rounds = {turn.round for turn in turns if turn.seat == seat}
    return SeatReview(
        loss_per_round=round(lost / len(rounds), 1) if rounds else None,
        mistakes=len(mistakes),
        moments=tuple(sorted(mistakes, key=lambda moment: -moment.loss)[:_MOMENTS]),
    )
