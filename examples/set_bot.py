"""Takes the first set that it sees. Run it with a table's link."""

import sys
from random import Random

from tercet import Board, SetView
from tercet.client import join


def bot(view: SetView, rng: Random) -> dict[str, object] | None:
    assert view.seat is not None
    if view.phase == "between_deals":
        return None if view.ready[view.seat] else {"type": "ready"}
    if view.caller not in (None, view.seat):
        return None
    if not (sets := Board(view.board).sets()):
        return None if view.votes[view.seat] else {"type": "no_set"}
    if view.options.call and view.caller is None:
        return {"type": "call"}
    return {"type": "claim", "cards": sets[0]}


if __name__ == "__main__":
    print(join(sys.argv[1], "First Sight").play(bot))
