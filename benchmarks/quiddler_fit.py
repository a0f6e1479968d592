"""Measures the constants of Quiddler's judge in two-player games between bots, and prints them."""

import sys
from collections import defaultdict
from itertools import combinations_with_replacement
from math import pi, sqrt
from statistics import mean

import numpy as np

from benchmarks.quiddler_baseline import BASELINE
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.judge.outlook import KINDS, Outlook, each_kind
from tercet.games.quiddler.judge.rivals import bonus_worth, unseen_cards
from tercet.games.quiddler.play.scoring import longest
from tercet.games.quiddler.records.review import played_turns
from tercet.games.quiddler.solver import alternatives
from tests.support.quiddler import QUIDDLER, shuffled_game

GAMES_FOR_EACH_PAIR = 20

# Each habit's bot, and the words that its hand is valued in.
HABITS = {
    "goes out at once": (BASELINE, lexicon().vocabulary(defined=True)),
    "casual": (QUIDDLER.bot(2), lexicon().vocabulary(max_grade=20, defined=True)),
    "holds on": (QUIDDLER.bot(5), lexicon().vocabulary(defined=True)),
}


def last_turn_value(view, hand, words):
    bonuses = bonus_worth(view)
    plays = alternatives(hand, words, discard=True)
    return max(each.score + bonuses[len(each.words), each.longest] for each in plays)


def with_each_offer(finishes, view):
    """The hand's value with each card on offer, and with a usual discard."""
    unseen = unseen_cards(view)
    chances = np.array([unseen.count(kind) / len(unseen) for kind in KINDS])
    values = np.maximum(finishes.last_turn, finishes.last_turn @ chances)
    return values, np.average(values, weights=chances * each_kind().points)


def line(rows):
    """Least squares for the last column, and the error that is left."""
    *columns, wanted = np.array(rows, float).T
    known = np.column_stack([np.ones(len(rows)), *columns])
    fitted = np.linalg.lstsq(known, wanted)[0]
    return fitted.round(2).tolist(), float(np.std(wanted - known @ fitted))


def main(games):
    outs, gains, measures = defaultdict(list), defaultdict(list), defaultdict(list)
    gifts, next_turns = [], []
    for pair in combinations_with_replacement(HABITS, 2):
        for number in range(games):
            seed = f"fit {pair} {number}"
            game = shuffled_game(seed=seed).play_out([HABITS[name][0] for name in pair], seed)
            earlier = {}
            for before, after, _, ending in played_turns(game.events, lexicon()):
                name, dealt = pair[after.seat], len(before.hand)
                words, bonuses = HABITS[name][1], bonus_worth(after)
                if ending.words is not None:
                    measures["USUAL_WORDS"].append((dealt, len(ending.words)))
                    measures["USUAL_LONGEST"].append((dealt, longest(ending.words)))
                if last := earlier.get((after.round, after.seat)):
                    turns = sum(turn.seat == after.seat for turn in after.history)
                    gains[name, turns].append(
                        last_turn_value(last, after.hand, words)
                        - last_turn_value(last, last.hand, words)
                    )
                if after.out is not None:
                    continue
                earlier[after.round, after.seat] = after
                outs[name].append(ending.words is not None)
                outlook = Outlook(after.hand, words, bonuses, floor=False)
                ahead = {c: with_each_offer(outlook.after_drawing(c), after) for c in after.hand}
                offers, usual = ahead[ending.card]
                gifts.append(offers - usual)
                now = last_turn_value(after, after.hand, words)
                gain = max(usual for _, usual in ahead.values()) - now
                next_turns.append((now, *map(after.hand.count, KINDS), gain))
    for name in HABITS:
        print(f"{name}: goes_out={mean(outs[name]):.2f}, gain={mean(gains[name, 2]):.1f}")
    second, third = (mean(gains["holds on", turn]) for turn in (2, 3))
    print(f"FADING = {third / second:.2f}")
    for name, rows in measures.items():
        (for_none, for_each_card), error = line(rows)
        print(f"{name} = Usual({for_each_card}, {for_none}, {error * sqrt(3) / pi:.2f})")
    print("GIFTS =", {k: round(float(g), 1) for k, g in zip(KINDS, np.mean(gifts, 0), strict=True)})
    (constant, share, *promise), error = line(next_turns)
    print("PROMISE =", {k: round(each, 1) for k, each in zip(KINDS, promise, strict=True)})
    print(f"NEXT_TURN = {constant, share}, with an error of {error:.1f}, from {len(gifts)} turns")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES_FOR_EACH_PAIR)
