"""Each rung of the ladder against the one below, and how well Play now finds a player's rung.

    python -m benchmarks.ladder GAME [GAMES [FIRST_RUNG [LAST_RUNG]]]

Every deal is played twice, with the seats swapped, and a shared win is half a win. Play now is
simulated from the rates just measured: as z-scores, they are added up over the rungs between two.
"""

import sys
from collections import Counter, defaultdict
from itertools import accumulate
from random import Random
from statistics import NormalDist, fmean
from time import process_time

from benchmarks.figures import spread, verdict
from tercet.games.quiddler.cards import letters
from tercet.games.registry.setup import set_up
from tercet.library.arena import standings
from tercet.records.ladder import STRONGEST, WEAKEST, Foothold, rung_of

GAMES, PLAYERS = 400, 2000
PLAY_NOW = {"set": {"lockout_seconds": 3}, "quiddler": {}}


class Watched:
    def __init__(self, bot, seconds, lengths):
        self.bot, self.seconds, self.lengths = bot, seconds, lengths
        self.thinking_time = bot.thinking_time

    def __call__(self, view, rng):
        began = process_time()
        if move := self.bot(view, rng):
            self.seconds.append(process_time() - began)
            self.lengths.update(len(letters(word)) for word in getattr(move, "words", None) or ())
        return move


def neighbours(game, bots, games, rungs):
    """How often each of these rungs beats the one below."""
    rates, seconds, lengths = [], [], defaultdict(Counter)
    for rung in rungs:
        pair = [
            Watched(bots.bot(WEAKEST + (each - 1) / bots.rungs_a_level), seconds, lengths[each])
            for each in (rung, rung - 1)
        ]
        seed = f"ladder {rung}"
        upper, _ = standings(game, PLAY_NOW[game], pair, games // 2, seed, lambda _: None)
        rates.append(upper.wins.share)
        print(f"Rung {rung} wins {rates[-1]:.1%} of {games} games", flush=True)
    print(f"Neighbours: {min(rates):.1%} to {max(rates):.1%}, mean {fmean(rates):.1%}")
    verdict("55 to 70%", all(0.55 <= rate <= 0.70 for rate in rates))
    for rung, laid in sorted(lengths.items()):
        if laid:
            share, usual = laid[2] / laid.total(), fmean(laid.elements())
            print(f"Rung {rung}: {share:.1%} of words have two letters; the mean is {usual:.2f}")
    print(f"Processor time for a decision: {spread(seconds)}, most {1000 * max(seconds):.0f} ms")
    verdict("within 300 ms", max(seconds) < 0.3)
    return rates


def play_now(rates, rungs_a_level):
    normal, rng = NormalDist(), Random("play now")
    heights = list(accumulate(map(normal.inv_cdf, rates), initial=0))

    def chances(height):
        foothold = Foothold()
        for _ in range(20):
            rival = rung_of(foothold.rival(rungs_a_level), rungs_a_level)
            yield (chance := normal.cdf(height - heights[rival - 1]))
            foothold = foothold.after(won=rng.random() < chance)

    careers = [[list(chances(height)) for _ in range(PLAYERS)] for height in heights]
    for name, games in {"Game 11": slice(10, 11), "Games 11 to 20": slice(10, 20)}.items():
        won = [fmean(fmean(each[games]) for each in of_a_rung) for of_a_rung in careers]
        print(f"{name} of Play now: players of each rung win {min(won):.1%} to {max(won):.1%}")
        verdict("40 to 60%", all(0.4 <= share <= 0.6 for share in won))


def main(game, games=GAMES, first=2, last=None):
    bots = set_up(game, {}).offers.bots
    top = rung_of(STRONGEST, bots.rungs_a_level)
    rates = neighbours(game, bots, games, range(first, (last or top) + 1))
    if len(rates) == top - 1:
        play_now(rates, bots.rungs_a_level)


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
