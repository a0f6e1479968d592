"""What every bot does alike."""

from dataclasses import dataclass
from random import Random
from typing import Protocol

from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.quiddler.play.moves import Challenge, Discard, Draw, Move, NextRound, Source
from tercet.games.quiddler.play.view import QuiddlerView
from tercet.games.quiddler.solver import LayDown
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
class Blend:
    """Plays a share of the rounds in the stronger style, and the rest in the weaker."""

    weaker: Style
    stronger: Style
    share: float

    def source(self, view: QuiddlerView, rng: Random) -> Source:
        return self._for_this_round(view).source(view, rng)

    def turn(self, view: QuiddlerView, rng: Random) -> Discard:
        return self._for_this_round(view).turn(view, rng)

    def last_turn(self, view: QuiddlerView, rng: Random) -> Discard:
        return self._for_this_round(view).last_turn(view, rng)

    def _for_this_round(self, view: QuiddlerView) -> Style:
        # A bot remembers nothing, so it draws lots from what stays the same all through a round.
        taken_at_once = view.history[0].took if view.history else None
        turned_up = (taken_at_once,) if taken_at_once else view.pile[:1]
        lot = Random(f"{turned_up}/{view.scores}").random()
        return self.stronger if lot < self.share else self.weaker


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
