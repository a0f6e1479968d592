"""Which words a family table refuses, and no bot plays."""

import json
import re
from collections.abc import Mapping, Set
from pathlib import Path

from words.inflection import with_ending, with_s


def rude_words(packages: Path, corrections: Mapping[str, str], words: Set[str]) -> set[str]:
    harmless = set(corrections["harmless"].split())
    listed = json.loads((packages / "naughty-words/en.json").read_bytes())
    bases = {*listed, *corrections["coarse"].split(), *corrections["slurs"].split()} - harmless
    root = re.compile("|".join(corrections["roots"].split()))
    rude = {form for base in bases for form in _forms(base)} | set(filter(root.search, words))
    return {word for word in rude - harmless if word in words}


def _forms(base: str) -> list[str]:
    forms = [base, *with_s(base), *with_ending(base, "ed"), *with_ending(base, "ing")]
    if base.endswith("y"):
        forms += [*with_ending(base, "er"), *with_ending(base, "est"), base[:-1] + "ily"]
        forms += [base[:-1] + "iness", base[:-1] + "inesses"]
    return forms
