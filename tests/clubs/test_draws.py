import pickle
import subprocess
import sys
from collections import Counter
from itertools import chain, combinations
from math import ceil
from random import Random

import pytest

from tercet.clubs.draws.seatings import (
    History,
    draw_knockout,
    draw_random,
    draw_swiss,
    feeds,
    round_robin,
    rounds_to_meet_all,
)
from tests.support.draws import members, no_history, play, ranking
from tests.support.long_run import LONG_RUN

COUNTS = [*range(2, 14), 24, 25, 63, 199, 200]


def repeats(tables, history):
    met = sum(history.met[frozenset(two)] > 0 for table in tables for two in combinations(table, 2))
    return met + sum(history.byes[table[0]] > 0 for table in tables if len(table) == 1)


def pairings(people):
    if not people:
        yield []
    for other in people[1:]:
        for rest in pairings([person for person in people[1:] if person != other]):
            yield [[people[0], other], *rest]


def seatings(people, odd_table):
    """Every way to seat them in pairs, with a table of `odd_table` if one is left over."""
    if len(people) % 2 == 0:
        return list(pairings(people))
    return [
        [*rest, list(odd)]
        for odd in combinations(people, odd_table)
        for rest in pairings([person for person in people if person not in odd])
    ]


def tangled_history(people, rng):
    density = rng.random()
    twos = [frozenset(two) for two in combinations(people, 2)]
    return History(
        Counter({two: rng.randint(1, 3) for two in twos if rng.random() < density}),
        Counter({person: rng.randint(1, 2) for person in people if rng.random() < density}),
        Counter({person: rng.randint(0, 8) / 2 for person in people}),
    )


