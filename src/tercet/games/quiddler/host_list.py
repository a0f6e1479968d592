"""The host's own word list, graded by our lexicon and shared with the workers."""

import pickle
from collections.abc import Iterable
from ctypes import Array, c_char
from multiprocessing.sharedctypes import RawArray

from tercet.games.lexicon.index import OBSCURE, Index
from tercet.games.lexicon.lexicon import HostList, Lexicon, lexicon
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler.rudeness import rude_among


def host_list(name: str, words: Iterable[str], ours: Lexicon) -> HostList:
    """The words are plain, and in lower case."""
    index = ours.vocabulary().index
    known = index.words.astype(str)
    grades = dict(zip(known.tolist(), index.grades.tolist(), strict=True))
    graded = {word: grades.get(word, OBSCURE) for word in words}
    rude = {*known[index.rude].tolist(), *rude_among(graded.keys() - grades.keys(), ours)}
    defined = set(ours.vocabulary(rude=True, defined=True).words())
    dealing = Vocabulary.of(graded.keys() & ours.dealing_vocabulary().words())
    return HostList(name, Index.of(graded, rude, defined), dealing.index)


def shared(words: HostList) -> "Array[c_char]":
    """In shared memory: sent down a new worker's pipe, it would hold up the server."""
    packed = pickle.dumps(words)
    memory = RawArray(c_char, len(packed))
    memory.raw = packed
    return memory


def adopt(memory: "Array[c_char]") -> None:
    lexicon().host_list = pickle.loads(memory.raw)
