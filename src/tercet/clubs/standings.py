"""How rounds add up to standings."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf
from statistics import fmean
from typing import Literal

from cachetools import LRUCache
from sqlalchemy import Connection

from tercet.clubs import rounds
from tercet.clubs.model import Club, Round
from tercet.clubs.playing.knockout import Knockout, through
from tercet.clubs.playing.points import Scored, places_by, scored
from tercet.db.store import Store

TieBreak = Literal["knockout", "rivals_points", "wins", "score", "seconds"]

# Thirds and sevenths do not add up exactly, and equal sums must tie.
_DECIMALS = 6

_KEPT = 100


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
            # As in FIDE's rules of 2023, a bye is a rival who ends on the player's own points.
            had_bye = result.entry.state == "bye" and not round.has_old_tie_breaks
            rivals[player].append((player,) if had_bye else result.rivals)
    for each in table.values():
        strengths = (fmean(table[id].points for id in met) for met in rivals[each.player] if met)
        each.rivals_points = round_off(sum(strengths))
    for each in table.values():
        each.points = round_off(each.points)
    if one_event:
        _follow_knockout(table, Knockout.ending(rounds).valid_rounds)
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
    standing.wins += result.place == 1 if round.has_old_tie_breaks else result.won
    standing.played += entry.state == "played"
    standing.byes += entry.state == "bye"
    standing.absences += entry.state == "absent"
    standing.score += entry.score or 0
    if entry.seconds is not None:
        standing.seconds = round_off((standing.seconds or 0) + entry.seconds)


def _follow_knockout(table: dict[str, Standing], rounds: Sequence[Round]) -> None:
    """Those who got further come first and, among those who went out together, a better place."""
    winners: Collection[str] = ()
    for depth, round in enumerate(rounds):
        for dropped_out in winners:
            table[dropped_out].knockout = (depth, -inf)
        winners = through(round)
        for player, result in _best_results(round).items():
            still_in = result.entry.state == "playing" or (round.one_puzzle and not round.over)
            if player in winners:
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
    knockout: Knockout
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
        return Tally(standings_of(counted, club.playing, one_event=False), [], Knockout([]), None)
    played = rounds.matching(connection, club.code, event=event)
    return Tally(
        standings_of(played, club.playing, one_event=True),
        [each.id for each in played],
        Knockout.ending(played),
        played[-1] if played else None,
    )
