"""Games of Quiddler told move by move. Cards are "c a t", and words are "c a t, d o g"."""

import json
from random import Random

from tercet.games.engine.game import fold
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.bots import QuiddlerBot
from tercet.games.quiddler.bots.casual import Casual
from tercet.games.quiddler.cards import DECK, without
from tercet.games.quiddler.game import QuiddlerGame
from tercet.games.quiddler.play.events import RoundDealt, Started, TurnBegun
from tercet.games.quiddler.play.moves import (
    Answer,
    Arrange,
    Ask,
    Challenge,
    Discard,
    Draw,
    NextRound,
)
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.registry.setup import plain, set_up

QUIDDLER = QuiddlerGame(lexicon())

# Knows the commonest words of up to four letters, needs a few turns, and misses one thing in four.
CHILD = QuiddlerBot(
    lexicon(), Casual(lexicon(), max_grade=10, max_letters=4, slow_turns=2, overlooks=0.25)
)


def cards(text):
    return tuple(text.split())


def words(text):
    return tuple(cards(word) for word in text.split(",") if word.strip())


class Story:
    """It reads like a spectator's view."""

    def __init__(self, events, game=QUIDDLER):
        self.game = game
        self.now = 0.0
        self.state = None
        self.events = []
        self.add(events)

    def __getattr__(self, name):
        return getattr(self.seen_by(None), name)

    def seen_by(self, seat):
        return self.game.view(self.state, seat)

    @property
    def result(self):
        return self.game.result(self.state)

    @property
    def deadline(self):
        return self.game.deadline(self.state)

    @property
    def awaited(self):
        return self.game.awaited(self.state)

    @property
    def lines(self):
        """Of the round that was scored last."""
        return self.sheet[-1].lines

    def add(self, events):
        self.events += events
        self.state = fold(self.game.apply, self.state, events)

    def play(self, seat, move):
        self.add(self.game.decide(self.state, seat, move, self.now))

    def notice(self, change, **fields):
        self.add(self.game.notice(self.state, change(at=self.now, **fields)))

    def draw(self, seat, source="deck"):
        self.play(seat, Draw(source=source))

    def throw(self, seat, card, laying=None):
        self.play(seat, Discard(card=card, words=None if laying is None else words(laying)))

    def lay(self, seat, laying=None):
        """A whole turn, in which the card from the deck is discarded again."""
        self.draw(seat)
        self.throw(seat, self.seen_by(seat).drawn, laying)

    def pass_turns(self, *seats):
        for seat in seats:
            self.lay(seat)

    def arrange(self, seat, draft, loose="", **more):
        self.play(seat, Arrange(words=words(draft), loose=cards(loose), **more))

    def ask(self, seat, word):
        self.play(seat, Ask(word=cards(word)))

    def answer(self, seat, agree=True):
        self.play(seat, Answer(agree=agree))

    def challenge(self, challenger, seat, word=0):
        self.play(challenger, Challenge(seat=seat, word=word))

    def get_ready(self, *seats):
        for seat in seats:
            self.play(seat, NextRound())

    def play_out(self, players, seed="seed"):
        """Has these bots, one for each seat, play to the end."""
        rng = Random(seed)
        while not self.result:
            seat = min(self.awaited)
            self.play(seat, players[seat](self.seen_by(seat), rng))
        return self


def shuffled_game(seats=2, seed="seed", **options):
    return Story(QUIDDLER.start(QuiddlerOptions(**options), seats, seed, 0.0))


def dealt(*hands, up="v", deck="", only=False, **options):
    """A first round with these hands. The deck begins as given or, with `only`, has no more."""
    settings, held = QuiddlerOptions(**options), tuple(map(cards, hands))
    rest = () if only else without(DECK, cards(" ".join([*hands, up, deck])))
    return Story(
        [
            Started(at=0, options=settings, seats=len(hands), seed="seed"),
            RoundDealt(
                at=0, dealer=len(hands) - 1, hands=held, turned_up=up, deck=cards(deck) + rest
            ),
            TurnBegun(at=0, seat=0, until=settings.turn_seconds),
        ]
    )


def folded_from_storage(game):
    """The state that a table would load from this game's events."""
    stored = json.loads(json.dumps(plain(game.events)))
    setup = set_up("quiddler", game.state.options.model_dump(mode="json"))
    return fold(setup.game.apply, None, setup.events(stored))
