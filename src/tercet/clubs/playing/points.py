"""What a round is worth to each of its players."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from tercet.clubs.model import Entry, Round

BYE_POINTS = 1.0


@dataclass(frozen=True, slots=True)
class Scored:
    entry: Entry
    place: int | None = None
    points: float = 0.0
    rivals: tuple[str, ...] = ()
    """The people at their table. One puzzle for all has none, since everyone has the same."""
    won: bool = False
    """They came first, and shared that place with nobody."""


def scored(round: Round) -> Iterator[Scored]:
    """In the order of the round's entries."""
    if round.one_puzzle:
        yield from _scored_field(round.entries, one_puzzle=True)
    else:
        for entries in round.games.values():
            yield from _scored_field(entries, one_puzzle=False)


def places_by(merits: Sequence[Any]) -> list[int]:
    """A higher merit is better, and equal merits share a place."""
    ordered = sorted(merits)
    return [1 + len(ordered) - bisect_right(ordered, merit) for merit in merits]


def _scored_field(entries: Sequence[Entry], *, one_puzzle: bool) -> Iterator[Scored]:
    merits = sorted(_merit(each, one_puzzle) for each in entries if _is_ranked(each))
    people = () if one_puzzle else [each.player_id for each in entries if each.player_id]
    for entry in entries:
        if entry.state != "played":
            yield Scored(entry, points=BYE_POINTS if entry.state == "bye" else 0.0)
            continue
        merit = _merit(entry, one_puzzle)
        below, not_above = bisect_left(merits, merit), bisect_right(merits, merit)
        level, rivals = not_above - below - 1, len(merits) - 1
        yield Scored(
            entry,
            place=1 + len(merits) - not_above,
            points=(below + level / 2) / rivals if rivals else 1.0,
            rivals=tuple(person for person in people if person != entry.player_id),
            won=below == rivals,
        )


def _is_ranked(entry: Entry) -> bool:
    return entry.state in ("played", "absent")


def _merit(entry: Entry, one_puzzle: bool) -> tuple[float, ...]:
    if entry.state == "absent":
        return (0,)
    if one_puzzle:
        return (1, -(inf if entry.seconds is None else entry.seconds), entry.score or 0)
    return (1, -(entry.place or inf))
