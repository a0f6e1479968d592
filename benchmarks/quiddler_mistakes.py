"""Whether what a review calls a mistake really loses points, where the judge has to guess.

Each such choice of a level 3 bot, and the better one, is played out on the same shuffles of the
hidden cards: by level 5 from then on, against the rival that the game had.
"""

import sys
from dataclasses import replace
from itertools import count, cycle, islice
from random import Random
from statistics import mean, stdev

from benchmarks.figures import verdict
from benchmarks.quiddler_baseline import BASELINE
from tercet.games.engine.game import fold
from tercet.games.quiddler.cards import without
from tercet.games.quiddler.judge.rivals import unseen_cards
from tercet.games.quiddler.play.events import Discarded, Drew
from tercet.games.quiddler.play.moves import Discard, Draw
from tests.support.quiddler import QUIDDLER, shuffled_game

MISTAKES = 60
SHUFFLES = 30


def mistakes():
    """From each game, the guessed mistakes of one round, and the next round in the next game."""
    for number, rival in zip(count(), cycle([BASELINE, QUIDDLER.bot(2), QUIDDLER.bot(5)])):
        seed, rounds = f"mistakes {number}", number % 8 + 1
        game = shuffled_game(seed=seed, rounds=rounds).play_out([QUIDDLER.bot(3), rival], seed)
        turns, turn, state = iter(QUIDDLER.review(game.events).turns), None, None
        for event in game.events:
            turn = next(turns) if isinstance(event, Drew) else turn
            if turn and turn.seat == 0 and turn.round == rounds and not turn.last_turn:
                if isinstance(event, Drew) and turn.draw.mistake:
                    other = "deck" if turn.source == "discard" else "discard"
                    yield state, rival, Draw(source=turn.source), Draw(source=other), turn.draw
                if isinstance(event, Discarded) and turn.play.mistake:
                    better = turn.play.better
                    words = better.words if better.playable else None
                    made = Discard(card=event.card, words=event.words)
                    yield state, rival, made, Discard(card=better.discard, words=words), turn.play
            state = QUIDDLER.apply(state, event)


def redealt(state, rng):
    round, unseen = state.round, list(unseen_cards(QUIDDLER.view(state, 0)))
    known = without([*round.hands[1], *round.deck], unseen)
    rng.shuffle(unseen)
    hand, deck = (*known, *unseen[len(round.deck) :]), tuple(unseen[: len(round.deck)])
    return replace(state, round=replace(round, hands=(round.hands[0], hand), deck=deck))


def margin(state, move, rival, rng):
    seat, players = 0, [QUIDDLER.bot(5), rival]
    while True:
        state = fold(QUIDDLER.apply, state, QUIDDLER.decide(state, seat, move, 0))
        if not state.round.in_turns:
            own, other = state.sheet[-1].lines
            return own.score - other.score
        seat = state.round.turn
        move = players[seat](QUIDDLER.view(state, seat), rng)


def main(wanted):
    reported, real, refuted = [], [], 0
    for state, rival, made, better, judged in islice(mistakes(), wanted):
        gains = []
        for seed in range(SHUFFLES):
            deal = redealt(state, Random(seed))
            with_made, with_better = (margin(deal, m, rival, Random(seed)) for m in (made, better))
            gains.append(with_better - with_made)
        reported.append(judged.loss)
        real.append(mean(gains))
        refuted += mean(gains) + 2 * stdev(gains) / SHUFFLES**0.5 < 0
    print(f"{wanted} mistakes: reported at {mean(reported):.1f} points, and cost {mean(real):.1f}")
    share = mean(gain > 0 for gain in real)
    print(f"The better choice did better in {share:.0%}, and clearly worse in {refuted}")
    verdict("better in at least 90%", share >= 0.9)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else MISTAKES)
