"""The hands on which a player missed a way out, to be tried again."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from tercet.games.engine.chance import shuffled
from tercet.games.engine.model import Model, Seat
from tercet.games.engine.offers.review import Exercise, Position, exercise_id
from tercet.games.lexicon.lexicon import Dictionary, Lexicon
from tercet.games.quiddler.cards import Card, Word, letters, points
from tercet.games.quiddler.judge.choices import Judge
from tercet.games.quiddler.play.events import Event
from tercet.games.quiddler.play.moves import Discard
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.play.turns import check_held, check_none_left
from tercet.games.quiddler.records.review import PlayedTurn, play_made, played_turns
from tercet.games.quiddler.words.offered import familiar_words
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
        by_round: dict[int, _Miss] = {}
        for turn in played_turns(events, self.lexicon):
            round = turn.state.round
            own_turn = round.turn == seat and seat in turn.state.roster.people
            if own_turn and round.number not in by_round and (miss := self._miss(turn)):
                by_round[round.number] = miss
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

    def _miss(self, turn: PlayedTurn) -> _Miss | None:
        """A way out in familiar words, if the player did not find one unaided."""
        seen, made = turn.after_draw, play_made(turn)
        was_shown_a_word = bool(seen.hint and seen.hint.words)
        went_out = made.laid and not made.cards.unused
        if turn.ending.timed_out or (went_out and not was_shown_a_word):
            return None
        judge = Judge(seen, familiar_words(self.lexicon, seen.options))
        if (out := judge.way_out) is None:
            return None
        # Holding on, or keeping cards back on a last turn, can be the better play.
        held_on_well = not made.laid and judge.play_loss(out, instead_of=made).is_mistake
        kept_back_well = made.laid and not went_out and judge.margin(made) >= judge.margin(out)
        if held_on_well or kept_back_well:
            return None
        return _Miss(
            hand=seen.hand,
            dictionary=seen.options.dictionary,
            family=seen.options.family,
            words=out.cards.words,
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
