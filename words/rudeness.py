"""Which words a family table refuses, and no bot plays."""

import json
import re
from collections.abc import Iterator, Mapping, Set
from pathlib import Path

from words.explicit import is_explicit
from words.inflection import with_ending, with_s
from words.wordnet import Entry
from words.written import Pick, Text

# Shorter stems begin too many other words.
_SHORTEST_STEM = 4
_PREFIXES = ("", "un", "non", "anti", "over", "hyper", "pre", "post")
_SUFFIXES = """
al ally ate ation dom er ery ess hood ial ian ic ical ically ing ingly ise ish ishly ishness ism ist
istic ity ive ize less like ly ment ness or ory ous ously ousness ry ship y
"""


def rude_words(
    packages: Path,
    corrections: Mapping[str, str],
    words: Set[str],
    wordnet: Mapping[str, list[Entry]],
    ours: Mapping[str, list[Text | Pick]],
) -> set[str]:
    harmless = set(corrections["harmless"].split())
    listed = _listed(packages, corrections, words) - harmless
    defined = {*wordnet, *ours}
    explicit = {word for word in defined if _leads_explicitly(word, wordnet, ours)}
    bases = (listed | explicit) & words - harmless
    forms = {form for base in bases - listed for form in _forms(base)} - defined
    # A word with a meaning of its own is judged by that, with its forms: lusters are not of lust.
    innocent = {form for word in (defined | harmless) - bases for form in _forms(word)}
    derived = {each for base in bases for each in _derivations(base)} - innocent
    return (bases | forms | derived) & words - harmless


def _listed(packages: Path, corrections: Mapping[str, str], words: Set[str]) -> set[str]:
    bases = set(json.loads((packages / "naughty-words/en.json").read_bytes()))
    bases.update(*(corrections[kind].split() for kind in ("coarse", "sexual", "slurs")))
    bases -= set(corrections["harmless"].split())
    root = re.compile("|".join(corrections["roots"].split()))
    return {form for base in bases for form in _forms(base)} | set(filter(root.search, words))


def _leads_explicitly(
    word: str, wordnet: Mapping[str, list[Entry]], ours: Mapping[str, list[Text | Pick]]
) -> bool:
    """Whether the sense that comes to mind first is sexual or a slur."""
    if word not in ours:
        return wordnet[word][0].explicit
    first = ours[word][0]
    return isinstance(first, Text) and is_explicit(first.text)


def _derivations(base: str) -> Iterator[str]:
    if len(base) >= _SHORTEST_STEM:
        stems = [base, *(each for end in _SUFFIXES.split() for each in with_ending(base, end))]
        for stem in stems:
            yield from (prefix + form for prefix in _PREFIXES for form in (stem, *with_s(stem)))


def _forms(base: str) -> list[str]:
    forms = [base, *with_s(base), *with_ending(base, "ed"), *with_ending(base, "ing")]
    if base.endswith("y"):
        forms += [*with_ending(base, "er"), *with_ending(base, "est"), base[:-1] + "ily"]
        forms += [base[:-1] + "iness", base[:-1] + "inesses"]
    return forms
