"""Which few of a word's senses to show."""

import re
from collections.abc import Iterable
from functools import cache

from tercet.games.lexicon.definitions import Sense

MOST_SENSES = 3

_FILLERS = re.compile(
    r"any|the|and|for|with|that|from|into|who|which|ones?|some\w*|used|usually|especially|having"
    r"|being|make|person|act|state|quality|relating|small|large|not|are|its|has|was|you|your"
)


def chosen(leading: Iterable[Sense], others: Iterable[Sense]) -> list[Sense]:
    """The leading senses, then the first others that say something new."""
    senses = list(dict.fromkeys(leading))[:MOST_SENSES]
    for sense in others:
        if len(senses) == MOST_SENSES:
            break
        if not any(_alike(sense, shown) for shown in senses):
            senses.append(sense)
    return senses


def _alike(one: Sense, other: Sense) -> bool:
    if one.text == other.text:
        return True
    if one.part != other.part and one.part and other.part:
        return False
    ours, theirs = _stems(one.text), _stems(other.text)
    shared = len(ours & theirs)
    return shared > 0 and 3 * shared >= min(len(ours), len(theirs))


@cache
def _stems(text: str) -> frozenset[str]:
    words = re.findall("[a-z]{3,}", text)
    return frozenset(word[:5].rstrip("se") for word in words if not _FILLERS.fullmatch(word))
