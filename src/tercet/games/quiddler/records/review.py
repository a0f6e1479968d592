"""A finished game, turn by turn, against the best that each hand could do."""

from collections.abc import Sequence
from itertools import accumulate, chain

from pydantic import Field

from tercet.games.engine.model import Model, Seat
from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler.cards import Card, Word, points, without
from tercet.games.quiddler.play.events import Discarded, Event
from tercet.games.quiddler.play.hints import FAMILIAR
from tercet.games.quiddler.play.moves import Source
from tercet.games.quiddler.play.scoring import RoundScore, as_shown, floored
from tercet.games.quiddler.play.state import State, apply
from tercet.games.quiddler.solver import best_lay_down, going_out
from tercet.games.quiddler.words.offered import dictionary_words, every_word


class HandPlay(Model):
    words: tuple[Word, ...]
    unused: tuple[Card, ...]
    discard: Card
    score: int = Field(description="Used minus unused, after any floor, without bonuses.")
    playable: bool = Field(description="Whether the rules let it be laid on this turn.")


class TurnReview(Model):
    round: int
    seat: Seat
    hand: tuple[Card, ...] = Field(description="After the draw, with the card drawn last.")
    source: Source
    discarded: Card
    timed_out: bool
    last_turn: bool
    laid: HandPlay | None
    familiar: HandPlay = Field(description="The best play in familiar words.")
    best: HandPlay | None = Field(description="The best play with every word, if that is better.")
    could_go_out: bool
    points_left: int = Field(description="What the lay-down fell short of the best play.")
    familiar_points_left: int


class QuiddlerReview(Model):
    turns: tuple[TurnReview, ...]
    sheet: tuple[RoundScore, ...]
    scores: tuple[tuple[int, ...], ...] = Field(description="The totals after each round.")


def review(events: Sequence[Event], lexicon: Lexicon) -> QuiddlerReview:
    state = apply(None, events[0])
    turns = []
    for event in events[1:]:
        if isinstance(event, Discarded):
            turns.append((state, event))
        state = apply(state, event)
    sheet = state.sheet
    by_seat = [
        accumulate([each.lines[seat].score for each in sheet]) for seat in state.roster.seats
    ]
    return QuiddlerReview(
        turns=tuple(_turn(before, event, sheet, lexicon) for before, event in turns),
        sheet=sheet,
        scores=tuple(zip(*by_seat, strict=True)),
    )


def _turn(
    state: State, event: Discarded, sheet: Sequence[RoundScore], lexicon: Lexicon
) -> TurnReview:
    round, options = state.round, state.options
    familiar = _best_play(state, dictionary_words(lexicon, options, FAMILIAR, defined=True))
    best = _best_play(state, every_word(lexicon, options, state.allowed_words))
    laid = _laid(state, event, sheet)
    *held, drawn = round.hands[round.turn]
    return TurnReview(
        round=round.number,
        seat=round.turn,
        hand=(*as_shown(held, state.options), drawn),
        source="discard" if round.history[-1].took else "deck",
        discarded=event.card,
        timed_out=event.timed_out,
        last_turn=round.out is not None,
        laid=laid,
        familiar=familiar,
        best=best if (best.playable, best.score) > (familiar.playable, familiar.score) else None,
        could_go_out=round.out is None and best.playable,
        points_left=_shortfall(laid, best),
        familiar_points_left=_shortfall(laid, familiar),
    )


def _best_play(state: State, vocabulary: Vocabulary) -> HandPlay:
    """Before anyone is out, only a whole hand can be laid, so going out beats a higher score."""
    round = state.round
    hand, last_turn = round.hands[round.turn], round.out is not None
    out = going_out(hand, vocabulary) if state.may_go_out and not last_turn else None
    best = out or best_lay_down(hand, vocabulary, discard=True)
    assert best.discard
    return HandPlay(
        words=best.words,
        unused=as_shown(best.unused, state.options),
        discard=best.discard,
        score=floored(best.score, state.options),
        playable=last_turn or out is not None,
    )


def _laid(state: State, event: Discarded, sheet: Sequence[RoundScore]) -> HandPlay | None:
    round, words = state.round, event.words
    if words is None:
        return None
    if round.number <= len(sheet):
        # As scored, so words that fell to a challenge count as left in hand.
        words = sheet[round.number - 1].lines[round.turn].words
    unused = without(round.hands[round.turn], [event.card, *chain(*words)])
    unused = as_shown(unused, state.options)
    score = floored(points(chain(*words)) - points(unused), state.options)
    return HandPlay(words=words, unused=unused, discard=event.card, score=score, playable=True)


def _shortfall(laid: HandPlay | None, best: HandPlay) -> int:
    return max(0, best.score - laid.score) if laid and best.playable else 0
