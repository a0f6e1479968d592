"""The solver on eleven cards with the full dictionary, against the method of public solvers."""

from collections import Counter
from random import Random
from statistics import mean
from time import perf_counter

from benchmarks.figures import percentile, spread, verdict
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.cards import DECK, POINTS, points
from tercet.games.quiddler.solver import alternatives, best_lay_down, going_out, words_in

HANDS, COMPARED = 1000, 24
END = ""


def prefix_tree(words):
    root = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = True
    return root


def listed_words(node, held, word=()):
    if END in node and len(word) >= 2:
        yield word
    for card in held:
        below = node.get(card[0])
        if below and len(card) == 2:
            below = below.get(card[1])
        if below and held[card]:
            held[card] -= 1
            yield from listed_words(below, held, (*word, card))
            held[card] += 1


def by_every_combination(hand, tree):
    """Lists the words from a prefix tree, then tries every combination that leaves a discard."""

    def best(words, held, used):
        dearest = max(POINTS[card] for card, copies in held.items() if copies)
        score, room = 2 * used + dearest, sum(held.values())
        words = [
            (needs, size, value)
            for needs, size, value in words
            if size < room and all(held[card] >= copies for card, copies in needs)
        ]
        for place, (needs, _, value) in enumerate(words):
            rest = dict(held)
            for card, copies in needs:
                rest[card] -= copies
            score = max(score, best(words[place:], rest, used + value))
        return score

    listed = listed_words(tree, Counter(hand))
    words = [(tuple(Counter(word).items()), len(word), points(word)) for word in listed]
    return best(words, Counter(hand), 0) - points(hand)


def timed(solve, hands):
    seconds, answers = [], []
    for hand in hands:
        start = perf_counter()
        answers.append(solve(hand))
        seconds.append(perf_counter() - start)
    return seconds, answers


def main():
    rng, full = Random(1), lexicon().vocabulary(rude=True)
    hands = [rng.sample(DECK, 11) for _ in range(HANDS)]
    best_lay_down(hands[0], full)  # Makes the tables for this size of hand.

    ours, best = timed(lambda hand: best_lay_down(hand, full, discard=True), hands)
    print(f"best_lay_down: {spread(ours)}")
    tail = percentile(ours, 99) / percentile(ours, 50)
    verdict(f"99th percentile under 5 times the median ({tail:.1f})", tail < 5)
    for name, solve in {
        "going_out": lambda hand: going_out(hand, full),
        "alternatives": lambda hand: alternatives(hand, full, discard=True),
        "words_in, eight cards": lambda hand: words_in(hand[:8], full),
    }.items():
        print(f"{name}: {spread(timed(solve, hands)[0])}")

    tree = prefix_tree(full.words())
    theirs, scores = timed(lambda hand: by_every_combination(hand, tree), hands[:COMPARED])
    assert scores == [lay_down.score for lay_down in best[:COMPARED]]
    print(f"prefix tree and every combination: {spread(theirs)}")
    ratio = mean(theirs) / mean(ours[:COMPARED])
    typical = percentile([a / b for a, b in zip(theirs, ours, strict=False)], 50)
    print(f"on the same hands, {ratio:.0f} times as fast in all, {typical:.0f} on the median hand")
    verdict("at least 100 times as fast", ratio >= 100)


if __name__ == "__main__":
    main()
