"""How long a Quick game lasts, on a simulated clock.

A person of middling pace plays a bot of their own strength. In SET that is level 3, who alone
needs 12 s to see a set, with 1.5 s more to pick it. In Quiddler it is level 3's play, with 5 s to
draw, 15 s to arrange and discard, and 8 s to read a round's scores. The paces are assumptions.
"""

from dataclasses import dataclass
from statistics import median

from benchmarks.figures import percentile, verdict
from tercet import Game, bot

GAMES = 200
LEVEL = 3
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


def minutes(name, seed):
    game, rival = Game(name, 2, seed=f"quick {seed}", **QUICK[name]), bot(name, LEVEL)
    game.play_out([Person(rival), rival])
    return (game.events[-1].at - game.events[0].at) / 60


if __name__ == "__main__":
    for name in QUICK:
        times = [minutes(name, seed) for seed in range(GAMES)]
        low, high = (percentile(times, percent) for percent in (10, 90))
        print(
            f"{name}: median {median(times):.1f} minutes; eight in ten take {low:.1f} to {high:.1f}"
        )
        verdict("a median of two to four minutes", 2 <= median(times) <= 4)
