"""Up to three senses for each word that has any. An inflected form has those of its base."""

from collections import Counter
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from tercet.games.lexicon.definitions import Definition, Part, Sense
from tercet.games.lexicon.vocabulary import OBSCURE
from words.choice import chosen
from words.derivation import derived
from words.inflection import unusual_plurals, with_ending, with_s
from words.wordnet import Entry, fit_to_show
from words.written import FOLDER, Pick, Text, lines

# What a sense loses for each likelier one of its part of speech, so that other parts get a turn.
_SAME_PART = 1.0
# A sense this far behind the likeliest, and never seen in use, is not worth showing.
_FAR_BEHIND = 4.5
# Beside a word's written senses, one of WordNet's is shown only if it was seen in use this often.
_USES_TO_FOLLOW = 2
# The shares of a form whose base always leads, follows the form's own sense, or may be no base.
_ALWAYS, _SECOND, _BY_CHANCE = 1000.0, 0.001, 0.0


class _Base(NamedTuple):
    word: str
    part: Part
    share: float  # How many of the base's uses to credit to this form, against its own entry.


def meanings(
    wordnet: Mapping[str, list[Entry]],
    ours: Mapping[str, list[Text | Pick]],
    grades: Mapping[str, int],
    rude: Set[str],
) -> dict[str, Definition]:
    book = _Book(fit_to_show(wordnet, rude), ours, grades)
    bases = _bases(book, grades, rude)
    senses = {word: book.senses(word, bases.get(word, [])) for word in {*book.own, *bases}}
    known = {word: found for word, found in senses.items() if found}
    known |= derived(known, grades, rude)
    return {word: Definition.of(found) for word, found in known.items()}


class _Book:
    """What WordNet and Tercet's own files say of each word."""

    def __init__(
        self,
        wordnet: Mapping[str, list[Entry]],
        ours: Mapping[str, list[Text | Pick]],
        grades: Mapping[str, int],
    ) -> None:
        self._wordnet, self._ours, self._grades = wordnet, ours, grades
        # A word's senses as a base: it takes no endings from the words that it is a form of.
        self.own = {word: self._own(word) for word in sorted({*wordnet, *ours})}

    def senses(self, word: str, bases: list[_Base]) -> list[Sense]:
        found = self._senses(word, bases)
        return found[:1] + [sense for sense in found[1:] if self._worth_adding(sense)]

    def _worth_adding(self, sense: Sense) -> bool:
        """False for the wagon camp that would follow lager the beer."""
        ours = self._ours.get(sense.base, [])
        if not ours or any(self._resolved(sense.base, each) == sense for each in ours):
            return True
        found = self._wordnet.get(sense.base, [])
        return any(each.text == sense.text and each.uses >= _USES_TO_FOLLOW for each in found)

    def _senses(self, word: str, bases: list[_Base]) -> list[Sense]:
        own = self.own.get(word, [])
        bases = sorted(bases, key=self._rank, reverse=True)
        inherited = self._inherited(bases)
        if not self._innocent(word) and inherited:
            own = []
        if word in self._ours:
            leading = [self._resolved(word, sense) for sense in self._ours[word]]
            return chosen(leading, inherited[:1] + own)
        if not own or not inherited:
            return chosen([], own or inherited)
        first, second = (inherited, own) if self._outranks(bases[0], word) else (own, inherited)
        return chosen([first[0]], [second[0], *first[1:2], *second[1:], *first[2:]])

    def _own(self, word: str) -> list[Sense]:
        ours = [
            self._resolved(word, sense)
            for sense in self._ours.get(word, [])
            if isinstance(sense, Text) or sense.word not in self._others(word)
        ]
        found = self._wordnet.get(word, [])
        innocent = [entry for entry in found if entry.innocent]
        if ours and not ours[0].part:
            innocent = [entry for entry in innocent if entry.uses or len(word) > 2]
        spread = _spread(innocent if innocent or ours else found[:1])
        # A written sense rewords or overrules WordNet's likeliest, which need not follow it.
        for text in self._ours.get(word, []):
            if isinstance(text, Text):
                replaced = next((entry for entry in spread if entry.part == text.part), None)
                spread = [entry for entry in spread if entry is not replaced]
        return list(dict.fromkeys(ours + [Sense(word, each.part, each.text) for each in spread]))

    def _others(self, word: str) -> set[str]:
        """The words that this one is written as a form of, which are not its other spellings."""
        ours = self._ours[word]
        picked = {sense.word for sense in ours if isinstance(sense, Pick)}
        return {other for other in picked if self._ours.get(other) is not ours}

    def _resolved(self, word: str, sense: Text | Pick) -> Sense:
        if isinstance(sense, Text):
            return Sense(word, sense.part, sense.text)
        if sense.word in self._others(word) and sense.number is None:
            found = [each for each in self._own(sense.word) if each.part == sense.part]
        else:
            base = sense.word if sense.word in self._others(word) else word
            found = [
                Sense(base, entry.part, entry.text)
                for entry in self._wordnet.get(sense.word, [])
                if entry.part == sense.part and sense.number in (None, entry.number)
            ]
        if not found:
            raise ValueError(f"{word}: {sense.word} has no {sense.part} sense {sense.number or ''}")
        return found[0]

    def _inherited(self, bases: list[_Base]) -> list[Sense]:
        """The leading sense of each base that is as familiar as the first, then their others."""
        innocent = [base for base in bases if self._innocent(base.word)]
        parts: dict[str, set[Part]] = {}
        for base in innocent or bases:
            if self._grades[base.word] <= max(self._grades[bases[0].word], 35) or not parts:
                parts.setdefault(base.word, set()).add(base.part)
        each = [[sense for sense in self.own[word] if sense.part in parts[word]] for word in parts]
        return [senses[0] for senses in each] + [sense for senses in each for sense in senses[1:]]

    def _innocent(self, word: str) -> bool:
        return word in self._ours or any(entry.innocent for entry in self._wordnet.get(word, []))

    def _uses(self, word: str, part: Part | None = None) -> int:
        return sum(each.uses for each in self._wordnet.get(word, []) if part in (None, each.part))

    def _rank(self, base: _Base) -> tuple[bool, bool, int, int]:
        uses = self._uses(base.word, base.part)
        return base.share == _ALWAYS, base.share > 0, uses, -self._grades[base.word]

    def _outranks(self, base: _Base, form: str) -> bool:
        """True for "running" and "cats", but not for "evening", "number" or "seed"."""
        if base.share == _ALWAYS:
            return True
        if base.share <= _SECOND or self._grades[base.word] > max(self._grades[form], 35):
            return False
        return base.share * (self._uses(base.word, base.part) + 2) > self._uses(form)


