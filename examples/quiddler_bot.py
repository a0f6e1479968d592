"""Draws blind, and goes out as soon as it can. Run it with a table's link."""

import sys
from random import Random

from tercet import Hand, QuiddlerView
from tercet.client import join


def bot(view: QuiddlerView, rng: Random) -> dict[str, object] | None:
    assert view.seat is not None
    if view.phase in ("challenge", "review"):
        return None if view.ready[view.seat] else {"type": "ready"}
    if view.turn != view.seat:
        asked = view.request and view.seat not in view.request.agreed
        return {"type": "answer", "agree": True} if asked else None
    if view.phase == "draw":
        return {"type": "draw", "source": "deck"}
    best = Hand(view.hand).best(discard=True, dictionary=view.options.dictionary, family=True)
    if view.out is not None or (view.may_go_out and not best.unused):
        return {"type": "discard", "card": best.discard, "words": best.words}
    return {"type": "discard", "card": rng.choice([best.discard, *best.unused])}


if __name__ == "__main__":
    print(join(sys.argv[1], "Quick Exit").play(bot))
