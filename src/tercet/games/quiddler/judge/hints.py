"""Hints in steps: whether you can go out, then a word, then the whole play."""

from tercet.games.engine.errors import IllegalMove
from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.quiddler.judge.choices import Judge, Play
from tercet.games.quiddler.play.hints import Hint, widening
from tercet.games.quiddler.play.view import QuiddlerView

STEPS = 3


def next_hint(view: QuiddlerView, lexicon: Lexicon) -> Hint:
    """In the most familiar words that use the whole hand or, failing that, spell anything."""
    step = view.hint.step + 1 if view.hint else 1
    if step > STEPS:
        raise IllegalMove("That is the whole hint.", code="hint_complete")
    judges = [Judge(view, known) for known in widening(lexicon, view.options)]
    going_out = next((judge for judge in judges if judge.way_out), None)
    spelling = (judge for judge in judges if judge.best_words().cards.words)
    judge = going_out or next(spelling, judges[0])
    # The first step is the commonest, and needs no look ahead.
    play = _advice(judge) if step > 1 else None
    return Hint(
        step=step,
        can_go_out=going_out is not None,
        words=play.cards.words[: None if step == STEPS else 1] if play else (),
        discard=play.discard if play and step == STEPS else None,
        waits=going_out is not None and play is not None and not play.laid,
    )


def _advice(judge: Judge) -> Play:
    """Someone who is told that they can go out is shown how, unless that is a mistake."""
    way_out = judge.way_out if judge.view.out is None else None
    if way_out and not judge.play_loss(way_out).is_mistake:
        return way_out
    return judge.best_play()
