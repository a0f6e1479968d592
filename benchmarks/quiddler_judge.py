"""Quiddler's judge: how well it plays, what it makes of each level, and how long it takes.

Its constants were fitted on other deals than these. Times are processor time.
"""

import sys
from collections import Counter
from itertools import pairwise
from statistics import mean, median
from time import process_time

from benchmarks.figures import spread, verdict
from benchmarks.quiddler_baseline import BASELINE
from benchmarks.quiddler_bots import match, noting_words, report_definitions, timed
from tests.support.quiddler import QUIDDLER, shuffled_game

GAMES = 400
LEVELS = range(1, 6)


def timed_review(game):
    began = process_time()
    return QUIDDLER.review(game.events), process_time() - began


def report_times(name, reviews, limit):
    seconds, turns = [each for _, each in reviews], [len(review.turns) for review, _ in reviews]
    print(
        f"A review of {name} ({min(turns)} to {max(turns)} turns): "
        f"median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"
    )
    verdict(f"under {limit} s", max(seconds) < limit)


def losses_by_level(games):
    """Each level plays level 3, on the same deals."""
    losses, familiar_losses, reviews = [], [], []
    for level in LEVELS:
        players = [QUIDDLER.bot(level), QUIDDLER.bot(3)]
        played = [shuffled_game(seed=f"review {n}").play_out(players, n) for n in range(games)]
        reviews += (own := list(map(timed_review, played)))
        losses.append(mean(review.seats[0].loss_per_round for review, _ in own))
        familiar_losses.append(mean(review.familiar_seats[0].loss_per_round for review, _ in own))
        print(
            f"Level {level} gives up {losses[-1]:.1f} points a round, {familiar_losses[-1]:.1f} in "
            f"familiar words, with {mean(r.seats[0].mistakes for r, _ in own):.1f} mistakes a game"
        )
    falls = all(a > b for each in (losses, familiar_losses) for a, b in pairwise(each))
    verdict("both fall with each level", falls)
    report_times("two players", reviews, 2)
    gentlest = [QUIDDLER.bot(1)] * 2
    longest = (shuffled_game(seed=f"long {n}").play_out(gentlest, n) for n in range(games))
    report_times("two players of level 1", list(map(timed_review, longest)), 2)


def eight_players(games):
    seconds, reviews = [], []
    for level in (1, 3, 5):
        bot = timed(QUIDDLER.bot(level), seconds if level == 5 else [])
        for number in range(games):
            game = shuffled_game(8, seed=f"eight {number}").play_out([bot] * 8, number)
            reviews.append(timed_review(game))
    report_times("eight players of level 1, 3 or 5", reviews, 8)
    return seconds


def main(games):
    losses_by_level(games // 40)
    seconds, laid = eight_players(games // 200), Counter()
    bot = noting_words(timed(QUIDDLER.bot(5), seconds), laid)
    match("Level 5 against that of release 0.2.0", bot, BASELINE, games, 0.55)
    report_definitions(5, laid)
    print(f"A decision of level 5: {spread(seconds)}; slowest {1000 * max(seconds):.0f} ms")
    verdict("within 300 ms", max(seconds) < 0.3)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES)
