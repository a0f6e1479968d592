"""The slowest draw in 30 rounds of a large event, in CPU time, for each way of seating."""

from random import Random
from time import process_time

from benchmarks.figures import verdict
from tercet.clubs.draws.seatings import draw_knockout, draw_random, draw_swiss
from tests.support.draws import members, no_history, play, ranking

ROUNDS = 30


def knockout(ranked, size, history, seed):
    return draw_knockout(ranked, size)


def slowest_round(draw, count, size):
    people, history, rng = members(count), no_history(), Random(0)
    seconds = []
    for number in range(ROUNDS):
        ranked = ranking(people, history)
        began = process_time()
        tables = draw(ranked, size, history, str(number))
        seconds.append(process_time() - began)
        play(tables, history, rng)
    return max(seconds)


if __name__ == "__main__":
    for name, draw in ("random", draw_random), ("swiss", draw_swiss), ("knockout", knockout):
        for count, size in (200, 2), (199, 2), (200, 4), (200, 8):
            seconds = slowest_round(draw, count, size)
            print(f"{name}, {count} at tables of {size}: {seconds:.3f} s")
            verdict("under 1 s", seconds < 1)
