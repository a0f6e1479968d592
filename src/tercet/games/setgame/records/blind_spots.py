"""Which kinds of set a player overlooks. A set's kind is the features in which its cards differ.

Each time a player takes a set, a random pick would have been of each kind in proportion to the
sets on the board. The sums of those chances, and of their variances, are the yardstick.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import combinations, compress
from math import sqrt
from operator import ne
from typing import Any, NamedTuple

from tercet.games.engine.model import Model
from tercet.games.setgame.cards import FEATURES, Group, Kind

SETS_NEEDED = 100

# With 19 comparisons, this wrongly names a blind spot for about one player in two hundred.
_DEVIATIONS = 3.5
_SHARE_OF_EXPECTED = 0.7

_NAMES = tuple(feature.name for feature in FEATURES)
KINDS: list[Kind] = [kind for size in (1, 2, 3, 4) for kind in combinations(_NAMES, size)]
_SIZES = {1: "one feature", 2: "two features", 3: "three features", 4: "all four features"}


class Habit(Model):
    """How often a player took one kind of set, and how often a random pick would have."""

    label: str
    found: int
    expected: float
    blind_spot: bool
    drill: dict[str, Any]


class Insight(Model):
    sample: int
    needed: int
    overview: tuple[Habit, ...]
    details: tuple[Habit, ...]


class _TallyKeys(NamedTuple):
    found: str
    expected: str
    variance: str


def tallies(picks: Iterable[tuple[Group, Sequence[Group]]]) -> dict[str, float]:
    """From each set that a player took, with all the sets that were there to take."""
    sums: defaultdict[str, float] = defaultdict(float)
    for taken, offered in picks:
        for key in _keys(taken):
            sums[key.found] += 1
        on_offer = [key for group in offered for key in _keys(group)]
        for key in dict.fromkeys(on_offer):
            chance = on_offer.count(key) / len(offered)
            sums[key.expected] += chance
            sums[key.variance] += chance * (1 - chance)
    return dict(sums)


def insight(sums: Mapping[str, float]) -> Insight:
    sample = round(sum(sums.get(_tally_keys(str(size)).found, 0) for size in _SIZES))

    def habit(key: str, label: str, kinds: list[Kind], *, explained: bool = False) -> Habit:
        found, expected, variance = (sums.get(each, 0.0) for each in _tally_keys(key))
        short = expected - found > _DEVIATIONS * sqrt(variance)
        blind = sample >= SETS_NEEDED and short and found < _SHARE_OF_EXPECTED * expected
        return Habit(
            label=f"Sets that differ in {label}",
            found=round(found),
            expected=round(expected, 1),
            blind_spot=blind and not explained,
            drill={"drill": kinds},
        )

    overview = {
        size: habit(str(size), label, [kind for kind in KINDS if len(kind) == size])
        for size, label in _SIZES.items()
    }
    details = (
        habit("+".join(kind), _in_words(kind), [kind], explained=overview[len(kind)].blind_spot)
        for kind in KINDS[:-1]  # The overview already has the last kind, where all four differ.
    )
    return Insight(
        sample=sample, needed=SETS_NEEDED, overview=tuple(overview.values()), details=tuple(details)
    )


def _keys(group: Group) -> tuple[_TallyKeys, _TallyKeys]:
    # Any two cards of a set differ in the same features as all three.
    return _keys_of_kind(*map(ne, group[0], group[1]))


@cache
def _keys_of_kind(*differs: bool) -> tuple[_TallyKeys, _TallyKeys]:
    """A set is tallied under the number of features that differ, and under their names."""
    kind = list(compress(_NAMES, differs))
    return _tally_keys(str(len(kind))), _tally_keys("+".join(kind))


@cache
def _tally_keys(key: str) -> _TallyKeys:
    return _TallyKeys(f"found/{key}", f"expected/{key}", f"variance/{key}")


def _in_words(kind: Kind) -> str:
    return f"{', '.join(kind[:-1])} and {kind[-1]}" if kind[1:] else f"{kind[0]} alone"
