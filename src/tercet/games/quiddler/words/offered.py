"""The words that a bot, a hint or a review may offer at a table: none rude, and none banned."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tercet.games.lexicon.arrays import np
from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.lexicon.rudeness import is_rude
from tercet.games.lexicon.vocabulary import OBSCURE, Matches, Vocabulary
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.words.bans import without_banned

if TYPE_CHECKING:
    from numpy.typing import NDArray

FAMILIAR = 35


@dataclass(frozen=True)
class _Extended(Vocabulary):
    extra: Vocabulary = field(kw_only=True)

    def __contains__(self, word: str) -> bool:
        return super().__contains__(word) or word in self.extra

    def words(self) -> list[str]:
        return sorted({*super().words(), *self.extra.words()})

    def matching(self, keys: NDArray[np.uint64]) -> Matches:
        usual, extra = super().matching(keys), self.extra.matching(keys)
        asked = np.concatenate([usual.asked, extra.asked])
        words = np.concatenate([usual.words, extra.words])
        rarity = np.concatenate([usual.rarity, extra.rarity])
        order = np.lexsort((rarity, asked))
        return Matches(asked[order], words[order], rarity[order])


def every_word(
    lexicon: Lexicon, options: QuiddlerOptions, allowed: Iterable[str], *, rude: bool = False
) -> Vocabulary:
    """Only the word finder asks for `rude` words, to tell a hand's true best score."""
    known = lexicon.vocabulary(options.dictionary, rude=rude)
    own = [word for word in (*allowed, *options.house_words) if word not in known]
    if extra := [word for word in own if rude or not is_rude(word, lexicon)]:
        known = _Extended(known.index, known.max_grade, rude, extra=Vocabulary.of(extra))
    return without_banned(known, options.banned_digests)


def dictionary_words(
    lexicon: Lexicon, options: QuiddlerOptions, max_grade: int = OBSCURE, *, defined: bool = False
) -> Vocabulary:
    known = lexicon.vocabulary(options.dictionary, max_grade=max_grade, defined=defined)
    return without_banned(known, options.banned_digests)


def familiar_words(lexicon: Lexicon, options: QuiddlerOptions) -> Vocabulary:
    return dictionary_words(lexicon, options, FAMILIAR, defined=True)
