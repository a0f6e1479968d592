"""The judge's constants. `benchmarks/quiddler_fit.py` measures them in games between bots."""

from typing import NamedTuple


class Habit(NamedTuple):
    """One way in which rivals may play."""

    share: float  # Of all rivals. This alone is assumed, not measured.
    goes_out: float  # The chance on each turn.
    gain: float  # What a second turn adds to a hand that did not go out on its first.


HABITS = (
    Habit(share=0.5, goes_out=0.88, gain=24.3),  # Knows every word, and goes out at once.
    Habit(share=0.3, goes_out=0.15, gain=4.7),  # Knows common words, and overlooks some.
    Habit(share=0.2, goes_out=0.23, gain=6.5),  # Knows every word, and holds on for a better hand.
)
# Each further turn adds this share of what the one before it did.
FADING = 0.63


class Usual(NamedTuple):
    """A rival's number of words, or longest word: a line, and a logistic spread around it."""

    for_each_card: float
    for_none: float
    spread: float


USUAL_WORDS = Usual(0.31, 0.04, 0.29)
USUAL_LONGEST = Usual(0.31, 2.16, 0.58)

# One more turn adds to a hand its cards' `PROMISE`, a constant, and a share of what it has already.
NEXT_TURN = (-0.65, -0.44)

# fmt: off
PROMISE = {
    "a": 2.2, "b": 3.1, "c": 2.9, "d": 2.1, "e": 1.9, "f": 2.5, "g": 2.5, "h": 3.1, "i": 2.2,
    "j": 4.2, "k": 3.0, "l": 1.4, "m": 2.3, "n": 2.1, "o": 2.3, "p": 2.8, "q": 4.4, "r": 2.3,
    "s": 2.2, "t": 1.6, "u": 2.6, "v": 3.2, "w": 3.9, "x": 4.2, "y": 2.1, "z": 4.7, "cl": 4.7,
    "er": 5.5, "in": 5.4, "qu": 4.1, "th": 4.6,
}

# What the next player gains by being offered this card and not a usual discard.
GIFTS = {
    "a": -0.6, "b": 0.7, "c": -0.3, "d": -1.1, "e": -1.0, "f": -1.0, "g": -0.9, "h": 0.2, "i": -0.8,
    "j": 0.4, "k": -0.7, "l": -1.8, "m": -0.8, "n": -0.9, "o": -0.6, "p": -0.5, "q": -0.7,
    "r": -1.1, "s": -0.9, "t": -1.3, "u": -0.9, "v": -0.1, "w": 1.7, "x": 1.1, "y": -1.2, "z": 0.6,
    "cl": 0.6, "er": 2.9, "in": 4.6, "qu": -0.2, "th": 2.8,
}
# fmt: on
