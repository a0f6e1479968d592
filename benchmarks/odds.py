"""The simulator against a plain loop, and its memory as the games grow tenfold."""

import tracemalloc
from itertools import combinations, product
from random import Random
from time import process_time

from benchmarks.figures import verdict
from tercet.games.setgame.odds import simulate


def plain_loop(games):
    rng, cards = Random(1), list(product(range(3), repeat=4))
    for _ in range(games):
        deck = rng.sample(cards, len(cards))
        board = [deck.pop() for _ in range(12)]
        while (sets := sets_among(board)) or deck:
            for card in rng.choice(sets) if sets else ():
                board.remove(card)
            if deck and (not sets or len(board) < 12):
                board += [deck.pop() for _ in range(3)]


def sets_among(board):
    return [
        (a, b, c)
        for a, b, c in combinations(board, 3)
        if not (a[0] + b[0] + c[0]) % 3
        and not (a[1] + b[1] + c[1]) % 3
        and not (a[2] + b[2] + c[2]) % 3
        and not (a[3] + b[3] + c[3]) % 3
    ]


def games_a_second(play, games):
    began = process_time()
    play(games)
    return games / (process_time() - began)


def peak_bytes(games):
    tracemalloc.start()
    simulate(games, "memory")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def main():
    plain = games_a_second(plain_loop, 3000)
    ours = games_a_second(lambda games: simulate(games, "speed"), 300_000)
    print(f"{ours:,.0f} games a second, and the plain loop {plain:,.0f}: {ours / plain:.0f} times")
    verdict("at least 20 times", ours >= 20 * plain)
    few, many = peak_bytes(50_000), peak_bytes(500_000)
    print(f"At most {few / 1e6:.1f} MB for 50,000 games, and {many / 1e6:.1f} MB for 500,000")
    verdict("no more memory, within 5%", many <= 1.05 * few)


if __name__ == "__main__":
    main()
