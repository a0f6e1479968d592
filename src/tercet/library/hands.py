"""Quiddler's hands and words."""

from collections.abc import Iterable
from typing import Self, get_args

from tercet.games.lexicon.lexicon import Dictionary, lexicon
from tercet.games.lexicon.spelling import bare
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler import solver
from tercet.games.quiddler.cards import parse_card, points
from tercet.games.quiddler.notation import format_cards, parse_hand
from tercet.games.quiddler.solver import LayDown
from tercet.library import drawing


class Hand(tuple[str, ...]):
    """Up to eleven cards, from text such as "qu i e t", or from cards such as a view's."""

    __slots__ = ()

    def __new__(cls, cards: str | Iterable[str] = ()) -> Self:
        text = cards if isinstance(cards, str) else format_cards(map(parse_card, cards))
        return super().__new__(cls, parse_hand(text) if text else ())

    @property
    def points(self) -> int:
        return points(self)

    def best(
        self, *, discard: bool = False, dictionary: Dictionary = "full", family: bool = False
    ) -> LayDown:
        """The highest score: cards in words, minus those left over."""
        return solver.best_lay_down(self, _vocabulary(dictionary, family), discard=discard)

    def going_out(self, *, dictionary: Dictionary = "full", family: bool = False) -> LayDown | None:
        """The best way to use all the cards but a discard, if there is one."""
        return solver.going_out(self, _vocabulary(dictionary, family))

    def words(self, *, dictionary: Dictionary = "full", family: bool = False) -> list["Hand"]:
        """Every way to spell one word from these cards, dearest first."""
        words = solver.words_in(self, _vocabulary(dictionary, family))
        return [Hand(word) for word in sorted(words, key=lambda word: (-points(word), word))]

    def __str__(self) -> str:
        return format_cards(self)

    def __repr__(self) -> str:
        return f"Hand('{self}')"

    def _repr_svg_(self) -> str:
        return drawing.quiddler_cards(self)


def is_word(word: str, *, dictionary: Dictionary = "full", family: bool = False) -> bool:
    """In any case, and with any punctuation. With `family`, rude words do not count."""
    return bare(word) in _vocabulary(dictionary, family)


def _vocabulary(dictionary: Dictionary, family: bool) -> Vocabulary:
    if dictionary not in get_args(Dictionary):
        raise ValueError(f"There is no dictionary “{dictionary}”. Choose full or everyday.")
    return lexicon().vocabulary(dictionary, rude=not family)
