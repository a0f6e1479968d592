"""Hands as people type them: `qu i e t`, `QU,I,E,T`, `c-a-t`, or `cat` if that is unambiguous."""

import re
from collections.abc import Iterable

from tercet.games.engine.errors import Invalid
from tercet.games.lexicon.vocabulary import is_plain
from tercet.games.quiddler.cards import POINTS, Card, parse_card
from tercet.games.quiddler.search import spellings
from tercet.games.quiddler.solver import MOST_CARDS

# Quotes and brackets too, so that a row from a spreadsheet or a JSON list reads as it looks.
_BETWEEN_CARDS = re.compile(r"""[\s,;:/|.·+&_"“”()\[\]\-\u2010-\u2015\u2018\u2019\u2212]+""")


class AmbiguousHand(Invalid):
    """Its letters could be a double card, or two single ones."""


def parse_hand(text: str) -> list[Card]:
    runs = [run.strip("'") for run in _BETWEEN_CARDS.split(text)]
    hand = [card for run in runs if run for card in _cards_in(run)]
    if not hand:
        raise Invalid("There are no cards in this hand.", code="hand_empty")
    if len(hand) > MOST_CARDS:
        raise Invalid(
            f"A hand has at most {MOST_CARDS} cards, and this one has {len(hand)}.",
            code="hand_too_large",
            count=MOST_CARDS,
        )
    return hand


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(cards)


def _cards_in(run: str) -> tuple[Card, ...]:
    if run.lower() in POINTS or not is_plain(run):
        return (parse_card(run),)
    if len(run) > 2 * MOST_CARDS:
        raise Invalid(
            f"A hand has at most {MOST_CARDS} cards, and “{run}” needs more.",
            code="hand_too_large",
            count=MOST_CARDS,
        )
    first, *others = spellings(run.lower())
    if others:
        raise AmbiguousHand(
            f"“{run}” is ambiguous: it could be “{format_cards(first)}” or "
            f"“{format_cards(others[-1])}”. Put spaces between the cards.",
            code="ambiguous_hand",
            text=run,
        )
    return first
