"""A board that looks new, and is as hard as it was."""

from collections.abc import Sequence
from itertools import permutations

from tercet.games.engine.shuffle import shuffled
from tercet.games.setgame.cards import FEATURES, Card, Group, kind_of
from tercet.games.setgame.solver import sets_among


def permuted(board: Group, seed: str) -> Group:
    """Other features, values and places, with as many sets of each kind as before."""
    sources = shuffled(_feature_orders(board), seed, "features")[0]
    values = [shuffled(feature.letters, seed, feature.name) for feature in FEATURES]

    def disguised(card: Card) -> Card:
        ranks = (FEATURES[source].letters.index(card[source]) for source in sources)
        return "".join(letters[rank] for letters, rank in zip(values, ranks, strict=True))

    return shuffled([disguised(card) for card in board], seed, "places")


def _feature_orders(board: Group) -> list[tuple[int, ...]]:
    """Swapping features can change a set's kind, and that would train another habit."""
    kinds = [kind_of(group) for group in sets_among(board)]

    def kinds_after(order: Sequence[int]) -> list[list[bool]]:
        return sorted([FEATURES[source].name in kind for source in order] for kind in kinds)

    usual = range(len(FEATURES))
    return [order for order in permutations(usual) if kinds_after(order) == kinds_after(usual)]