@pytest.mark.parametrize("draw", [draw_random, draw_swiss])
def test_everyone_is_seated_once_at_tables_as_even_as_can_be(draw):
    for count in range(2, 201) if LONG_RUN else (*range(2, 42), 196, 199, 200):
        people, size = members(count), 2 + count % 7
        tables = draw(people, size, no_history(), "seed")
        sizes = sorted(map(len, tables))
        assert sorted(member for table in tables for member in table) == people
        if draw is draw_swiss and size == 2:
            assert sizes == [1] * (count % 2) + [2] * (count // 2)
        else:
            assert len(tables) == min(ceil(count / size), count // 2)
            assert 2 <= sizes[0] >= sizes[-1] - 1


@pytest.mark.parametrize("draw", [draw_random, draw_swiss])
def test_pairs_meet_no_one_twice_in_an_event(draw):
    for count in COUNTS:
        people, history, rng = members(count), no_history(), Random(count)
        for number in range(min(5, 1 + count // 6)):
            tables = draw(ranking(people, history), 2, history, str(number))
            assert sorted(member for table in tables for member in table) == people
            assert repeats(tables, history) == 0
            play(tables, history, rng)


def test_in_an_even_field_mixed_pairs_meet_nobody_twice_until_all_have_met():
    for count in range(2, 201, 2) if LONG_RUN else (*range(2, 31, 2), 64, 200):
        people, history, rng = members(count), no_history(), Random(count)
        assert rounds_to_meet_all(people, history) == count - 1
        for number in range(count - 1):
            play(draw_random(ranking(people, history), 2, history, str(number)), history, rng)
        assert history.met == Counter(map(frozenset, combinations(people, 2)))
        assert rounds_to_meet_all(people, history) == 0


def test_a_round_robin_of_any_even_size_has_every_pair_once():
    for count in range(2, 201, 2):
        rounds = round_robin(count)
        assert all(len(set(chain(*pairs))) == count for pairs in rounds)
        assert (
            len(set(map(frozenset, chain(*rounds))))
            == count * (count - 1) // 2
            == sum(map(len, rounds))
        )


def test_an_odd_field_has_all_met_within_a_round_of_the_fewest_possible():
    for count in range(3, 16, 2):
        people, history, rng = members(count), no_history(), Random(count)
        for number in range(rounds_to_meet_all(people, history) + 1):
            tables = draw_random(people, 2, history, str(number))
            assert sorted(map(len, tables)) == [2] * (count // 2 - 1) + [3]
            play(tables, history, rng)
        assert len(history.met) == count * (count - 1) // 2


@pytest.mark.parametrize(("draw", "odd_table"), [(draw_random, 3), (draw_swiss, 1)])
def test_forced_repeats_in_pairs_are_the_fewest(draw, odd_table):
    for seed in range(240):
        people = members(2 + seed % 8)
        history = tangled_history(people, Random(seed))
        tables = draw(ranking(people, history), 2, history, str(seed))
        fewest = min(repeats(seating, history) for seating in seatings(people, odd_table))
        assert repeats(tables, history) == fewest, seed


def test_the_bye_goes_to_the_lowest_placed_who_can_have_it_without_a_repeat():
    for seed in range(150):
        people = members(3 + seed % 3 * 2)
        history = tangled_history(people, Random(seed))
        ranked = ranking(people, history)
        could = [each[-1][0] for each in seatings(people, 1) if not repeats(each, history)]
        if could:
            assert draw_swiss(ranked, 2, history, "seed")[-1] == [max(could, key=ranked.index)]


def test_when_all_have_had_a_bye_it_goes_to_the_lowest_placed_with_the_fewest():
    history = History({}, {"a": 1, "b": 1, "c": 2}, {})
    assert draw_swiss("abc", 2, history, "seed") == [["a", "c"], ["b"]]


@pytest.mark.parametrize("size", range(2, 9))
def test_swiss_seats_like_with_like_and_top_tables_first(size):
    people = members(size * 6)
    history = History({}, {}, {member: -place / 2 for place, member in enumerate(people)})
    expected = [people[first : first + size] for first in range(0, len(people), size)]
    assert draw_swiss(people, size, history, "seed") == expected


@pytest.mark.parametrize("draw", [draw_random, draw_swiss])
@pytest.mark.parametrize(("count", "size", "rounds"), [(9, 3, 2), (24, 4, 4), (200, 8, 4)])
def test_larger_tables_avoid_repeats_among_equals(draw, count, size, rounds):
    people, history = members(count), no_history()
    for number in range(rounds):
        tables = draw(people, size, history, str(number))
        assert sorted(member for table in tables for member in table) == people
        assert repeats(tables, history) == 0
        play(tables, history, Random(number))
        history.points.clear()


@pytest.mark.parametrize("draw", [draw_random, draw_swiss])
@pytest.mark.parametrize("size", [2, 4])
def test_the_seed_decides_the_draw(draw, size):
    people, history = members(21), pickle.loads(pickle.dumps(no_history()))
    assert draw(people, size, history, "a") == draw(people, size, history, "a")
    assert draw(people, size, history, "a") != draw(people, size, history, "b")
    assert draw(["a"], size, history, "a") == [["a"]]
    assert draw([], size, history, "a") == []


def test_importing_the_draws_does_not_load_the_matching_library():
    check = "import sys, tercet.clubs.draws.seatings; sys.exit('rustworkx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize("size", range(2, 9))
def test_the_top_two_seeds_meet_only_in_the_final(size):
    for count in range(2, 201) if LONG_RUN else (*range(2, 42), 196, 199, 200):
        lines, rng = members(count), Random(count)
        top = set(lines[:2])
        while len(tables := draw_knockout(lines, size)) > 1:
            assert sorted(member for table in tables for member in table) == sorted(lines)
            assert all(len(table) <= size and not top <= set(table) for table in tables)
            lines = [table[0] if table[0] in top else rng.choice(table) for table in tables]
        assert top <= set(tables[0])


def test_a_bracket_gives_its_byes_to_the_top_seeds_and_keeps_empty_tables():
    assert feeds(5, 2) == [[0], [1], [2], [3, 4]]
    assert feeds(10, 4) == [[0, 5, 6], [1, 4, 7], [2, 3, 8, 9]]
    assert draw_knockout(["a", None, None, "d"], 2) == [["a", "d"], []]
    assert draw_knockout(["a"], 2) == [["a"]]
    assert draw_knockout([], 2) == []
