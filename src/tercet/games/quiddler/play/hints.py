"""A hint, and the words that hints try. The judge chooses what a hint says."""

from collections.abc import Sequence

from tercet.games.engine.model import Model
from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler.cards import Card, Word, points
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.solver import words_in
from tercet.games.quiddler.words.offered import dictionary_words, familiar_words


class Hint(Model):
    step: int
    can_go_out: bool
    words: tuple[Word, ...]
    discard: Card | None
    waits: bool = False
    """Going out would be a mistake, so the words are to keep, and not to lay."""


def a_good_word(cards: Sequence[Card], lexicon: Lexicon, options: QuiddlerOptions) -> Word:
    """The highest-scoring word in these cards, a familiar one if possible. Empty if none."""
    for known in widening(lexicon, options):
        if words := words_in(cards, known):
            return max(words, key=points)
    return ()


def widening(lexicon: Lexicon, options: QuiddlerOptions) -> tuple[Vocabulary, ...]:
    """The vocabularies that a hint tries, in order: familiar words, defined words, all words."""
    return (
        familiar_words(lexicon, options),
        dictionary_words(lexicon, options, defined=True),
        dictionary_words(lexicon, options),
    )
