"""Familiar words that never change, for deals that must come out the same from a seed."""

from functools import cache

from tercet.games.lexicon.index import Index
from tercet.games.lexicon.lexicon import DATA
from tercet.games.lexicon.vocabulary import Vocabulary


@cache
def dealing_vocabulary() -> Vocabulary:
    return Vocabulary(Index.load(DATA / "dealing"))
