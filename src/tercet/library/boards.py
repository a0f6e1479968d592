"""SET's cards and boards."""

import warnings
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import BinaryIO, Self

from tercet.games.engine.chance import shuffled
from tercet.games.engine.offers.tools import MOST_BYTES
from tercet.games.setgame.cards import DECK, parse_board, spoken_name, words_for
from tercet.games.setgame.modes import CLASSIC
from tercet.games.setgame.solver import sets_among, third
from tercet.games.setgame.tools import solve_photo
from tercet.library import drawing


class Card(str):
    """One of the 81 cards, from a code or words. It is its code, so it goes wherever one does."""

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        cards = [text] if text in DECK else parse_board(text)
        if len(cards) != 1:
            raise ValueError(f"“{text}” is {len(cards)} cards, not one.")
        return super().__new__(cls, cards[0])

    @property
    def number(self) -> int:
        return int(self[0])

    @property
    def colour(self) -> str:
        """red, green or purple"""
        return words_for(self)[1]

    @property
    def shading(self) -> str:
        """solid, striped or outlined"""
        return words_for(self)[2]

    @property
    def shape(self) -> str:
        """oval, diamond or squiggle"""
        return words_for(self)[3]

    @property
    def name(self) -> str:
        return spoken_name(self)

    def third(self, other: str) -> "Card":
        """The one card that makes a set with this and the other."""
        if Card(other) == self:
            raise ValueError(f"A set needs different cards, and both of these are {self}.")
        return Card(third(self, Card(other)))

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def _repr_svg_(self) -> str:
        return drawing.set_cards([self])


class Board(tuple[Card, ...]):
    """Different cards, in order. From text, or from cards such as a view's, whose gaps drop out."""

    __slots__ = ()

    def __new__(cls, cards: str | Iterable[str | None] = ()) -> Self:
        text = cards if isinstance(cards, str) else ",".join(Card(c) for c in cards if c)
        return super().__new__(cls, map(Card, parse_board(text)))

    @classmethod
    def deal(cls, seed: str, size: int = 12) -> Self:
        """From a shuffled deck. The same seed always gives the same cards."""
        if not 0 <= size <= len(DECK):
            raise ValueError(f"The deck has {len(DECK)} cards, so it cannot deal {size}.")
        return cls(shuffled(DECK, seed, "deal 1")[:size])

    @classmethod
    def from_photo(cls, photo: str | PathLike[str] | bytes | BinaryIO) -> Self:
        """The cards in a JPEG, PNG, WebP or HEIC, in reading order. It warns of any doubt."""
        if isinstance(photo, str | PathLike):
            with Path(photo).open("rb") as file:
                found = solve_photo(file.read(MOST_BYTES + 1))
        else:
            found = solve_photo(photo if isinstance(photo, bytes) else photo.read(MOST_BYTES + 1))
        if found.doubtful:
            warnings.warn(f"These may be misread: {' '.join(found.doubtful)}.", stacklevel=2)
        if found.unread:
            warnings.warn(f"Cards that seem to be unread: {len(found.unread)}.", stacklevel=2)
        return cls(found.cards)

    def sets(self) -> list["Board"]:
        return [Board(group) for group in sets_among(self)]

    def __str__(self) -> str:
        return " ".join(self)

    def __repr__(self) -> str:
        return f"Board('{self}')"

    def _repr_svg_(self) -> str:
        return drawing.set_cards(self)


def is_set(cards: str | Iterable[str]) -> bool:
    """Whether these are three cards on which each feature is all alike or all different."""
    board = Board(cards)
    return len(board) == CLASSIC.pattern.size and not CLASSIC.broken_features(board)
