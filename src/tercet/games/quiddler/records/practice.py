"""The hands on which a player missed a way out, to be tried again."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from tercet.games.engine.chance import shuffled
from tercet.games.engine.model import Model, Seat
from tercet.games.engine.offers.review import Exercise, Position, exercise_id
from tercet.games.lexicon.lexicon import Dictionary, Lexicon
from tercet.games.quiddler.cards import Card, Word, letters, points, without
from tercet.games.quiddler.play.events import Discarded, Event
from tercet.games.quiddler.play.hints import FAMILIAR
from tercet.games.quiddler.play.moves import Discard
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.play.state import State, apply
from tercet.games.quiddler.play.turns import check_held, check_none_left
from tercet.games.quiddler.solver import going_out
from tercet.games.quiddler.words.offered import dictionary_words
from tercet.games.quiddler.words.referee import Entry, Referee

_QUICK_SECONDS_A_CARD = 6


class MissedHand(Model):
    hand: tuple[Card, ...]
    dictionary: Dictionary
    family: bool


class WayOut(Model):
    words: tuple[Word, ...]
    discard: Card
    meanings: tuple[Entry, ...]


class _Miss(MissedHand):
    """The stored position. It holds its way out, so that nothing is solved twice."""

    words: tuple[Word, ...]
    discard: Card


@dataclass(frozen=True, slots=True)
class MissedWaysOut:
    lexicon: Lexicon

    def exercises(self, events: Sequence[Event], seat: Seat) -> list[Exercise]:
        """Each round's first missed way out. Later hands in the round are nearly the same."""
        state = apply(None, events[0])
        by_round: dict[int, _Miss] = {}
        for event in events[1:]:
            round = state.round
            own_turn = round.turn == seat and seat in state.roster.people
            looking = own_turn and round.number not in by_round
            if looking and isinstance(event, Discarded) and (miss := self._miss(state, event)):
                by_round[round.number] = miss
            state = apply(state, event)
        return [_exercise(miss) for miss in by_round.values()]

    def question(self, position: Position, seed: str) -> MissedHand:
        miss = _Miss(**position)
        hand = shuffled(miss.hand, seed, "hand")
        return MissedHand(hand=hand, dictionary=miss.dictionary, family=miss.family)

    def check_answer(self, position: Position, move: Discard) -> None:
        """Any way out will do, in any words of the table's dictionary."""
        miss, words = _Miss(**position), move.words or ()
        check_none_left(check_held(miss.hand, [*chain(*words), move.card]))
        self._referee(miss).check_laid(words)

    def solution(self, position: Position) -> WayOut:
        miss = _Miss(**position)
        referee = self._referee(miss)
        meanings = tuple(referee.entry(letters(word), suggest=False) for word in miss.words)
        return WayOut(words=miss.words, discard=miss.discard, meanings=meanings)

    def _miss(self, state: State, turn: Discarded) -> _Miss | None:
        """A way out in familiar words, if the player did not find one unaided."""
        round, options = state.round, state.options
        hand, laid = round.hands[round.turn], list(chain(*turn.words or ()))
        unused = without(hand, [*laid, turn.card])
        was_shown_a_word = bool(round.hint and round.hint.words)
        if turn.timed_out or not state.may_go_out or not (unused or was_shown_a_word):
            return None
        out = going_out(hand, dictionary_words(self.lexicon, options, FAMILIAR, defined=True))
        # On a last turn, keeping cards back can score more than using them all.
        if out is None or (unused and points(laid) - points(unused) >= out.score):
            return None
        assert out.discard
        return _Miss(
            hand=hand,
            dictionary=options.dictionary,
            family=options.family,
            words=out.words,
            discard=out.discard,
        )

    def _referee(self, miss: _Miss) -> Referee:
        # Not validated, since the host's list may have gone since the game.
        options = QuiddlerOptions.model_construct(dictionary=miss.dictionary, family=miss.family)
        return Referee(self.lexicon, options, allowed_words=())


def _exercise(miss: _Miss) -> Exercise:
    return Exercise(
        id=exercise_id(miss.hand),
        position=miss.model_dump(mode="json"),
        cost=points(chain(*miss.words)),
        quick_seconds=_QUICK_SECONDS_A_CARD * len(miss.hand),
    )
