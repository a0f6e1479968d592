"""Each word's senses in WordNet, weighed by how likely people are to mean them."""

import re
import textwrap
from collections.abc import Mapping, Set
from math import log
from pathlib import Path
from typing import NamedTuple

from tercet.games.lexicon.definitions import Part

LONGEST_DEFINITION = 120

_FILES = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_PARTS: dict[str, Part] = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
# Pointers to the usages "obscenity" and "ethnic slur", and glosses that say as much.
_OFFENSIVE = re.compile(
    r";u 07139048|;u 06731706|slur\)|(offensive|obscene|vulgar|derogatory) (term|name|word|slang)"
)
_SEXUAL = re.compile(
    r"\bsex|homosexual|prostitut|penis|genital|copulat|masturb|erotic|lewd|adulter[ey]|vagina"
    r"|orgasm|\bsemen\b|promiscu|pornograph|effeminate|man's testicles|seductive looking"
    r"|minimal attire|woman's breasts|for whores"
)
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
    innocent: bool
    uses: int  # How often WordNet's sample of English has the word in this sense.
    weight: float


class _Synset(NamedTuple):
    names: list[str]
    text: str
    offensive: bool
    innocent: bool
    weight: float


def entries(folder: Path, grades: Mapping[str, int], rude: Set[str]) -> dict[str, list[Entry]]:
    """The likeliest sense first. Only rude words have offensive ones."""
    lines = {
        (file, line[:8]): line
        for file in _PARTS
        for line in (folder / f"data.{file}").read_text("utf-8").splitlines()
    }
    synsets: dict[tuple[str, str], _Synset] = {}
    found: dict[str, list[Entry]] = {}
    for line in (folder / "index.sense").read_text("utf-8").splitlines():
        word, _, rest = line.partition("%")
        if word not in grades:
            continue
        file, (_, offset, number, uses) = _FILES[rest[0]], rest.split()
        if (file, offset) not in synsets:
            synsets[file, offset] = _synset(lines[file, offset], grades)
        synset = synsets[file, offset]
        # Names, abbreviations and chemical symbols have capitals among a synset's names.
        if word not in synset.names or (synset.offensive and word not in rude):
            continue
        heads = synset.names[0] == word
        weight = synset.weight + log(1 + int(uses)) + _LATER_SENSE * log(int(number))
        weight += _HEADS_SYNSET * heads + _NOUN * (file == "noun")
        innocent = word in rude or (synset.innocent and (heads or rude.isdisjoint(synset.names)))
        entry = Entry(_PARTS[file], int(number), synset.text, innocent, int(uses), weight)
        found.setdefault(word, []).append(entry)
    for senses in found.values():
        senses.sort(key=lambda entry: (not entry.innocent, -entry.weight))
    return found


def _synset(line: str, grades: Mapping[str, int]) -> _Synset:
    head, _, gloss = line.partition(" | ")
    _, kind, _, count, *fields = head.split()
    end = 2 * int(count, 16)
    names, links = [name.partition("(")[0] for name in fields[:end:2]], int(fields[end])
    text = _shortened(gloss)
    words = re.findall("[a-z]+", text.lower())
    hard = sum(len(word) > 3 and grades.get(word, 100) > _HARDEST_PLAIN_GRADE for word in words)
    weight = _KINDS.get(kind, 0) + sum(value for mark, value in _MARKS.items() if mark in head)
    weight += _LINKS * log(1 + min(links, 20)) + _HARD_WORDS * hard / (1 + len(words))
    innocent = not (_SEXUAL.search(text) or _DISPARAGING.search(line))
    return _Synset(names, text, bool(_OFFENSIVE.search(line)), innocent, weight)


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
