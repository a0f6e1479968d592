"""Who sits with whom in the next round, from what the club has played so far."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

from tercet.clubs import rounds
from tercet.clubs.draws.seatings import History, draw_knockout, draw_random, draw_swiss
from tercet.clubs.model import Club, Event, Round, Seating
from tercet.clubs.standings import Standing, going_on, read_tally
from tercet.tables.actions.opening import new_seed
from tercet.tables.runtime.hall import Hall


@dataclass(frozen=True, slots=True)
class Draw:
    groups: Sequence[Sequence[str]]
    seeds: Mapping[str, int] = field(default_factory=dict)


async def draw_round(hall: Hall, club: Club, event: Event, latest: Round | None) -> Draw:
    if club.seating == "knockout" and latest and latest.seating == "knockout":
        lines = [entry if entry and entry.player_id else None for entry in going_on(latest)]
        seeds = {
            each.player_id: each.seed for each in lines if each and each.player_id and each.seed
        }
        return _bracket(club, [each.player_id if each else None for each in lines], seeds)
    if club.seating == "knockout":
        # A final is seeded from its event, and a knockout on its own from the season.
        tally = await hall.store.read(
            read_tally, club, event.season, event.number if latest else None
        )
        qualified = _best_first(tally.standings, club.playing)[: club.qualifiers]
        return _bracket(club, qualified, {id: seed for seed, id in enumerate(qualified, 1)})
    return await draw_groups(hall, club, event, club.playing, club.seating, club.table_size)


async def draw_groups(
    hall: Hall, club: Club, event: Event, people: Sequence[str], seating: Seating, size: int
) -> Draw:
    if size == 1:
        return Draw([[person] for person in people])
    if len(people) <= (size if seating == "swiss" else max(size, 3)):
        return Draw([people])
    tally = await hall.store.read(read_tally, club, event.season, event.number)
    played = await hall.store.read(rounds.matching, club.code, event=event.number)
    history = History(
        met=meetings(played),
        byes={each.player: each.byes for each in tally.standings},
        points={each.player: each.points for each in tally.standings},
    )
    draw = draw_swiss if seating == "swiss" else draw_random
    ranked = _best_first(tally.standings, people)
    return Draw(await hall.workers.in_process(draw, ranked, size, history, new_seed()))


def _bracket(club: Club, lines: Sequence[str | None], seeds: Mapping[str, int]) -> Draw:
    playing = set(club.playing)
    remaining = [line if line in playing else None for line in lines]
    if club.table_size == 1:
        return Draw([[line] for line in remaining if line], seeds)
    return Draw(draw_knockout(remaining, club.table_size), seeds)


def _best_first(standings: Sequence[Standing], people: Sequence[str]) -> list[str]:
    """Those who share a rank are put in order by lot."""
    ranks = {each.player: each.rank for each in standings}
    mixed = Random(new_seed()).sample(people, len(people))
    return sorted(mixed, key=lambda person: ranks.get(person, len(ranks) + 1))


def meetings(played: Sequence[Round]) -> Counter[frozenset[str]]:
    games = (game for round in played for game in round.games.values())
    seated = ({entry.player_id for entry in game if entry.player_id} for game in games)
    return Counter(frozenset(pair) for people in seated for pair in combinations(people, 2))
