"""Asking the table to allow a word. The turn's clock waits meanwhile."""

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Seat, Time
from tercet.games.quiddler.cards import Word, letters
from tercet.games.quiddler.events import Agreed, Asked, AskSettled, ClocksSet, Event
from tercet.games.quiddler.options import MOST_ALLOWED_WORDS
from tercet.games.quiddler.referee import Referee
from tercet.games.quiddler.state import Request, State
from tercet.games.quiddler.turns import check_held, check_turn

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
