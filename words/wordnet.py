"""Each word's senses in WordNet, weighed by how likely people are to mean them."""

import re
import textwrap
from collections.abc import Mapping, Set
from math import log
from pathlib import Path
from typing import NamedTuple

from tercet.games.lexicon.definitions import Part
from words.explicit import Address, is_explicit_synset

LONGEST_DEFINITION = 120

_FILES = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_PARTS: dict[str, Part] = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
# Senses that match these are fit to show, but only if the word has no other.
_OF_SEX = re.compile(r"\bsex|homosexual")
_DISPARAGING = re.compile(
    r";u 06730109|disparaging (term|name)"
    r"|\((\w+ )?(offensive|derogatory|pejorative|vulgar)|(slang|informal) terms? for an? .*woman"
)

# Weights are on the scale of log(uses). WordNet's sample is small and old, and people think
# first of what they can eat or touch. The keys are its lexicographer files.
_KINDS = {"13": 0.9, "05": 0.7, "06": 0.3, "08": 0.3, "17": 0.3, "20": 0.2}
_MARKS = {
    ";u 07087487": -1.5,  # Archaic
    ";u 07171981": -0.5,  # Slang
    ";u 06306016": -0.7,  # Only in the plural
    ";c ": -0.4,  # Of a special field
    ";r ": -0.3,  # Of one region
}
_HEADS_SYNSET = 0.6
_NOUN = 0.2
_LATER_SENSE = -0.55
_LINKS = 0.15
_HARD_WORDS = -1.0
_HARDEST_PLAIN_GRADE = 35


class Entry(NamedTuple):
    part: Part
    number: int  # As WordNet numbers the word's senses in this part of speech.
    text: str
    explicit: bool
    innocent: bool
    synonym_of: tuple[str, ...]  # The synset's names, unless this word is the first of them.
    uses: int  # How often WordNet's sample of English has the word in this sense.
    weight: float


class _Synset(NamedTuple):
    names: list[str]
    text: str
    explicit: bool
    innocent: bool
    weight: float


def entries(folder: Path, grades: Mapping[str, int]) -> dict[str, list[Entry]]:
    """The likeliest sense first."""
    lines = {
        (file, line[:8]): line
        for file in _PARTS
        for line in (folder / f"data.{file}").read_text("utf-8").splitlines()
    }
    synsets: dict[Address, _Synset] = {}
    found: dict[str, list[Entry]] = {}
    for line in (folder / "index.sense").read_text("utf-8").splitlines():
        word, _, rest = line.partition("%")
        if word not in grades:
            continue
        file, (_, offset, number, uses) = _FILES[rest[0]], rest.split()
        if (file, offset) not in synsets:
            synsets[file, offset] = _synset((file, offset), lines, grades)
        synset = synsets[file, offset]
        # Names, abbreviations and chemical symbols have capitals among a synset's names.
        if word not in synset.names:
            continue
        heads = synset.names[0] == word
        weight = synset.weight + log(1 + int(uses)) + _LATER_SENSE * log(int(number))
        weight += _HEADS_SYNSET * heads + _NOUN * (file == "noun")
        entry = Entry(
            part=_PARTS[file],
            number=int(number),
            text=synset.text,
            explicit=synset.explicit,
            innocent=synset.innocent,
            synonym_of=() if heads else tuple(synset.names),
            uses=int(uses),
            weight=weight,
        )
        found.setdefault(word, []).append(entry)
    for senses in found.values():
        senses.sort(key=lambda entry: -entry.weight)
    return found


def fit_to_show(wordnet: Mapping[str, list[Entry]], rude: Set[str]) -> dict[str, list[Entry]]:
    """Only rude words keep explicit senses. Innocent senses come first."""
    shown = {}
    for word, senses in wordnet.items():
        if word in rude:
            shown[word] = [entry._replace(innocent=True) for entry in senses]
        elif fit := [
            entry._replace(innocent=entry.innocent and rude.isdisjoint(entry.synonym_of))
            for entry in senses
            if not entry.explicit
        ]:
            shown[word] = sorted(fit, key=lambda entry: not entry.innocent)
    return shown


def _synset(address: Address, lines: Mapping[Address, str], grades: Mapping[str, int]) -> _Synset:
    line = lines[address]
    head, _, gloss = line.partition(" | ")
    _, kind, _, count, *fields = head.split()
    end = 2 * int(count, 16)
    names, links = [name.partition("(")[0] for name in fields[:end:2]], int(fields[end])
    text = _shortened(gloss)
    words = re.findall("[a-z]+", text.lower())
    hard = sum(len(word) > 3 and grades.get(word, 100) > _HARDEST_PLAIN_GRADE for word in words)
    weight = _KINDS.get(kind, 0) + sum(value for mark, value in _MARKS.items() if mark in head)
    weight += _LINKS * log(1 + min(links, 20)) + _HARD_WORDS * hard / (1 + len(words))
    innocent = not (_OF_SEX.search(text) or _DISPARAGING.search(line))
    return _Synset(names, text, is_explicit_synset(address, lines), innocent, weight)


def _shortened(gloss: str) -> str:
    """The first clause, without the examples."""
    text = gloss.partition('"')[0]
    clause = text.partition(";")[0]
    if clause.count("(") > clause.count(")"):
        clause = clause[: clause.rindex("(")] or text
    clause = clause.replace("`", "'").strip(" ;:,")
    if len(clause) <= LONGEST_DEFINITION:
        return clause
    return textwrap.shorten(clause, LONGEST_DEFINITION, placeholder="…")
