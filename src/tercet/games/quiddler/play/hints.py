"""Hints in steps: whether you can go out, then a word, then the whole lay-down."""

from collections.abc import Sequence

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Model
from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler.cards import Card, Word, points
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.solver import best_lay_down, going_out, words_in
from tercet.games.quiddler.words.offered import dictionary_words

STEPS = 3
FAMILIAR = 35


class Hint(Model):
    step: int
    can_go_out: bool
    words: tuple[Word, ...]
    discard: Card | None


def hint_for(
    hand: Sequence[Card], lexicon: Lexicon, options: QuiddlerOptions, step: int, *, last_turn: bool
) -> Hint:
    if step > STEPS:
        raise IllegalMove("That is the whole hint.", code="hint_complete")
    circles = _widening(lexicon, options)
    out = next(filter(None, (going_out(hand, known) for known in circles)), None)
    for known in circles:
        if (best := best_lay_down(hand, known, discard=True)).words:
            break
    if out and (not last_turn or out.score >= best.score):
        best = out
    return Hint(
        step=step,
        can_go_out=out is not None,
        words=best.words if step == STEPS else best.words[: step - 1],
        discard=best.discard if step == STEPS else None,
    )


def a_good_word(cards: Sequence[Card], lexicon: Lexicon, options: QuiddlerOptions) -> Word:
    """The highest-scoring word in these cards, a familiar one if possible. Empty if none."""
    for known in _widening(lexicon, options):
        if words := words_in(cards, known):
            return max(words, key=points)
    return ()


def _widening(lexicon: Lexicon, options: QuiddlerOptions) -> tuple[Vocabulary, ...]:
    """The vocabularies that a hint tries, in order: familiar words, defined words, all words."""
    return (
        dictionary_words(lexicon, options, FAMILIAR, defined=True),
        dictionary_words(lexicon, options, defined=True),
        dictionary_words(lexicon, options),
    )
