"""Word lists that people bring: a club's pasted words, and the host's own dictionary."""

import pickle
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from tercet.games.engine.offers.options import Skipped, WordsRead
from tercet.games.lexicon.lexicon import HostList, Lexicon, lexicon
from tercet.games.lexicon.rudeness import rude_among
from tercet.games.lexicon.spelling import normalised, unpunctuated
from tercet.games.lexicon.vocabulary import OBSCURE, Index, Vocabulary, is_plain

if TYPE_CHECKING:
    from ctypes import Array, c_char

_FEWEST_LETTERS, _MOST_LETTERS = 2, 22
_LETTERS_QUOTED = 40

_TITLE = re.compile(r"^#|:$")
_NAMES_A_LIST = re.compile(r"\b(words?|list|allowed|banned)\b", re.IGNORECASE)
_NUMBER = re.compile(r"(?<!\S)\(?\d+([.):]+|(?!\S))")
_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]")
_MEANING = re.compile(r"(:|=|\s-\s|[\N{EN DASH}\N{EM DASH}]).*")
_SEPARATOR = re.compile(r"[,;\t|/]")
_LAST_OF_SEVERAL = re.compile(r"(?<=[\w,]) +(?:and|&) +(?=\w+\W*$)", re.IGNORECASE)


def read_words(text: str) -> WordsRead:
    lines = [line.strip() for line in normalised("NFKC", text).splitlines()]
    lines = list(filter(None, lines))
    entries, skipped = [], []
    for place, line in enumerate(lines):
        if _TITLE.search(line) or (place == 0 and lines[1:] and _is_heading(line)):
            skipped.append(Skipped(text=line[:_LETTERS_QUOTED], why="title"))
        else:
            entries += _entries(line)
    # Where most entries are single words, one with a space is a phrase. Otherwise spaces separate.
    if 2 * sum(" " in entry for entry in entries) > len(entries):
        entries = [unpunctuated(part) for entry in entries for part in entry.split()]
    words = []
    for entry in filter(None, entries):
        if fault := _fault(entry):
            skipped.append(fault)
        else:
            words.append(entry.lower())
    return WordsRead(words=tuple(dict.fromkeys(words)), skipped=tuple(dict.fromkeys(skipped)))


def _is_heading(line: str) -> bool:
    return bool(_NAMES_A_LIST.search(line)) and ":" not in line and len(_entries(line)) <= 2


def _entries(line: str) -> list[str]:
    label, colon, rest = line.partition(":")
    if colon and _NAMES_A_LIST.search(label):
        line = rest
    line = _MEANING.sub("", unpunctuated(_ASIDE.sub("", _NUMBER.sub(",", line))))
    if "," in line:
        line = _LAST_OF_SEVERAL.sub(",", line)
    entries = map(unpunctuated, _SEPARATOR.split(line))
    return [entry for entry in entries if entry and not entry.isdigit()]


def _fault(entry: str) -> Skipped | None:
    text = entry[:_LETTERS_QUOTED]
    if " " in entry:
        return Skipped(text=text, why="phrase")
    if not is_plain(entry):
        return Skipped(text=text, why="not_letters")
    if len(entry) < _FEWEST_LETTERS:
        return Skipped(text=text, why="too_short")
    return Skipped(text=text, why="too_long") if len(entry) > _MOST_LETTERS else None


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
    """Copies the list to shared memory. Piping it to each new worker would block the server."""
    from ctypes import c_char
    from multiprocessing.sharedctypes import RawArray

    packed = pickle.dumps(words)
    memory = RawArray(c_char, len(packed))
    memory.raw = packed
    return memory


def adopt(memory: "Array[c_char]") -> None:
    lexicon().host_list = pickle.loads(memory.raw)
