"""What every bot does alike, and how the casual ones choose their words."""

from dataclasses import dataclass
from functools import cache
from itertools import chain
from random import Random
from typing import Protocol

from tercet.games.lexicon.lexicon import Dictionary, Lexicon
from tercet.games.lexicon.vocabulary import Vocabulary
from tercet.games.quiddler.cards import POINTS, Card, without
from tercet.games.quiddler.play.moves import Challenge, Discard, Draw, Move, NextRound, Source
from tercet.games.quiddler.play.view import QuiddlerView
from tercet.games.quiddler.solver import LayDown, best_lay_down, going_out
from tercet.games.quiddler.words.bans import without_banned
from tercet.games.quiddler.words.referee import Referee

# A bot that has not gone out after this many turns may discard at random, so that rounds end.
_PATIENCE_IN_TURNS = 12
_RESTLESSNESS = 0.5

_SECONDS = {"draw": (0.8, 1.2), "discard": (1.0, 2.5)}
_SECONDS_TO_READ_THE_WORDS = (1.5, 3.0)
_MOMENT = (0.3, 0.7)


class Style(Protocol):
    """How a bot plays its cards."""

    def source(self, view: QuiddlerView, rng: Random) -> Source: ...

    def turn(self, view: QuiddlerView, rng: Random) -> Discard:
        """Goes out, or only discards."""

    def last_turn(self, view: QuiddlerView, rng: Random) -> Discard: ...


@dataclass(frozen=True, slots=True)
class QuiddlerBot:
    lexicon: Lexicon
    style: Style
    catches_non_words: float = 1.0

    def __call__(self, view: QuiddlerView, rng: Random) -> Move | None:
        if view.seat is None or view.ended_early or len(view.sheet) == view.options.rounds:
            return None
        if view.phase in ("challenge", "review"):
            return None if view.ready[view.seat] else self._challenge(view, rng) or NextRound()
        if view.turn != view.seat:
            return None
        if view.phase == "draw":
            return Draw(source="deck" if _restless(view, rng) else self.style.source(view, rng))
        if view.out is not None:
            return self.style.last_turn(view, rng)
        move = self.style.turn(view, rng)
        shakes_up = not move.words and _restless(view, rng)
        return Discard(card=rng.choice(view.hand)) if shakes_up else move

    def thinking_time(self, view: QuiddlerView, move: Move, rng: Random) -> float:
        # Only the first answer is slow, because each answer restarts every bot's thinking time.
        if view.phase == "challenge" and not view.challenges and not any(view.ready):
            return rng.uniform(*_SECONDS_TO_READ_THE_WORDS)
        return rng.uniform(*_SECONDS.get(move.type, _MOMENT))

    def _challenge(self, view: QuiddlerView, rng: Random) -> Challenge | None:
        if view.phase != "challenge":
            return None
        referee = Referee(self.lexicon, view.options, view.allowed_words)
        taken = {(each.seat, each.word) for each in view.challenges}
        for seat, words in enumerate(view.laid):
            for place, word in enumerate(words or ()):
                open_to_it = seat != view.seat and (seat, place) not in taken
                if open_to_it and not referee.accepts(word) and self._notices(rng):
                    return Challenge(seat=seat, word=place)
        return None

    def _notices(self, rng: Random) -> bool:
        return rng.random() < self.catches_non_words


def turns_begun(view: QuiddlerView) -> int:
    """By this seat, in this round."""
    return sum(turn.seat == view.seat for turn in view.history)


def laying(lay_down: LayDown) -> Discard:
    assert lay_down.discard, "a turn ends with a discard"
    return Discard(card=lay_down.discard, words=lay_down.words)


def _restless(view: QuiddlerView, rng: Random) -> bool:
    stuck = view.out is None and turns_begun(view) > _PATIENCE_IN_TURNS
    return stuck and rng.random() < _RESTLESSNESS


# Plays only for the cards in hand, knows only some words, and overlooks some chances.


@dataclass(frozen=True, slots=True)
class Casual:
    lexicon: Lexicon
    max_grade: int
    max_letters: int | None = None
    slow_turns: int = 0
    """How many turns of a round it plays before it looks for a way to go out."""
    overlooks: float = 0.0
    """The chance of missing a useful discard, a way to go out, or each word of a last turn."""

    def source(self, view: QuiddlerView, rng: Random) -> Source:
        if view.discard is None or self._misses(rng):
            return "deck"
        known = self._known(view)
        held = best_lay_down(view.hand, known)
        offered = best_lay_down((*view.hand, view.discard), known, discard=True)
        fits = view.discard in chain(*offered.words) and len(offered.unused) < len(held.unused)
        return "discard" if fits and offered.score > held.score else "deck"

    def turn(self, view: QuiddlerView, rng: Random) -> Discard:
        known = self._known(view)
        out = going_out(view.hand, known)
        if out is None:
            return Discard(card=laying(best_lay_down(view.hand, known, discard=True)).card)
        if turns_begun(view) <= self.slow_turns or self._misses(rng):
            return Discard(card=self._least_wanted(view))
        return laying(out) if view.may_go_out else Discard(card=laying(out).card)

    def last_turn(self, view: QuiddlerView, rng: Random) -> Discard:
        best = best_lay_down(view.hand, self._known(view), discard=True)
        words = tuple(word for word in best.words if not self._misses(rng))
        left = without(view.hand, chain(*words))
        return Discard(card=max(left, key=POINTS.__getitem__), words=words)

    def _least_wanted(self, view: QuiddlerView) -> Card:
        """With no plan, it discards its highest card, unless it has just picked that up."""
        taken = view.history[-1].took
        return max(without(view.hand, [taken] if taken else []), key=POINTS.__getitem__)

    def _misses(self, rng: Random) -> bool:
        return rng.random() < self.overlooks

    def _known(self, view: QuiddlerView) -> Vocabulary:
        known = _known(self.lexicon, view.options.dictionary, self.max_grade, self.max_letters)
        return without_banned(known, view.options.banned_digests)


@cache
def _known(
    lexicon: Lexicon, dictionary: Dictionary, max_grade: int, max_letters: int | None
) -> Vocabulary:
    familiar = lexicon.vocabulary(dictionary, max_grade=max_grade, defined=True)
    if max_letters is None:
        return familiar
    return Vocabulary.of(word for word in familiar.words() if len(word) <= max_letters)
