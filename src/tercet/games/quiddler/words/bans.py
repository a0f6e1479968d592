"""Banned words. A table holds only their digests, so it shows nobody what a leader typed."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import TYPE_CHECKING

from tercet.games.lexicon.arrays import np
from tercet.games.lexicon.vocabulary import Matches, Vocabulary

if TYPE_CHECKING:
    from numpy.typing import NDArray


def digest(word: str) -> str:
    return sha256(word.encode(errors="replace")).hexdigest()[:12]


def not_banned(words: Iterable[str], digests: Collection[str]) -> tuple[str, ...]:
    return tuple(word for word in words if digest(word) not in digests)


@dataclass(frozen=True)
class _Reduced(Vocabulary):
    whole: Vocabulary = field(kw_only=True)
    banned: frozenset[str] = field(kw_only=True)

    def __contains__(self, word: str) -> bool:
        return word in self.whole and digest(word.lower()) not in self.banned

    def words(self) -> list[str]:
        return [word for word in self.whole.words() if digest(word) not in self.banned]

    def matching(self, keys: NDArray[np.uint64]) -> Matches:
        asked, words, rarity = self.whole.matching(keys)
        kept = np.array([digest(w.decode()) not in self.banned for w in words.tolist()], np.bool_)
        return Matches(asked[kept], words[kept], rarity[kept])


def without_banned(whole: Vocabulary, digests: Iterable[str]) -> Vocabulary:
    banned = frozenset(digests)
    return _Reduced(whole.index, whole=whole, banned=banned) if banned else whole
