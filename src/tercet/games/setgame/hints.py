"""Hints in steps: one card of a set, then two, then all of it."""

from collections.abc import Iterable

from tercet.games.engine.errors import IllegalMove
from tercet.games.setgame.cards import Group, differences


def next_hint(groups: Iterable[Group], shown: Group | None) -> Group:
    """One more card of the set with the fewest differences. No cards means that there is none."""
    plainest = min(groups, key=differences, default=())
    if shown == plainest == ():
        raise IllegalMove("There is no set on the board.", code="no_set_to_hint")
    if shown == plainest:
        raise IllegalMove("That is the whole set.", code="hint_complete")
    return plainest[: len(shown or ()) + 1]