def _spread(found: list[Entry]) -> list[Entry]:
    seen: Counter[Part] = Counter()
    weighed = []
    for entry in found:
        weight = entry.weight - _SAME_PART * seen[entry.part]
        if entry.uses or not seen[entry.part] or weight > found[0].weight - _FAR_BEHIND:
            weighed.append((weight, entry))
        seen[entry.part] += 1
    return [entry for _, entry in sorted(weighed, key=lambda pair: -pair[0])]


def _bases(book: _Book, grades: Mapping[str, int], rude: Set[str]) -> dict[str, list[_Base]]:
    irregular = {(base, part): forms for base, part, forms in _irregular()}
    bases: dict[str, list[_Base]] = {}
    for word, senses in book.own.items():
        for part in dict.fromkeys(sense.part for sense in senses):
            for form, share in [*irregular.get((word, part), []), *_forms(word, part, grades)]:
                if form not in grades or (word in rude and form not in rude):
                    continue
                # "Boss" is no plural of "bos", nor "offer" more "off".
                doubtful = share == _BY_CHANCE or grades[word] > max(grades[form] + 15, 35)
                if share == _ALWAYS or not (doubtful and book.own.get(form)):
                    bases.setdefault(form, []).append(_Base(word, part, share))
    return bases


def _irregular() -> Iterator[tuple[str, str, list[tuple[str, float]]]]:
    for (base,), rest in lines(FOLDER / "irregular.txt"):
        part, *forms = rest.split()
        yield (
            base,
            part,
            [(form.strip("()"), _SECOND if "(" in form else _ALWAYS) for form in forms],
        )


def _forms(base: str, part: Part, grades: Mapping[str, int]) -> Iterator[tuple[str, float]]:
    if part in ("noun", "verb"):
        yield from ((form, 1) for form in with_s(base))
    if part == "noun":
        yield from ((form, _BY_CHANCE) for form in unusual_plurals(base))
    if part == "verb":
        yield from ((form, 0.3) for form in with_ending(base, "ing"))
        chance = len(base) <= 3 and base.endswith(("ee", "be"))
        yield from ((form, _BY_CHANCE if chance else 0.6) for form in with_ending(base, "ed"))
    if part == "adjective":
        most = with_ending(base, "est")
        share = _SECOND if any(grades.get(form, OBSCURE) <= 50 for form in most) else _BY_CHANCE
        yield from ((form, share) for form in with_ending(base, "er") + most)
