"""Deals: wholly random, or built backwards from a way to win them."""

from collections.abc import Sequence
from itertools import count

from tercet.games.engine.chance import shuffled
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler.cards import DECK, Card, Word, points, without
from tercet.games.quiddler.solitaire.state import COLUMNS, Columns
from tercet.games.quiddler.solver import words_in
from tercet.games.quiddler.words.bans import without_banned

DEPTH = 6
CARDS = COLUMNS * DEPTH

# Choosing among the dearest words keeps awkward letters in the deal, as they are in the deck.
# A deal needs a few dozen offers. If bans leave no word after this many, any cards are dealt.
_MOST_OFFERS = 1000
_WORDS_CONSIDERED = 6


def random_deal(seed: str) -> Columns:
    cards = shuffled(DECK, seed, "solitaire")
    return tuple(cards[column * DEPTH : (column + 1) * DEPTH] for column in range(COLUMNS))


def daily_deal(day: str) -> Columns:
    """Every installation must deal the same, so this must never change or use a dictionary."""
    deals = (shuffled(DECK, f"daily {day}", str(number))[: 2 * COLUMNS] for number in count())
    cards = next(deal for deal in deals if 5 <= sum(card[0] in "aeiou" for card in deal) <= 8)
    return tuple(zip(cards[::2], cards[1::2], strict=True))


def winnable_deal(
    seed: str, vocabulary: Vocabulary, banned: Sequence[str] = ()
) -> tuple[Columns, list[tuple[int, ...]]]:
    """The columns, and the columns of each word of a way to clear them."""
    columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
    way = []
    for number, word in enumerate(_words_of_a_deal(seed, vocabulary, banned)):
        # Onto the lowest columns, so that all end equally high.
        mixed = shuffled(range(COLUMNS), seed, f"columns {number}")
        lowest = sorted(mixed, key=lambda column: len(columns[column]))[: len(word)]
        chosen = shuffled(lowest, seed, f"order {number}")
        for column, card in zip(chosen, word, strict=True):
            columns[column].append(card)
        way.append(chosen)
    return tuple(map(tuple, columns)), way[::-1]


def _words_of_a_deal(seed: str, vocabulary: Vocabulary, banned: Sequence[str]) -> list[Word]:
    known, offers = without_banned(vocabulary, banned), count()
    # Every word of two cards may be banned, so then the last word needs room for three.
    last = 3 if banned else 2
    deck: Sequence[Card] = shuffled(DECK, seed, "solitaire")
    words: list[Word] = []
    while room := CARDS - sum(map(len, words)):
        offered, deck = deck[:COLUMNS], deck[COLUMNS:]
        fitting = {w for w in words_in(offered, known) if len(w) == room or len(w) <= room - last}
        if next(offers) > _MOST_OFFERS:
            fitting = {tuple(offered[:room])}
        dearest = sorted(fitting, key=lambda word: (-points(word), word))[:_WORDS_CONSIDERED]
        word = shuffled(dearest, seed, f"word {len(words)}")[0] if dearest else ()
        words += [word] if word else []
        deck = (*deck, *without(offered, word))
    return words
