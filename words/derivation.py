"""Senses for words that no source defines, but that plainly come from a word that one does."""

from collections.abc import Callable, Iterator, Mapping, Set
from typing import NamedTuple

from tercet.games.lexicon.definitions import Part, Sense
from tercet.games.lexicon.vocabulary import OBSCURE
from words.inflection import with_ending, with_s

# Short or rare bases meet other words by chance: "reeve" is not to "eve" again.
_SHORTEST_BASE = 4
_RAREST_BASE = 50
_RAREST_BORROWER = 55


class _Rule(NamedTuple):
    base: Part
    part: Part
    spellings: Callable[[str], list[str]]
    text: str


def _suffix(suffix: str) -> Callable[[str], list[str]]:
    return lambda base: [base + suffix, *[base[:-1] + "i" + suffix] * base.endswith("y")]


def _prefix(prefix: str) -> Callable[[str], list[str]]:
    return lambda base: [prefix + base]


def _adverbs(base: str) -> list[str]:
    if base.endswith("le"):
        return [base[:-1] + "y"]
    return [base + "ally"] if base.endswith("ic") else _suffix("ly")(base)


_RULES = (
    _Rule("adjective", "adverb", _adverbs, "in a way that is {}"),
    _Rule("adjective", "noun", _suffix("ness"), "the quality of being {}"),
    _Rule("adjective", "adjective", _prefix("un"), "not {}"),
    _Rule("adjective", "adjective", _prefix("non"), "not {}"),
    _Rule("adjective", "adjective", _prefix("over"), "too {}"),
    _Rule("noun", "adjective", _suffix("less"), "having no {}"),
    _Rule("noun", "adjective", _suffix("like"), "resembling the {}"),
    _Rule("verb", "verb", _prefix("re"), "to {} again"),
    _Rule("verb", "verb", _prefix("mis"), "to {} wrongly"),
    _Rule("verb", "noun", lambda base: with_ending(base, "er"), "a person or thing that {does}"),
    _Rule("verb", "adjective", lambda base: with_ending(base, "able"), "possible to {}"),
)


def derived(
    known: Mapping[str, list[Sense]], grades: Mapping[str, int], rude: Set[str]
) -> dict[str, list[Sense]]:
    """Where two bases would do, the more familiar is taken."""
    bases = [
        word
        for word, senses in known.items()
        if senses[0].base == word and len(word) >= _SHORTEST_BASE and word not in rude
        if grades[word] <= _RAREST_BASE
    ]
    bases.sort(key=lambda word: (grades[word], word))
    found: dict[str, list[Sense]] = {}
    for forms in (_by_rule, _borrowed):
        for base in bases:
            for word, senses in forms(known[base][0], grades):
                if word in grades and word not in known and word not in rude:
                    found.setdefault(word, senses)
    return {word: senses for word, senses in found.items() if _stands(word, senses, known)}


def _stands(word: str, senses: list[Sense], known: Mapping[str, list[Sense]]) -> bool:
    """A derivation that has a meaning of its own does not lend the rule's to its forms."""
    return len(senses) == 1 or senses[0].base not in known


def _by_rule(lead: Sense, grades: Mapping[str, int]) -> Iterator[tuple[str, list[Sense]]]:
    does = next((form for form in with_s(lead.base) if form in grades), lead.base + "s")
    for rule in _RULES:
        if rule.base == lead.part:
            for word in rule.spellings(lead.base):
                if word in grades:
                    senses = [Sense(word, rule.part, rule.text.format(lead.base, does=does)), lead]
                    yield from ((form, senses) for form in (word, *_inflections(word, rule.part)))


def _borrowed(lead: Sense, grades: Mapping[str, int]) -> Iterator[tuple[str, list[Sense]]]:
    """Nouns serve as verbs (pancaked), and adjectives as nouns (visuals)."""
    used_as: dict[Part, Part] = {"noun": "verb", "adjective": "noun"}
    for form in _inflections(lead.base, used_as.get(lead.part, "")):
        if grades.get(form, OBSCURE) <= _RAREST_BORROWER:
            yield form, [lead]


def _inflections(word: str, part: Part) -> list[str]:
    if part == "verb":
        return [*with_s(word), *with_ending(word, "ed"), *with_ending(word, "ing")]
    return with_s(word) if part == "noun" else []
