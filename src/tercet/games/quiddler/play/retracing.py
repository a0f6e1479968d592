"""From a stored event back to the move that caused it."""

from collections.abc import Iterator, Sequence
from itertools import chain

from tercet.games.engine.model import Seat
from tercet.games.quiddler.cards import Card, Word, without
from tercet.games.quiddler.play.events import (
    Agreed,
    Asked,
    AskSettled,
    ChallengeMade,
    Discarded,
    Drew,
    Event,
    Hinted,
    Readied,
)
from tercet.games.quiddler.play.moves import (
    Answer,
    Arrange,
    Ask,
    Challenge,
    Discard,
    Draw,
    Move,
    NextRound,
)
from tercet.games.quiddler.play.rules import check_may_be_hinted
from tercet.games.quiddler.play.state import State
from tercet.games.quiddler.play.turns import check_held


def move_behind(state: State, event: Event) -> tuple[Seat, Move] | None:
    turn = state.round.turn
    match event:
        case Drew():
            return turn, Draw(source=event.source)
        case Discarded(timed_out=True):  # The clock plays the draft, and drafts are not stored.
            return turn, Arrange(words=event.words or (), discard=event.card)
        case Discarded():
            return turn, Discard(card=event.card, words=event.words)
        case Asked():
            spellings = _spellings(event.word, state.round.hands[turn])
            return turn, Ask(word=max(spellings, key=len, default=()))
        case Agreed():
            return event.seat, Answer(agree=True)
        case AskSettled():  # A refusal leaves the same events as silence.
            return min(state.awaited, default=turn), Answer(agree=False)
        case ChallengeMade(challenge=made):
            return made.challenger, Challenge(seat=made.seat, word=made.word)
        case Readied():
            return event.seat, NextRound()
    return None


def stands_as_given(state: State, event: Event) -> bool:
    if not isinstance(event, Hinted):
        return False
    hint, turn = event.hint, state.round.turn
    check_may_be_hinted(state, turn)
    check_held(state.round.hands[turn], chain(*hint.words, filter(None, [hint.discard])))
    return True


def _spellings(text: str, cards: Sequence[Card]) -> Iterator[Word]:
    if not text:
        yield ()
    for card in set(cards):
        if text.startswith(card):
            rests = _spellings(text.removeprefix(card), without(cards, [card]))
            yield from ((card, *rest) for rest in rests)
