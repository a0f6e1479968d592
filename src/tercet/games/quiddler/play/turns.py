"""A turn: draw, perhaps ask the table to allow a word, then discard and lay down."""

from collections.abc import Iterable, Sequence
from itertools import chain

from tercet.games.engine.chance import shuffled
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Seat, Time
from tercet.games.quiddler.cards import Card, Word, letters, without
from tercet.games.quiddler.play.events import (
    Agreed,
    Asked,
    AskSettled,
    ClocksSet,
    Discarded,
    Drew,
    Event,
    Reshuffled,
    TurnBegun,
)
from tercet.games.quiddler.play.moves import Discard, Source
from tercet.games.quiddler.play.options import MOST_ALLOWED_WORDS
from tercet.games.quiddler.play.state import Request, State
from tercet.games.quiddler.words.referee import Referee


def begin_turn(state: State, seat: Seat) -> list[Event]:
    round, seconds = state.round, state.options.turn_seconds
    begun = TurnBegun(at=state.at, seat=seat, until=state.at + seconds if seconds else None)
    if round.deck:
        return [begun]
    occasion = f"round {round.number}, turn {len(round.history)}"
    return [Reshuffled(at=state.at, deck=shuffled(round.pile[:-1], state.seed, occasion)), begun]


def draw(state: State, seat: Seat, source: Source, now: Time) -> list[Event]:
    check_turn(state, seat)
    round = state.round
    if round.phase != "draw":
        raise IllegalMove("You have drawn already. Now discard a card.", code="already_drawn")
    return [Drew(at=now, source=source, card=round.deck[0] if source == "deck" else round.pile[-1])]


def discard(state: State, seat: Seat, move: Discard, referee: Referee, now: Time) -> list[Event]:
    check_turn(state, seat)
    if state.round.phase != "discard":
        raise IllegalMove("Draw a card first.", code="draw_first")
    words, last_turn = move.words or (), state.round.out is not None
    left = check_held(state.round.hands[seat], [*chain(*words), move.card])
    if words and not last_turn:
        if not state.may_go_out:
            raise IllegalMove(
                "At this table, nobody may go out on their first turn of a round.",
                code="no_first_turn_out",
            )
        check_none_left(left)
    referee.check_laid(words)
    return [Discarded(at=now, card=move.card, words=words if words or last_turn else None)]


def check_turn(state: State, seat: Seat) -> None:
    if not state.round.in_turns:
        raise IllegalMove("This round is over.", code="round_over")
    if state.round.turn != seat:
        raise IllegalMove("It is not your turn.", code="not_your_turn")


def check_none_left(left: Sequence[Card]) -> None:
    if left:
        raise IllegalMove(
            f"To go out, use all your cards but one. Left over: {' '.join(left)}.",
            code="cards_left_over",
            cards=list(left),
        )


def check_held(hand: Sequence[Card], cards: Iterable[Card]) -> tuple[Card, ...]:
    """What is left of the hand without these cards, all of which must be in it."""
    wanted = list(cards)
    if missing := without(wanted, hand):
        another = "another " if missing[0] in hand else ""
        raise IllegalMove(
            f"You do not have {another}“{missing[0]}” in your hand.",
            code="card_not_held",
            cards=list(missing),
        )
    return without(hand, wanted)


# Asking the table to allow a word. The turn's clock waits meanwhile.


ASK_SECONDS = 30


def ask(state: State, seat: Seat, word: Word, referee: Referee, now: Time) -> list[Event]:
    check_turn(state, seat)
    round, text = state.round, letters(word)
    if state.options.challenges:
        raise IllegalMove(
            "With challenges, words are laid unchecked: there is nothing to ask.",
            code="no_asking_with_challenges",
        )
    if not state.options.asking:
        raise IllegalMove("At this table, only the dictionary decides.", code="no_asking")
    check_held(round.hands[seat], word)
    referee.check(word, tolerate="not_a_word")
    if referee.accepts(word):
        raise IllegalMove(f"“{text}” counts already.", code="word_counts_already", word=text)
    if round.request:
        raise IllegalMove(
            f"The table is still deciding on “{round.request.word}”.",
            code="request_open",
            word=round.request.word,
        )
    if text in round.denied:
        raise IllegalMove(
            f"The table has said no to “{text}” in this round.", code="word_denied", word=text
        )
    if not state.asked:
        raise IllegalMove("There is no other person here to ask.", code="nobody_to_ask")
    if len(state.allowed_words) >= MOST_ALLOWED_WORDS:
        raise IllegalMove(
            f"A table can allow at most {MOST_ALLOWED_WORDS} words.",
            code="too_many_allowed_words",
            count=MOST_ALLOWED_WORDS,
        )
    left = None if round.turn_until is None else round.turn_until - now
    return [Asked(at=now, word=text, until=ask_deadline(state, now), turn_seconds_left=left)]


def answer(state: State, seat: Seat, agree: bool, now: Time) -> list[Event]:
    if (request := state.round.request) is None:
        raise IllegalMove("Nobody is asking about a word.", code="no_request")
    if seat not in state.awaited:
        raise IllegalMove("The table is not waiting for your answer.", code="answer_not_awaited")
    return [Agreed(at=now, seat=seat)] if agree else settle(request, now, allowed=False)


def settle(request: Request, now: Time, *, allowed: bool) -> list[Event]:
    left = request.turn_seconds_left
    return [
        AskSettled(at=now, word=request.word, allowed=allowed),
        ClocksSet(at=now, turn_until=None if left is None else now + left),
    ]


def ask_deadline(state: State, now: Time) -> Time | None:
    return now + ASK_SECONDS if state.options.pace == "live" else None
