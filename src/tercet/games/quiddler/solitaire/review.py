"""A finished solitaire, move by move, and the best score that its layout allowed."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, product
from typing import Literal, NamedTuple

from pydantic import Field

from tercet.games.engine.model import Model
from tercet.games.lexicon.arrays import np
from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.lexicon.vocabulary import Vocabulary, letter_key
from tercet.games.quiddler.cards import FEWEST_CARDS_IN_A_WORD, Word, points
from tercet.games.quiddler.play.hints import a_good_word
from tercet.games.quiddler.search import cards_of, spellings_with
from tercet.games.quiddler.solitaire.state import (
    Columns,
    Event,
    Shifted,
    Spelled,
    State,
    Undone,
    apply,
)
from tercet.games.quiddler.words.offered import every_word

# The best possible score of a layout whose cards stay in their columns, by exhaustive search. Some
# cards of the layout are a number with one bit for each. A position is the cards that have gone,
# which alone decide the score, so the best score is that of the dearest position in reach.


class Best(Model):
    score: int
    words: tuple[Word, ...]
    way: tuple[tuple[int, ...], ...] = Field((), description="The columns of each word.")


class _Spelling(NamedTuple):
    word: Word
    strangeness: int


class _Route(NamedTuple):
    strangeness: int
    moves: tuple[int, ...]


def best_possible(columns: Columns, vocabulary: Vocabulary) -> Best:
    """A way to the best score, in familiar words if possible. It visits up to 3⁸ positions."""
    cards = [card for column in columns for card in reversed(column)]
    ends = accumulate(map(len, columns))
    bits = [
        [1 << place for place in range(end - len(column), end)]
        for column, end in zip(columns, ends, strict=True)
    ]
    spellings = _spellings(cards, bits, vocabulary)
    routes = _routes(bits, spellings)
    goal = max(routes, key=lambda gone: (points(cards_of(gone, cards)), -routes[gone].strangeness))
    moves = routes[goal].moves
    words = tuple(spellings[move].word for move in moves)
    return Best(
        score=2 * points(chain(*words)) - points(cards),
        words=words,
        way=tuple(_columns_of(move, spellings[move].word, cards, bits) for move in moves),
    )


def _spellings(
    cards: list[str], bits: list[list[int]], vocabulary: Vocabulary
) -> dict[int, _Spelling]:
    """The most familiar word for each choice of at most one card from each column."""
    choices = [sum(each) for each in product(*([0, *column] for column in bits))]
    choices = [choice for choice in choices if choice.bit_count() >= FEWEST_CARDS_IN_A_WORD]
    card_keys = {card: int(letter_key(card)) for card in cards}
    keys = [sum(card_keys[card] for card in cards_of(each, cards)) % 2**64 for each in choices]
    asked, texts, rarities = vocabulary.matching(np.array(keys, np.uint64))
    found: dict[int, _Spelling] = {}
    for index, text, rarity in zip(asked.tolist(), texts.tolist(), rarities.tolist(), strict=True):
        choice = choices[index]
        if choice not in found and (ways := spellings_with(text.decode(), cards_of(choice, cards))):
            # Cubed, so that several familiar words cost less than one rare word.
            found[choice] = _Spelling(ways[0], rarity**3)
    return found


def _routes(bits: list[list[int]], spellings: dict[int, _Spelling]) -> dict[int, _Route]:
    """Every position in reach. Each is visited after all those that can lead to it."""
    routes = {0: _Route(0, ())}
    for depths in product(*(range(len(column) + 1) for column in bits)):
        cut = list(zip(bits, depths, strict=True))
        gone = sum(sum(column[:depth]) for column, depth in cut)
        if (route := routes.get(gone)) is None:
            continue
        tops = sum(column[depth] for column, depth in cut if depth < len(column))
        for move in spellings.keys() & _subsets(tops):
            strangeness = route.strangeness + spellings[move].strangeness
            known = routes.get(gone | move)
            if known is None or strangeness < known.strangeness:
                routes[gone | move] = _Route(strangeness, (*route.moves, move))
    return routes


def _subsets(cards: int) -> Iterator[int]:
    subset = cards
    while subset:
        yield subset
        subset = (subset - 1) & cards


def _columns_of(move: int, word: Word, cards: list[str], bits: list[list[int]]) -> tuple[int, ...]:
    columns = [index for index, column in enumerate(bits) if move & sum(column)]
    unplaced = list(zip(cards_of(move, cards), columns, strict=True))
    way = []
    for card in word:
        place = [each for each, _ in unplaced].index(card)
        way.append(unplaced.pop(place)[1])
    return tuple(way)


class SolitaireStep(Model):
    columns: Columns = Field(description="Before the move, each with its top card last.")
    move: Literal["spelled", "shifted", "undone", "finished"]
    used: tuple[int, ...] = Field(description="A word's columns, or a shift's source and target.")
    word: Word
    dearest: Word = Field(description="The dearest word to be had, a familiar one if there is one.")
    score: int = Field(description="After the move.")


class SolitaireReview(Model):
    steps: tuple[SolitaireStep, ...] = Field(description="The last is the final position.")
    best: Best | None = Field(description="The best possible score of a daily puzzle.")


def review(events: Sequence[Event], lexicon: Lexicon) -> SolitaireReview:
    state = apply(None, events[0])
    options, deal = state.options, state.position.columns
    steps = []
    for event in events[1:]:
        before, state = state, apply(state, event)
        if isinstance(event, Spelled | Shifted | Undone):
            steps.append(_step(before, event, state, lexicon))
    steps.append(_step(state, None, state, lexicon))
    words = every_word(lexicon, options, options.allowed_words)
    best = best_possible(deal, words) if options.daily else None
    return SolitaireReview(steps=tuple(steps), best=best)


def _step(
    before: State, move: Spelled | Shifted | Undone | None, after: State, lexicon: Lexicon
) -> SolitaireStep:
    tops = before.position.tops
    used = move.columns if isinstance(move, Spelled) else ()
    return SolitaireStep(
        columns=before.position.columns,
        move=move.type if move else "finished",
        used=(move.source, move.target) if isinstance(move, Shifted) else used,
        word=before.position.spelling(used),
        dearest=a_good_word(tops, lexicon, before.options) if tops else (),
        score=after.position.score,
    )
