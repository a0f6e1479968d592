"""How long a Quick game lasts, on a simulated clock.

A person plays a bot of their own strength, at level 3 and at level 2. In SET they find sets as
that level does, and take 1.5 s more to pick one. In Quiddler they play as it does, with 5 s to
draw, 15 s to arrange and discard, and 8 s to read a round's scores. These paces are assumptions.
"""

from dataclasses import dataclass
from itertools import product
from statistics import median

from benchmarks.figures import percentile, verdict
from tercet import Game, bot

GAMES = 200
QUICK = {"set": {"goal": 8, "lockout_seconds": 3}, "quiddler": {"first_hand": 5, "rounds": 3}}
SECONDS_TO_PICK = 1.5
QUIDDLER_SECONDS = {"draw": 5, "discard": 15, "next_round": 8}


@dataclass
class Person:
    plays_like: object

    def __call__(self, view, rng):
        return self.plays_like(view, rng)

    def thinking_time(self, view, move, rng):
        own = QUIDDLER_SECONDS.get(move.type)
        return own or self.plays_like.thinking_time(view, move, rng) + SECONDS_TO_PICK


def minutes(name, level, seed):
    game, rival = Game(name, 2, seed=f"quick {seed}", **QUICK[name]), bot(name, level)
    game.play_out([Person(rival), rival])
    return game._now / 60


if __name__ == "__main__":
    for name, level in product(QUICK, (3, 2)):
        times = [minutes(name, level, seed) for seed in range(GAMES)]
        low, high = (percentile(times, percent) for percent in (10, 90))
        print(f"{name} {level}: median {median(times):.1f} min, 80% from {low:.1f} to {high:.1f}")
        verdict("a median of two to four minutes", 2 <= median(times) <= 4)
