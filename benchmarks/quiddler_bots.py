"""Each Quiddler bot against the one below, and the best against a player of the best card score.

Every deal is played twice, with the seats swapped. A shared win is not counted as a win.
"""

import sys
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import mean
from time import process_time

from benchmarks.figures import spread, verdict
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.cards import letters
from tercet.games.quiddler.play.moves import Discard, Draw, NextRound
from tercet.games.quiddler.solver import best_lay_down, going_out
from tests.support.quiddler import CHILD, QUIDDLER, shuffled_game

GAMES = 400


def greedy(view, rng):
    """Knows every word, takes a discard that raises its card score, and goes out at once."""
    known = lexicon().vocabulary()
    if view.phase == "review":
        return NextRound()
    if view.phase == "draw":
        offered = best_lay_down((*view.hand, view.discard), known, discard=True)
        gains = offered.score > best_lay_down(view.hand, known).score
        return Draw(source="discard" if gains else "deck")
    if view.out is None and (out := going_out(view.hand, known)):
        return Discard(card=out.discard, words=out.words)
    best = best_lay_down(view.hand, known, discard=True)
    return Discard(card=best.discard, words=None if view.out is None else best.words)


def timed(bot, seconds):
    def timed_bot(view, rng):
        began = process_time()
        move = bot(view, rng)
        if view.phase != "review":
            seconds.append(process_time() - began)
        return move

    return timed_bot


def noting_words(bot, laid):
    def noting_bot(view, rng):
        move = bot(view, rng)
        if isinstance(move, Discard):
            laid.update(map(letters, move.words or ()))
        return move

    return noting_bot


def report_definitions(level, laid):
    defined = sum(count for word, count in laid.items() if lexicon().define(word))
    share, target = defined / laid.total(), 0.97 if level == 5 else 1
    print(f"Level {level}: {share:.2%} of {laid.total()} laid words have a definition")
    verdict(f"at least {target:.0%}", share >= target)


def match(name, player, rival, games, target):
    wins, leads, turns = 0, [], []
    for number in range(games):
        seed, seat = f"match {number // 2}", number % 2
        game = shuffled_game(seed=seed).play_out([rival, player] if seat else [player, rival], seed)
        wins += game.result.winners == (seat,)
        leads.append(game.scores[seat] - game.scores[1 - seat])
        turns.append(sum(event.type == "drew" for event in game.events) / 2 / len(game.sheet))
    print(
        f"{name}: wins {wins / games:.1%} of {games} games, "
        f"by {mean(leads):.0f} points on average, in {mean(turns):.1f} turns each a round"
    )
    verdict(f"at least {target:.0%}", wins / games >= target)


def main(games):
    seconds, laid = [], defaultdict(Counter)
    bots = {level: QUIDDLER.bot(level) for level in range(1, 6)}
    bots[5] = timed(bots[5], seconds)
    bots = {level: noting_words(bot, laid[level]) for level, bot in bots.items()}
    for lower, higher in pairwise(bots):
        match(f"Level {higher} against level {lower}", bots[higher], bots[lower], games, 0.65)
    match("Level 5 against the best card score", bots[5], greedy, games, 0.75)
    match("A model of a child against level 1", CHILD, bots[1], games // 4, 0.50)
    for level, words in laid.items():
        report_definitions(level, words)
    print(f"Processor time for a decision of level 5: {spread(seconds)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES)
