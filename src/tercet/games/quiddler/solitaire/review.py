"""A finished solitaire, move by move, with every card face up."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from tercet.games.engine.model import Model
from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.quiddler.cards import Word
from tercet.games.quiddler.hints import a_good_word
from tercet.games.quiddler.offered import every_word
from tercet.games.quiddler.solitaire.best import Best, best_possible
from tercet.games.quiddler.solitaire.state import (
    Columns,
    Event,
    Shifted,
    Spelled,
    State,
    Undone,
    apply,
)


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
