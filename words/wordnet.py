"""Each word's chief sense in WordNet, for each part of speech."""

import re
import textwrap
from collections.abc import Iterator, Set
from pathlib import Path
from typing import NamedTuple

LONGEST_DEFINITION = 120

_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# Pointers to the usages "obscenity" and "ethnic slur", and glosses that say as much.
_OFFENSIVE = re.compile(
    r";u 07139048|;u 06731706|slur\)|(offensive|obscene|vulgar|derogatory) (term|name|word|slang)"
)
_SEXUAL = re.compile(r"\bsex|prostitut|penis|genital|copulat|masturb|erotic|lewd|adulter[ey]")


class Sense(NamedTuple):
    part: str
    text: str
    innocent: bool
    uses: int  # How often WordNet's sample of English has the word as this part of speech.


class _Entry(NamedTuple):
    uses: int
    number: int
    line: str


def chief_senses(folder: Path, words: Set[str], rude: Set[str]) -> dict[str, dict[str, Sense]]:
    senses: dict[str, dict[str, Sense]] = {}
    for (word, part), entries in _entries(folder, words).items():
        entries.sort(key=lambda entry: entry.number)
        uses = sum(entry.uses for entry in entries if _in_lower_case(word, entry.line))
        chief = None
        for text in _texts(word, entries, word in rude):
            sense = Sense(part, text, word in rude or not _SEXUAL.search(text), uses)
            if sense.innocent:
                chief = sense
                break
            chief = chief or sense
        if chief:
            senses.setdefault(word, {})[part] = chief
    return senses


def _entries(folder: Path, words: Set[str]) -> dict[tuple[str, str], list[_Entry]]:
    synsets = {
        part: {line[:8]: line for line in (folder / f"data.{part}").read_text("utf-8").splitlines()}
        for part in set(_PARTS.values())
    }
    entries: dict[tuple[str, str], list[_Entry]] = {}
    for line in (folder / "index.sense").read_text("utf-8").splitlines():
        word, _, rest = line.partition("%")
        if word in words:
            part, (_, offset, number, uses) = _PARTS[rest[0]], rest.split()
            entry = _Entry(int(uses), int(number), synsets[part][offset])
            entries.setdefault((word, part), []).append(entry)
    return entries


def _texts(word: str, entries: list[_Entry], rude: bool) -> Iterator[str]:
    for entry in entries:
        if _in_lower_case(word, entry.line) and (rude or not _OFFENSIVE.search(entry.line)):
            yield _shortened(entry.line.partition(" | ")[2])


def _in_lower_case(word: str, synset: str) -> bool:
    """Names, abbreviations and chemical symbols have capitals in a synset's list of words."""
    names = synset[14 : synset.index(" | ")]
    return f" {word} " in names or f" {word}(" in names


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
