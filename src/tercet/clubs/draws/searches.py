"""Searches for the cheapest seating, given what it costs for each two to share a table.

People are numbered as the rows of `costs`, which is symmetric with zeros on its diagonal.
"""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from tercet.games.lexicon.arrays import np

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Costs = NDArray[np.int64]

_NEVER = 2**60
_SWAPS = 400
_SWAPS_TO_REST = 3
_CELLS_TO_MATCH = 200_000


def cheapest_pairs(costs: Costs) -> list[list[int]]:
    """Pairs an even number of people at the least total cost."""
    import rustworkx  # Only the worker that draws a round needs it in memory.

    gains = (costs.max(initial=0) + 1 - costs).tolist()
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    people = range(len(costs))
    graph.add_nodes_from(people)
    graph.add_edges_from([(a, b, gains[a][b]) for a, b in combinations(people, 2)])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted(sorted(pair) for pair in pairs)


def cheapest_pairs_and_a_three(costs: Costs) -> list[list[int]]:
    """Seats an odd number of people, three or more.

    Each try joins two people and lets the matching find their third. Up to 25 people every two
    can be tried, so the answer is the cheapest. With more, only the most promising are.
    """
    count = len(costs)
    apart = costs + np.diag(np.full(count, _NEVER))
    cheapest_three = (costs + [(apart + row).min(axis=1) for row in apart]).tolist()
    twos = sorted(combinations(range(count), 2), key=lambda two: cheapest_three[two[0]][two[1]])
    best: list[list[int]] = []
    least = _NEVER
    for a, b in twos[: max(1, _CELLS_TO_MATCH // count**2)]:
        if cheapest_three[a][b] >= least:
            break
        tables = _pairs_with_two_joined(costs, a, b)
        if (cost := _total(costs, tables)) < least:
            best, least = tables, cost
    return best


def improved_by_swaps(costs: Costs, tables: list[list[int]], kinds: list[float]) -> list[list[int]]:
    """The cheapest seating found in a bounded number of swaps between people of one kind.

    It makes the best swap even if that is for the worse, and then rests those two, so as not to
    stop at the first seating that no single swap improves.
    """
    people = np.arange(len(costs))
    table_of = np.zeros_like(people)
    for number, table in enumerate(tables):
        table_of[table] = number
    cost_at = np.stack([costs[:, table].sum(axis=1) for table in tables], axis=1)
    alike = np.equal.outer(kinds, kinds)
    rests_until = np.zeros_like(people)
    cost = least = _total(costs, tables)
    best = table_of.copy()
    for swap in range(_SWAPS):
        own = cost_at[people, table_of]
        rested = rests_until <= swap
        allowed = (
            alike & np.not_equal.outer(table_of, table_of) & np.outer(rested & (own > 0), rested)
        )
        if not allowed.any():
            continue
        moving = cost_at[:, table_of] - own[:, None] - costs
        changes = np.where(allowed, moving + moving.T, _NEVER)
        a, b = divmod(int(changes.argmin()), len(people))
        cost_at[:, table_of[a]] += costs[b] - costs[a]
        cost_at[:, table_of[b]] += costs[a] - costs[b]
        table_of[[a, b]] = table_of[[b, a]]
        rests_until[[a, b]] = swap + 1 + _SWAPS_TO_REST
        cost += int(changes[a, b])
        if cost < least:
            best, least = table_of.copy(), cost
    return [people[best == number].tolist() for number in range(len(tables))]


def _pairs_with_two_joined(costs: Costs, a: int, b: int) -> list[list[int]]:
    joined = costs.copy()
    joined[a] += costs[b]
    joined[:, a] += costs[b]
    others = [person for person in range(len(costs)) if person != b]
    pairs = [[others[x], others[y]] for x, y in cheapest_pairs(joined[np.ix_(others, others)])]
    return [[*pair, b] if a in pair else pair for pair in pairs]


def _total(costs: Costs, tables: list[list[int]]) -> int:
    return sum(int(costs[a, b]) for table in tables for a, b in combinations(table, 2))
