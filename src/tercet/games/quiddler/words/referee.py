"""What counts as a word at one table, and why. The tools and the command line say the same."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Literal, NamedTuple

from pydantic import Field

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Model
from tercet.games.lexicon.definitions import Part
from tercet.games.lexicon.lexicon import Dictionary, Lexicon
from tercet.games.lexicon.rudeness import is_rude
from tercet.games.lexicon.spelling import bare, near
from tercet.games.lexicon.vocabulary import OBSCURE, is_plain
from tercet.games.quiddler.cards import FEWEST_CARDS_IN_A_WORD, Word, letters
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.words.bans import digest

Verdict = Literal["word", "not_a_word", "one_card", "rude", "banned"]
Why = Literal[
    "word",
    "allowed",
    "looks_like_a_name",
    "one_card",
    "name",
    "abbreviation",
    "hyphen_or_apostrophe",
    "not_letters",
    "full_only",
    "not_on_list",
    "misspelling",
    "unknown",
    "rude",
    "banned",
]

_LESS_KNOWN = 55


class Grounds(Model):
    """What the explanation of a ruling says, beside its reason."""

    spelling: str | None = Field(default=None, description="As a name or an abbreviation.")
    rare: bool = False
    on_host_list: bool = False
    in_full_dictionary: bool = False


class Ruling(NamedTuple):
    reason: Why
    explanation: str
    grounds: Grounds | None = None


def ruling(text: str, verdict: Verdict, lexicon: Lexicon, dictionary: Dictionary) -> Ruling:
    """The reason for a verdict. It names no other word and no meaning, so it is not a hint."""
    if verdict == "rude":
        return Ruling("rude", "It is not allowed at a family table.")
    if verdict == "banned":
        return Ruling("banned", "It is banned at this table.")
    if verdict == "one_card" or (len(text) == 1 and is_plain(text)):
        return Ruling("one_card", "It is one card, and a word needs at least two cards.")
    if verdict == "word":
        return _accepted(text, lexicon, dictionary)
    return _refused(text, lexicon, dictionary) if is_plain(text) else _not_on_cards(text)


def _accepted(text: str, lexicon: Lexicon, dictionary: Dictionary) -> Ruling:
    if not lexicon.has(text, dictionary):
        return Ruling("allowed", "The dictionary lacks it, but the players have allowed it.")
    # Nobody is surprised that "bill" or "china" counts.
    written, grade = lexicon.written_as(text), lexicon.grade(text)
    if written and written.kind == "name" and grade and grade >= _LESS_KNOWN:
        kind = "a rare" if grade == OBSCURE else "a"
        why = f"It is {kind} lower-case word, as well as the name {written.spelling}."
        grounds = Grounds(spelling=written.spelling, rare=grade == OBSCURE)
        return Ruling("looks_like_a_name", why, grounds)
    if dictionary == "host" and lexicon.host_list:
        return Ruling("word", "It is on the host’s list.", Grounds(on_host_list=True))
    return Ruling("word", "It is in the dictionary.")


def _refused(text: str, lexicon: Lexicon, dictionary: Dictionary) -> Ruling:
    if dictionary == "everyday" and lexicon.has(text):
        return Ruling("full_only", "It is not in the everyday dictionary, but is in the full one.")
    if not lexicon.has(text) and (written := lexicon.written_as(text)):
        grounds = Grounds(spelling=written.spelling)
        if written.kind == "name":
            why = f"It is a name ({written.spelling}), and names do not count."
            return Ruling("name", why, grounds)
        why = f"It is an abbreviation ({written.spelling}), and abbreviations do not count."
        return Ruling("abbreviation", why, grounds)
    if dictionary == "host" and lexicon.host_list:
        ours = ", though the full dictionary has it" if lexicon.has(text) else ""
        grounds = Grounds(in_full_dictionary=lexicon.has(text))
        return Ruling("not_on_list", f"It is not on the host’s list{ours}.", grounds)
    return Ruling("unknown", "It is not in the dictionary.")


def _not_on_cards(text: str) -> Ruling:
    if re.fullmatch(r"([a-z]{1,2}\.)+[a-z]", text):
        return Ruling("abbreviation", "It is an abbreviation, and abbreviations do not count.")
    if re.search("[-'`\u2010-\u2015\u2018\u2019\u02bc]", text):
        why = "Words with a hyphen or an apostrophe do not count."
        return Ruling("hyphen_or_apostrophe", why)
    return Ruling("not_letters", "A word has only the letters A to Z, with no spaces.")


_MOST_SUGGESTIONS = 3
_MAY_BE_SLIPS = ("unknown", "not_on_list", "not_letters", "hyphen_or_apostrophe")


class WordSense(Model):
    base: str
    part: Part
    text: str


class Entry(Model):
    """What the table's dictionary says of a word."""

    word: str
    verdict: Verdict
    reason: Why
    explanation: str
    grounds: Grounds | None
    suggestions: tuple[str, ...] = Field(description="Words that may have been meant.")
    base: str | None
    definition: str | None
    senses: tuple[WordSense, ...] = Field(description="Up to three, the everyday one first.")
    two_letter_words: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Referee:
    lexicon: Lexicon
    options: QuiddlerOptions
    allowed_words: tuple[str, ...]

    def verdict(self, word: Word) -> Verdict:
        return "one_card" if len(word) < FEWEST_CARDS_IN_A_WORD else self._on(letters(word))

    def accepts(self, word: Word) -> bool:
        return self.verdict(word) == "word"

    def lets_lay(self, word: Word) -> bool:
        return self.verdict(word) in ("word", self._tolerated)

    def mark(self, word: Word) -> Verdict | None:
        """The verdict shown on a draft. With challenges, only `rude` and `banned` are shown."""
        verdict = self.verdict(word)
        return None if self.options.challenges and verdict not in ("rude", "banned") else verdict

    def check(self, word: Word, *, tolerate: Verdict = "word") -> None:
        if (verdict := self.verdict(word)) not in ("word", tolerate):
            raise _refusal(verdict, letters(word), self.explain(letters(word), verdict))

    def check_laid(self, words: Iterable[Word]) -> None:
        for word in words:
            self.check(word, tolerate=self._tolerated)

    def explain(self, text: str, verdict: Verdict) -> Ruling:
        return ruling(text, verdict, self.lexicon, self.options.dictionary)

    def entry(self, typed: str, *, suggest: bool = True) -> Entry:
        text = bare(typed)
        verdict = self._on(text)
        reason, explanation, grounds = self.explain(text, verdict)
        meant = self._meant_by(text) if suggest and reason in _MAY_BE_SLIPS else ()
        known = self.lexicon.define(text) if verdict in ("word", "not_a_word") else None
        found = known if verdict == "word" else None
        short = self.lexicon.two_letter_words(self.options.dictionary)
        short_and_polite = (word for word in short if not self.lexicon.is_rude(word))
        return Entry(
            word=text,
            verdict=verdict,
            reason="misspelling" if meant and reason == "unknown" else reason,
            explanation=explanation,
            grounds=grounds,
            suggestions=meant,
            senses=tuple(WordSense(**asdict(sense)) for sense in known.senses) if known else (),
            base=found.base if found else None,
            definition=found.text if found else None,
            two_letter_words=tuple(word for word in short_and_polite if not self._bans(word)),
        )

    @property
    def _tolerated(self) -> Verdict:
        return "not_a_word" if self.options.challenges else "word"

    def _on(self, text: str) -> Verdict:
        if self.options.family and is_rude(text, self.lexicon):
            return "rude"
        if self._bans(text):
            return "banned"
        allowed = text in self.allowed_words or text in self.options.house_words
        known = allowed or self.lexicon.has(text, self.options.dictionary)
        return "word" if known else "not_a_word"

    def _meant_by(self, text: str) -> tuple[str, ...]:
        if self.lexicon.has(text):
            return ()
        polite = near(text, self.lexicon.vocabulary(self.options.dictionary))
        return tuple(word for word in polite if not self._bans(word))[:_MOST_SUGGESTIONS]

    def _bans(self, text: str) -> bool:
        return bool(self.options.banned_digests) and digest(text) in self.options.banned_digests


def _refusal(verdict: Verdict, text: str, why: Ruling) -> IllegalMove:
    reason, said, grounds = why
    if verdict == "one_card":
        detail = f"“{text}” is no word here: a word needs at least two cards."
        return IllegalMove(detail, code="one_card", word=text, reason=reason, explanation=said)
    if verdict == "rude":
        detail = f"“{text}” is not allowed at a family table."
        return IllegalMove(detail, code="rude", word=text, reason=reason, explanation=said)
    if verdict == "banned":
        detail = f"“{text}” is banned at this table."
        return IllegalMove(detail, code="banned_word", word=text, reason=reason, explanation=said)
    more = "" if reason == "unknown" else f" {said}"
    detail = f"“{text}” is not in this table's dictionary.{more}"
    facts = grounds and grounds.model_dump()
    return IllegalMove(
        detail, code="not_a_word", word=text, reason=reason, explanation=said, grounds=facts
    )
