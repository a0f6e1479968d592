"""Reads the definitions that Tercet writes itself. A line gives a word's leading senses:

    word [other spellings]: n. a pale, fizzy beer | v. to store beer while it matures

The parts are n., v., adj. and adv.; text without one takes no endings. In place of text, `n.3`
picks WordNet's third noun sense, `n.` its likeliest, and `>bear v.` a sense of another word.
"""

import re
from collections.abc import Container, Iterator
from pathlib import Path
from typing import NamedTuple

from tercet.games.lexicon.definitions import Part

FOLDER = Path(__file__).parent
PARTS: dict[str, Part] = {"n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb"}

_PICK = re.compile(r"(?:>(?P<word>[a-z]+) )?(?P<part>n|v|adj|adv)\.(?P<number>\d+)?")
_TEXT = re.compile(r"(?:(?P<part>n|v|adj|adv)\. )?(?P<text>[^>\s].*)")


class Text(NamedTuple):
    part: Part
    text: str


class Pick(NamedTuple):
    word: str
    part: Part
    number: int | None


def written(words: Container[str], folder: Path = FOLDER) -> dict[str, list[Text | Pick]]:
    """Where two files have a word, the earlier wins."""
    found: dict[str, list[Text | Pick]] = {}
    for pattern in ("glosses.txt", "senses/*.txt", "rare_words.txt", "new_words.txt"):
        for path in sorted(folder.glob(pattern)):
            entries = read(path)
            if unknown := [word for word in entries if word not in words]:
                raise ValueError(f"{path.name}: not in the lexicon: {' '.join(unknown)}")
            found = entries | found
    return found


def read(path: Path) -> dict[str, list[Text | Pick]]:
    entries: dict[str, list[Text | Pick]] = {}
    for spellings, rest in lines(path):
        senses = [_sense(text.strip(), spellings[0], path) for text in rest.split("|")]
        for word in spellings:
            if word in entries:
                raise ValueError(f"{path.name}: {word} is written twice")
            entries[word] = senses
    return entries


def lines(path: Path) -> Iterator[tuple[list[str], str]]:
    """The words before each line's colon, and what follows it."""
    for line in path.read_text("utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            words, _, rest = line.partition(":")
            yield words.split(), rest


def _sense(text: str, word: str, path: Path) -> Text | Pick:
    if pick := _PICK.fullmatch(text):
        number = int(pick["number"]) if pick["number"] else None
        return Pick(pick["word"] or word, PARTS[pick["part"]], number)
    if own := _TEXT.fullmatch(text):
        return Text(PARTS.get(own["part"], ""), own["text"])
    raise ValueError(f"{path.name}: cannot read the sense “{text}” of {word}")
