"""Events played by chance, for the draws' tests and benchmark."""

from collections import Counter
from itertools import combinations

from tercet.clubs.draws.seatings import History


def members(count):
    return [f"m{number:03}" for number in range(count)]


def no_history():
    return History(Counter(), Counter(), Counter())


def ranking(people, history):
    return sorted(people, key=lambda member: -history.points[member])


def play(tables, history, rng):
    """Adds a round to the history, with a point for a random winner at each table."""
    for table in tables:
        history.met.update(frozenset(two) for two in combinations(table, 2))
        history.points[rng.choice(table)] += 1
        if len(table) == 1:
            history.byes[table[0]] += 1
