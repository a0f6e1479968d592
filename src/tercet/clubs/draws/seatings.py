"""Who sits with whom: at random, Swiss, or in a knockout's fixed bracket."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from random import Random
from typing import TYPE_CHECKING

from tercet.clubs.draws.searches import (
    cheapest_pairs,
    cheapest_pairs_and_a_three,
    improved_by_swaps,
)
from tercet.games.lexicon.arrays import np

if TYPE_CHECKING:
    from tercet.clubs.draws.searches import Costs

_WIDEST_GAP = 200
"""Gaps in points are scaled to whole numbers up to this, which the matching needs."""


@dataclass(frozen=True)
class History:
    """Whoever is missing from a mapping has none."""

    met: Mapping[frozenset[str], int]
    """How often each two members have shared a table."""
    byes: Mapping[str, int]
    points: Mapping[str, float]


def draw_random(members: Sequence[str], size: int, history: History, seed: str) -> list[list[str]]:
    """Tables as even as can be, with few repeats. An odd person makes a pair a three."""
    mixed = Random(seed).sample(members, len(members))
    if len(mixed) < 2:
        return [[member] for member in mixed]
    costs = _repeat_costs(_meetings(mixed, history))
    if size > 2:
        tables = improved_by_swaps(costs, _even_tables(len(mixed), size), [0] * len(mixed))
    elif len(mixed) % 2:
        tables = cheapest_pairs_and_a_three(costs)
    else:
        tables = _even_pairs(mixed, costs, seed)
    return [[mixed[person] for person in table] for table in tables]


def _even_pairs(members: list[str], costs: Costs, seed: str) -> list[list[int]]:
    """A round of the field's round robin, unless other pairs would repeat less.

    The cheapest pairs of each round alone would often leave a later round with none to make.
    """
    in_order = np.argsort(members)
    rounds = in_order[Random(seed).sample(round_robin(len(members)), len(members) - 1)]
    totals = costs[rounds[..., 0], rounds[..., 1]].sum(axis=1)
    best: list[list[int]] = rounds[totals.argmin()].tolist()
    if not totals.min():
        return best
    other = cheapest_pairs(costs)
    return other if sum(costs[a, b] for a, b in other) < totals.min() else best


def round_robin(people: int) -> list[list[tuple[int, int]]]:
    """For an even number, by the circle method: one stays, and the others turn around them."""
    last = people - 1
    return [
        [(turn, last), *(((turn + k) % last, (turn - k) % last) for k in range(1, people // 2))]
        for turn in range(last)
    ]


def rounds_to_meet_all(members: Sequence[str], history: History) -> int:
    """The fewest more rounds of pairs in which they could. A round robin takes just that many."""
    count = len(members)
    strangers = (_meetings(list(members), history) == 0).sum(axis=1) - 1
    if count % 2 == 0:
        return int(strangers.max(initial=0))
    return max(ceil(int(strangers.sum()) / (count + 3)), ceil(int(strangers.max()) / 2))


def draw_swiss(ranked: Sequence[str], size: int, history: History, seed: str) -> list[list[str]]:
    """Seats like with like. `ranked` is best first; so are the tables, with any bye last.

    Pairs avoid repeats before all else. Larger tables keep to the order of points, and avoid
    repeats by swapping members who are level.
    """
    if len(ranked) < 2:
        return [[member] for member in ranked]
    place = {member: place for place, member in enumerate(ranked)}
    mixed = Random(seed).sample(ranked, len(ranked))
    mixed.sort(key=lambda member: -history.points.get(member, 0))
    points = [history.points.get(member, 0) for member in mixed]
    meetings = _meetings(mixed, history)
    if size > 2:
        tables = improved_by_swaps(_repeat_costs(meetings), _even_tables(len(mixed), size), points)
    else:
        byes = [history.byes.get(member, 0) for member in mixed]
        tables = _swiss_pairs(meetings, points, byes, [place[member] for member in mixed])
    seated = [sorted(place[mixed[person]] for person in table) for table in tables]
    seated.sort(key=lambda table: (len(table) == 1, table))
    return [[ranked[place] for place in table] for table in seated]


def _swiss_pairs(
    meetings: Costs, points: list[float], byes: list[int], places: list[int]
) -> list[list[int]]:
    """In order of weight: the fewest repeats, the lowest placed for the bye, the closest points."""
    count = len(points)
    gaps = np.subtract.outer(points, points)
    costs = np.rint(gaps / (gaps.max() or 1) * _WIDEST_GAP).astype(np.int64) ** 2
    one_place = count * _WIDEST_GAP**2
    if count % 2:
        # The bye is one more opponent, so that a second bye is a repeat like any other.
        meetings = _with_opponent(meetings, byes)
        costs = _with_opponent(costs, [(count - 1 - place) * one_place for place in places])
    pairs = cheapest_pairs(costs + _repeat_costs(meetings) * count * one_place)
    return [[person for person in pair if person < count] for pair in pairs]


def _with_opponent(costs: Costs, against: list[int]) -> Costs:
    wider = np.pad(costs, (0, 1))
    wider[-1, :-1] = wider[:-1, -1] = against
    return wider


def _meetings(members: list[str], history: History) -> Costs:
    number = {member: number for number, member in enumerate(members)}
    meetings = np.zeros((len(members), len(members)), np.int64)
    for (a, b), times in history.met.items():
        if a in number and b in number:
            meetings[number[a], number[b]] = meetings[number[b], number[a]] = times
    return meetings


def _repeat_costs(meetings: Costs) -> Costs:
    """Fewer repeats always cost less. Among as many, those who have met least often do."""
    one_repeat = int(meetings.sum()) + 1
    return np.where(meetings > 0, meetings + one_repeat, 0)


def _even_tables(people: int, size: int) -> list[list[int]]:
    tables = np.array_split(np.arange(people), ceil(people / size))
    return [table.tolist() for table in tables]


def feeds(lines: int, size: int) -> list[list[int]]:
    """The line numbers of each table, dealt in a snake so that the best meet the worst."""
    count = ceil(lines / size)
    if size == 2 and count:
        count = 1 << (count - 1).bit_length()  # So that all byes fall in the first round.
    tables: list[list[int]] = [[] for _ in range(count)]
    for line in range(lines):
        lap, step = divmod(line, count)
        tables[count - 1 - step if lap % 2 else step].append(line)
    return tables


def draw_knockout(lines: Sequence[str | None], size: int) -> list[list[str]]:
    """Seats `lines`, which are in seed order, with None for one whose holder has dropped out.

    A table of one is a bye. An empty table keeps its place in the bracket.
    """
    return [
        [member for line in table if (member := lines[line]) is not None]
        for table in feeds(len(lines), size)
    ]
