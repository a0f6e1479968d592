"""What a round is worth to each member, who goes on, and how rounds add up to standings."""

import asyncio
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from math import ceil, inf
from statistics import fmean
from typing import Any, Literal

from cachetools import LRUCache
from sqlalchemy import Connection

from tercet.clubs import rounds
from tercet.clubs.model import Club, Entry, Round
from tercet.db.store import Store

BYE_POINTS = 1.0


TieBreak = Literal["knockout", "rivals_points", "wins", "score", "seconds"]

# Thirds and sevenths do not add up exactly, and equal sums must tie.
_DECIMALS = 6

_KEPT = 100


@dataclass(frozen=True, slots=True)
class Scored:
    entry: Entry
    place: int | None = None
    points: float = 0.0
    rivals: tuple[str, ...] = ()
    """The people at their table. One puzzle for all has none, since everyone has the same."""

    @property
    def won(self) -> bool:
        return self.entry.state == "played" and self.place == 1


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
        )


def _is_ranked(entry: Entry) -> bool:
    return entry.state in ("played", "absent")


def _merit(entry: Entry, one_puzzle: bool) -> tuple[float, ...]:
    if entry.state == "absent":
        return (0,)
    if one_puzzle:
        return (1, -(inf if entry.seconds is None else entry.seconds), entry.score or 0)
    return (1, -(entry.place or inf))


def knockout_of(rounds: Sequence[Round]) -> list[Round]:
    """The knockout rounds with which an event's rounds end."""
    return list(takewhile(lambda each: each.seating == "knockout", reversed(rounds)))[::-1]


def going_on(round: Round) -> list[Entry | None]:
    """The lines of the next round. One is None if its game is empty or still being played."""
    results = list(scored(round))
    if round.one_puzzle:
        best_first = sorted(results, key=_best_first) if round.over else []
        return [each.entry for each in best_first[: ceil(len(results) / 2)]]
    winners: list[Entry | None] = [None] * round.bracket_size
    for each in sorted(results, key=_best_first, reverse=True):
        if each.entry.state != "playing":
            winners[each.entry.game - 1] = each.entry
    return winners


def is_decided(round: Round | None) -> bool:
    if round is None or round.seating != "knockout" or not round.over:
        return False
    return sum(line is not None for line in going_on(round)) <= 1


def _best_first(result: Scored) -> tuple[float, ...]:
    """On a tie, or if nobody came, the better seed goes on."""
    return (result.place or inf, result.entry.state == "absent", result.entry.seed or inf)


@dataclass(slots=True)
class Standing:
    player: str
    rank: int = 1
    played: int = 0
    wins: int = 0
    points: float = 0.0
    rivals_points: float = 0.0
    score: int = 0
    seconds: float | None = None
    byes: int = 0
    absences: int = 0
    by_round: dict[int, float] = field(default_factory=dict)
    """Points, by the round's id."""
    knockout: tuple[float, ...] = ()
    ahead_on: TieBreak | None = None

    @property
    def merits(self) -> dict[TieBreak | None, tuple[float, ...]]:
        """In the order in which they count, with higher for better."""
        return {
            "knockout": self.knockout,
            None: (self.points,),
            "rivals_points": (self.rivals_points,),
            "wins": (self.wins,),
            "score": (self.score,),
            "seconds": (-(inf if self.seconds is None else self.seconds),),
        }


def standings_of(
    rounds: Sequence[Round], members: Collection[str], *, one_event: bool
) -> list[Standing]:
    """Best first: these members, and anyone else who has a seat in these rounds."""
    table = {member: Standing(member) for member in members}
    rivals = defaultdict[str, list[tuple[str, ...]]](list)
    for round in rounds:
        for player, result in _best_results(round).items():
            _add(table.setdefault(player, Standing(player)), round, result)
            rivals[player].append(result.rivals)
    for each in table.values():
        strengths = (fmean(table[id].points for id in met) for met in rivals[each.player] if met)
        each.rivals_points = round_off(sum(strengths))
    for each in table.values():
        each.points = round_off(each.points)
    if one_event:
        _follow_knockout(table, knockout_of(rounds))
    return _ranked(list(table.values()))


def round_off(figure: float) -> float:
    return round(figure, _DECIMALS)


def _best_results(round: Round) -> dict[str, Scored]:
    """Two roster entries that were joined may both have played in one round."""
    results = sorted(scored(round), key=lambda each: (each.points, each.entry.state == "played"))
    return {each.entry.player_id: each for each in results if each.entry.player_id}


def _add(standing: Standing, round: Round, result: Scored) -> None:
    entry = result.entry
    if entry.state in ("playing", "unplayed"):
        return
    standing.by_round[round.id] = round_off(result.points)
    standing.points += result.points
    standing.wins += result.won
    standing.played += entry.state == "played"
    standing.byes += entry.state == "bye"
    standing.absences += entry.state == "absent"
    standing.score += entry.score or 0
    if entry.seconds is not None:
        standing.seconds = round_off((standing.seconds or 0) + entry.seconds)


def _follow_knockout(table: dict[str, Standing], rounds: Sequence[Round]) -> None:
    """Those who got further come first and, among those who went out together, a better place."""
    for depth, round in enumerate(rounds):
        through = {entry.player_id for entry in going_on(round) if entry}
        for player, result in _best_results(round).items():
            still_in = result.entry.state == "playing" or (round.one_puzzle and not round.over)
            if player in through:
                table[player].knockout = (depth + 1, 0)
            else:
                table[player].knockout = (depth, 0 if still_in else -(result.place or inf))


def _ranked(standings: list[Standing]) -> list[Standing]:
    ranks = places_by([list(each.merits.values()) for each in standings])
    for each, rank in zip(standings, ranks, strict=True):
        each.rank = rank
    standings.sort(key=lambda each: (each.rank, each.player))
    for above, below in pairwise(standings):
        differing = (name for name, merit in above.merits.items() if merit != below.merits[name])
        above.ahead_on = next(differing, None)
        if above.ahead_on == "knockout" and above.points > below.points:
            above.ahead_on = None
    return standings


@dataclass(frozen=True, slots=True)
class Tally:
    standings: list[Standing]
    round_ids: list[int]
    knockout: list[Round]
    latest: Round | None


class Tallies:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: LRUCache[object, tuple[int, asyncio.Future[Tally]]] = LRUCache(_KEPT)

    async def of(self, club: Club, season: int, event: int | None) -> Tally:
        """An event's or, with none, the season's. Those who ask at once share one reading."""
        key = (club.code, club.created_at, season, event)
        version, tally = self._kept.get(key, (-1, None))
        if tally is None or version < club.version or (tally.done() and tally.exception()):
            tally = asyncio.ensure_future(self._store.read(read_tally, club, season, event))
            self._kept[key] = club.version, tally
        return await asyncio.shield(tally)


def read_tally(connection: Connection, club: Club, season: int, event: int | None) -> Tally:
    if event is None:
        of_season = rounds.matching(connection, club.code, season=season)
        counted = [each for each in of_season if club.tables_count or each.kind != "open_table"]
        return Tally(standings_of(counted, club.playing, one_event=False), [], [], None)
    played = rounds.matching(connection, club.code, event=event)
    return Tally(
        standings_of(played, club.playing, one_event=True),
        [each.id for each in played],
        knockout_of(played),
        played[-1] if played else None,
    )
