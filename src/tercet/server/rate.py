"""How often each caller has done one thing in the present window of time."""

from collections import Counter
from math import ceil
from time import monotonic

from tercet.server.refusals import TooFast


class Rate:
    """All callers share the window, so that forgetting them needs no timer and no scan."""

    def __init__(self, most: int, seconds: float, in_words: str) -> None:
        self._most, self._seconds, self._in_words = most, seconds, in_words
        self._counts: Counter[str] = Counter()
        self._ends = 0.0

    def check(self, who: str) -> None:
        if (now := monotonic()) >= self._ends:
            self._counts.clear()
            self._ends = now + self._seconds
        if self._counts[who] >= self._most:
            wait = ceil(self._ends - now)
            raise TooFast(f"Too fast: the limit is {self._in_words}. Try again in {wait} s.", wait)

    def count(self, who: str) -> None:
        self.check(who)
        self._counts[who] += 1
