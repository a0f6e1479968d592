"""SET by its plain definition, independent of the solver, and games with a stacked deck."""

from itertools import combinations

from tercet.games.engine.game import fold
from tercet.games.engine.roster import TimeUp
from tercet.games.setgame.bots import LEVELS
from tercet.games.setgame.modes import MODES
from tercet.games.setgame.play import rules
from tercet.games.setgame.play.events import BoardLaid, DealBegun, Started
from tercet.games.setgame.play.moves import Call, Claim, NoSet, Ready
from tercet.games.setgame.play.options import SetOptions
from tercet.games.setgame.play.state import apply
from tercet.games.setgame.play.view import view
from tests.support.server import ok

# Twenty cards that hold no set: the most there can be.
CAP = (
    "1rhd 1rhs 1red 1res 1gfd 1gfs 1pfd 1pfs 2rfd 2rfs "
    "2gho 2geo 2pho 2peo 3rfd 3rfs 3gho 3geo 3pho 3peo"
)


def is_set(cards):
    return all(len(set(values)) != 2 for values in zip(*cards, strict=True))


def triples(board):
    return combinations([card for card in board if card], 3)


def a_set(board):
    return next((list(cards) for cards in triples(board) if is_set(cards)), None)


def no_set(board):
    return next(list(cards) for cards in triples(board) if not is_set(cards))


def play_out(place):
    """Takes every set over HTTP, at a table that deals extra cards by itself."""
    table = place.table()
    while table["view"]["phase"] == "play":
        table = ok(place.move("claim", cards=a_set(table["view"]["board"])))
    return table


class Story:
    """A game told move by move. It reads like a spectator's view."""

    def __init__(self, events):
        self.now = 0.0
        self.state = None
        self.events = []
        self.add(events)

    def __getattr__(self, name):
        value = getattr(view(self.state, None), name)
        return list(value) if isinstance(value, tuple) else value

    @property
    def result(self):
        return rules.result(self.state)

    def add(self, events):
        self.events += events
        self.state = fold(apply, self.state, events)

    def play(self, seat, move):
        self.add(rules.decide(self.state, seat, move, self.now))

    def claim(self, seat, cards):
        self.play(seat, Claim(cards=cards.split() if isinstance(cards, str) else cards))

    def take_a_set(self, seat):
        self.claim(seat, a_set(self.board))

    def slip(self, seat):
        self.claim(seat, no_set(self.board))

    def call(self, seat):
        self.play(seat, Call())

    def vote(self, *seats, agree=True):
        for seat in seats:
            self.play(seat, NoSet(agree=agree))

    def get_ready(self, seat):
        self.play(seat, Ready())

    def notice(self, change, **fields):
        self.add(rules.notice(self.state, change(at=self.now, **fields)))

    def finish_the_deal(self, seat):
        while self.phase == "play":
            self.take_a_set(seat)


def shuffled_game(seats=2, seed="seed", **options):
    return Story(rules.start(SetOptions(**options), seats, seed, 0.0))


def dealt(top, seats=2, *, only=False, **options):
    """A game whose deck begins with these cards or, with `only`, has no others."""
    settings, cards = SetOptions(**options), tuple(top.split())
    mode = MODES[settings.mode]
    deck = cards if only else (*cards, *(card for card in mode.deck if card not in cards))
    return Story(
        [
            Started(at=0, options=settings, seats=seats, seed="seed"),
            DealBegun(at=0, dealer=0, deck=deck),
            BoardLaid(at=0, board=deck[: mode.board_size], cause="deal"),
        ]
    )


def bots_play(game, levels, rng):
    """To the end. Whichever bot would move first does."""
    while not game.result:
        plans = []
        for seat, level in enumerate(levels):
            bot, seen = LEVELS[level], view(game.state, seat)
            if move := bot(seen, rng):
                plans.append((game.now + bot.thinking_time(seen, move, rng), seat, move))
        game.now, seat, move = min(plans)
        if (deadline := rules.deadline(game.state)) is not None and deadline <= game.now:
            assert game.call_until != deadline, "a bot called and did not claim in time"
            game.now = deadline
            game.notice(TimeUp)
        else:
            game.play(seat, move)
        assert game.now < 50_000


def solve_puzzle(place):
    table = place.table()
    while not table["result"]:
        found = [set(cards) for cards in table["view"]["found"]]
        sets = filter(is_set, triples(table["view"]["board"]))
        table = ok(place.move("claim", cards=next(each for each in sets if set(each) not in found)))
    return table
