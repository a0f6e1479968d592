"""Cards and their features, and the ways in which people write them.

A card is its code: `2pho` is two purple shaded ovals.
"""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import product
from sys import intern

from tercet.games.engine.errors import Invalid

Card = str
Group = tuple[Card, ...]
Kind = tuple[str, ...]
"""The names of the features in which a set's cards differ."""


@dataclass(frozen=True, slots=True)
class Feature:
    name: str
    letters: str

    def only(self, letters: str) -> "Feature":
        return replace(self, letters=letters)


NUMBER = Feature("number", "123")
COLOUR = Feature("colour", "rgp")
SHADING = Feature("shading", "fhe")
SHAPE = Feature("shape", "ods")

FEATURES = (NUMBER, COLOUR, SHADING, SHAPE)

# For the other modes: a fifth feature, or a fourth value of each.
BORDER = Feature("border", "nlt")
OF_FOUR = tuple(each.only(each.letters + more) for each, more in zip(FEATURES, "4ytt", strict=True))

FACE_DOWN = "?"


@cache
def deck_of(features: tuple[Feature, ...]) -> tuple[Card, ...]:
    return tuple(intern("".join(code)) for code in product(*(each.letters for each in features)))


DECK = deck_of(FEATURES)


_ALL_DECKS = frozenset(deck_of(OF_FOUR) + deck_of((*FEATURES, BORDER)))


def parse_card(text: str, deck: Container[Card] = DECK) -> Card:
    card = text.strip().lower()
    if card not in deck:
        parts = ", ".join(f"{feature.name} ({' '.join(feature.letters)})" for feature in FEATURES)
        raise Invalid(
            f"“{text}” is not a card. A code such as 2pho gives {parts}.",
            code="not_a_card",
            text=text,
        )
    return card


def parse_card_of_any_mode(text: str) -> Card:
    return parse_card(text, _ALL_DECKS)


@lru_cache(maxsize=8192)
def kind_of(group: Group) -> Kind:
    features = zip((*FEATURES, BORDER), zip(*group, strict=True), strict=False)
    return tuple(feature.name for feature, values in features if len(set(values)) > 1)


def differences(group: Group) -> int:
    return len(kind_of(group))


# For each feature and each of its values, the words for it. We write the first.
_WORDS = (
    {"1": "one 1 a an single", "2": "two 2 double", "3": "three 3 triple"},
    {"r": "red", "g": "green", "p": "purple violet blue"},
    {
        "f": "solid filled full",
        "h": "striped stripe stripy stripey shaded hatched lined",
        "e": "outlined outline open empty hollow clear blank unfilled",
    },
    {
        "o": "oval pill capsule ellipse",
        "d": "diamond rhombus rhombuses",
        "s": "squiggle squiggly squigglies wave peanut bean worm",
    },
)
_MEANINGS = {
    spelling: (feature, letter)
    for feature, values in enumerate(_WORDS)
    for letter, words in values.items()
    for word in words.split()
    for spelling in ((word,) if feature == 0 else (word, f"{word}s"))
}
_BETWEEN_CARDS = re.compile(r"[,;/|\t]")
_WORD = re.compile(r"""[^\s,;/|"'“”\[\]().\-]+""")
_LIKE_A_CODE = re.compile(r"\d[a-z]{1,4}")
_QUOTED = 40


def words_for(card: Card) -> list[str]:
    return [values[letter].split()[0] for values, letter in zip(_WORDS, card, strict=True)]


def spoken_name(card: Card) -> str:
    return " ".join(words_for(card)) + "s" * (card[0] != "1")


def parse_board(text: str) -> list[Card]:
    lines = text.splitlines()
    return read_lines((f"Line {n}: " * (len(lines) > 1), line) for n, line in enumerate(lines, 1))


def read_lines(lines: Iterable[tuple[str, str]]) -> list[Card]:
    """Each line comes with a prefix, such as its number, for error messages."""
    board: list[Card] = []
    for place, line in lines:
        try:
            for card in _cards_on(line):
                if card in board:
                    raise ValueError(
                        f"{card} ({spoken_name(card)}) is repeated, and the deck has only one."
                    )
                board.append(card)
        except ValueError as error:
            raise ValueError(f"{place}{error}") from None
    return board


def is_title(line: str) -> bool:
    """Whether no part of it looks like a card. A number alone, as in "Game 2", does not."""
    words = _WORD.findall(line.lower())
    return not any(_LIKE_A_CODE.fullmatch(w) or _MEANINGS.get(w, (0,))[0] for w in words)


def _cards_on(line: str) -> Iterator[Card]:
    cells = [_WORD.findall(cell) for cell in _BETWEEN_CARDS.split(line.lower())]
    a_column_for_each_feature = all(len(cell) <= 1 for cell in cells)
    for cell in [_WORD.findall(line.lower())] if a_column_for_each_feature else cells:
        yield from _cards_in([word for word in cell if word != "and"])


def _cards_in(words: Sequence[str]) -> Iterator[Card]:
    said: dict[int, str] = {}
    for word in words:
        if word not in _MEANINGS:
            if not _LIKE_A_CODE.fullmatch(word):
                raise ValueError(
                    f"“{word[:_QUOTED]}” is not a card, nor a number, colour, shading or shape. "
                    "Write a code such as 2pho, or words such as “two purple striped ovals”."
                )
            if said and word in DECK:
                break
            yield parse_card(word)
            continue
        feature, _ = _MEANINGS[word]
        if feature in said:
            raise ValueError(
                f"“{' '.join(said.values())} {word}” is ambiguous: it has a second "
                f"{FEATURES[feature].name}, and {_lacks(said)}."
            )
        said[feature] = word
        if len(said) == len(FEATURES):
            yield "".join(_MEANINGS[said[each]][1] for each in sorted(said))
            said = {}
    if said:
        raise ValueError(f"“{' '.join(said.values())}” is ambiguous: it has {_lacks(said)}.")


def _lacks(said: dict[int, str]) -> str:
    def choices(feature: int) -> str:
        return ", ".join(words.split()[0] for words in _WORDS[feature].values())

    missing = (index for index in range(len(FEATURES)) if index not in said)
    return " and ".join(f"no {FEATURES[index].name} ({choices(index)})" for index in missing)
