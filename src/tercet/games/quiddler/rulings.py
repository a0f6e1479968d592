"""Why a word counts or does not. The table, the tools and the command line all say this."""

import re
from typing import Literal, NamedTuple

from tercet.games.lexicon.index import OBSCURE, is_plain
from tercet.games.lexicon.lexicon import Dictionary, Lexicon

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


class Ruling(NamedTuple):
    reason: Why
    explanation: str


def ruling(text: str, verdict: Verdict, lexicon: Lexicon, dictionary: Dictionary) -> Ruling:
    """It names no other word and gives no meaning, so it is no hint."""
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
        return Ruling("looks_like_a_name", why)
    if dictionary == "host" and lexicon.host_list:
        return Ruling("word", "It is on the host’s list.")
    return Ruling("word", "It is in the dictionary.")


def _refused(text: str, lexicon: Lexicon, dictionary: Dictionary) -> Ruling:
    if dictionary == "everyday" and lexicon.has(text):
        return Ruling("full_only", "It is not in the everyday dictionary, but is in the full one.")
    if not lexicon.has(text) and (written := lexicon.written_as(text)):
        if written.kind == "name":
            return Ruling("name", f"It is a name ({written.spelling}), and names do not count.")
        why = f"It is an abbreviation ({written.spelling}), and abbreviations do not count."
        return Ruling("abbreviation", why)
    if dictionary == "host" and lexicon.host_list:
        ours = ", though the full dictionary has it" if lexicon.has(text) else ""
        return Ruling("not_on_list", f"It is not on the host’s list{ours}.")
    return Ruling("unknown", "It is not in the dictionary.")


def _not_on_cards(text: str) -> Ruling:
    if re.fullmatch(r"([a-z]{1,2}\.)+[a-z]", text):
        return Ruling("abbreviation", "It is an abbreviation, and abbreviations do not count.")
    if re.search("[-'`\u2010-\u2015\u2018\u2019\u02bc]", text):
        why = "Words with a hyphen or an apostrophe do not count."
        return Ruling("hyphen_or_apostrophe", why)
    return Ruling("not_letters", "A word has only the letters A to Z, with no spaces.")
