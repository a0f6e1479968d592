"""Who sits with whom in the next round, from what the club has played so far."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, combinations
from random import Random

from tercet.clubs import rounds
from tercet.clubs.draws import seatings
from tercet.clubs.draws.seatings import History, draw_knockout, draw_random, draw_swiss
from tercet.clubs.model import Club, Event, Round
from tercet.clubs.playing import events
from tercet.clubs.playing.events import Current
from tercet.clubs.playing.knockout import going_on, through
from tercet.clubs.shapes import DrawInfo
from tercet.clubs.standings import Standing, read_tally, standings_of
from tercet.games.engine.errors import IllegalMove, Malformed
from tercet.games.registry.setup import stored
from tercet.tables.runtime.hall import Hall

Groups = Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class Draw:
    """Games to add to a round, which is new if it has no id."""

    event: Event
    round: Round
    groups: Groups
    history: History
    seeds: Mapping[str, int] = field(default_factory=dict)

    def repeats(self, group: Sequence[str]) -> bool:
        """Only where the seating promises new rivals."""
        in_pairs = self.round.table_size == 2 and self.round.seating != "knockout"
        return in_pairs and any(
            frozenset(two) in self.history.met for two in combinations(group, 2)
        )


async def preview(hall: Hall, club: Club, real_cards: bool, chosen: Groups | None) -> DrawInfo:
    now = await hall.store.read(events.current, club.code)
    draw = await draw_round(hall, club, now, real_cards, chosen)
    mixed_pairs = (club.seating, club.table_size) == ("random", 2)
    to_meet = seatings.rounds_to_meet_all(club.playing, draw.history) if mixed_pairs else None
    return DrawInfo(
        tables=tuple(map(tuple, draw.groups)),
        seeds=dict(draw.seeds),
        repeats=tuple(n for n, group in enumerate(draw.groups, 1) if draw.repeats(group)),
        rounds_to_meet_all=to_meet,
    )


async def draw_round(
    hall: Hall, club: Club, now: Current, real_cards: bool, chosen: Groups | None = None
) -> Draw:
    """The same for as long as the club is, so what a leader has seen is what starts."""
    _check_may_draw(club, now)
    event, latest = now.event, now.round
    if event is None or now.is_over:
        event, latest = events.following(club, event), None
    round = Round(
        kind="real_cards" if real_cards else "online",
        season=event.season,
        game=club.game,
        options=hall.permitted(club.game, club.options),
        table_size=club.table_size,
        started_at=hall.clock(),
        event=event.number,
        number=(latest.number or 0) + 1 if latest else 1,
        seating=club.seating,
    )
    if club.seating == "knockout":
        draw = await _draw_knockout(hall, club, event, round, latest, chosen)
    else:
        draw = await draw_groups(hall, club, event, round, [] if chosen else club.playing)
        draw = replace(draw, groups=[group for group in chosen or draw.groups if group])
    if chosen:
        _check_chosen(club, round, chosen)
    if not any(draw.groups):
        raise IllegalMove("Nobody has joined the club yet.", code="club_empty")
    return draw


def _check_may_draw(club: Club, now: Current) -> None:
    if now.round_in_play:
        raise IllegalMove("A round is still being played. End it first.", code="round_in_play")
    if now.event is None or now.event.ended or club.seating != "knockout":
        return
    if now.knockout.champion:
        raise IllegalMove(
            "The knockout has its winner. Begin a new event, or choose another seating.",
            code="event_decided",
        )
    if now.knockout.outdated:
        raise IllegalMove(
            "A correction has changed who went on. Take back the rounds after it first.",
            code="redraw_needed",
        )
    if now.knockout.is_stuck:
        raise IllegalMove(
            "Nobody went on from the last round. Enter its results, or take it back.",
            code="nobody_went_on",
        )


def _check_chosen(club: Club, round: Round, chosen: Groups) -> None:
    people = list(chain(*chosen))
    if len(set(people)) < len(people) or not all(map(club.has, people)):
        raise _wrong_draw()
    most = 1 if round.one_puzzle else stored(round.game, round.options).seat_counts[-1]
    if max(map(len, chosen)) > most and (round.one_puzzle or round.kind == "online"):
        raise IllegalMove(
            f"These rules are for at most {most}, and more than that are seated.",
            code="too_many_seated",
            most=most,
        )


def _wrong_draw() -> Malformed:
    return Malformed("A draw seats members who are in the round, each once.", code="wrong_draw")


async def draw_groups(
    hall: Hall, club: Club, event: Event, round: Round, people: Sequence[str]
) -> Draw:
    played = await hall.store.read(rounds.matching, club.code, event=event.number)
    standings = standings_of(played, club.playing, one_event=True)
    history = History(
        met=meetings(played),
        byes={each.player: each.byes for each in standings},
        points={each.player: each.points for each in standings},
    )
    size, seed = round.table_size, _lot(club, round)
    if size == 1:
        groups: Groups = [[person] for person in people]
    elif len(people) <= (size if round.seating == "swiss" else max(size, 3)):
        groups = [people]
    else:
        draw = draw_swiss if round.seating == "swiss" else draw_random
        ranked = _best_first(standings, people, seed)
        groups = await hall.workers.in_process(draw, ranked, size, history, seed)
    return Draw(event, round, groups, history)


async def _draw_knockout(
    hall: Hall, club: Club, event: Event, round: Round, latest: Round | None, chosen: Groups | None
) -> Draw:
    if latest and latest.seating == "knockout":
        lines = [each.player_id if each else None for each in going_on(latest)]
        seeds = {person: seed for person, seed in through(latest).items() if seed}
        groups = chosen or _bracket(club, lines)
        if not (seated := set(chain(*groups))) <= seeds.keys():
            raise _wrong_draw()
        withdrawn = [seed for person, seed in seeds.items() if person not in seated]
    else:
        # A final is seeded from its event, and a knockout on its own from the season.
        of_event = event.number if latest else None
        tally = await hall.store.read(read_tally, club, event.season, of_event)
        people = list(chain(*chosen)) if chosen else club.playing
        order = _best_first(tally.standings, list(club.members), _lot(club, round))
        qualified = [id for id in order if id in people][: None if chosen else club.qualifiers]
        seeds = {id: seed for seed, id in enumerate(qualified, 1)}
        groups, withdrawn = chosen or _bracket(club, qualified), []
    round = replace(round, bracket_size=len(groups), withdrawn=withdrawn)
    return Draw(event, round, groups, History({}, {}, {}), seeds)


def _bracket(club: Club, lines: Sequence[str | None]) -> Groups:
    playing = set(club.playing)
    remaining = [line if line in playing else None for line in lines]
    if club.table_size == 1:
        return [[line] for line in remaining if line]
    return draw_knockout(remaining, club.table_size)


def _lot(club: Club, round: Round) -> str:
    return f"{club.code}/{round.event}/{round.number}"


def _best_first(standings: Sequence[Standing], people: Sequence[str], seed: str) -> list[str]:
    """Those who share a rank are put in order by lot."""
    ranks = {each.player: each.rank for each in standings}
    mixed = Random(seed).sample(sorted(people), len(people))
    return sorted(mixed, key=lambda person: ranks.get(person, len(ranks) + 1))


def meetings(played: Sequence[Round]) -> Counter[frozenset[str]]:
    games = (game for round in played for game in round.games.values())
    seated = ({entry.player_id for entry in game if entry.player_id} for game in games)
    return Counter(frozenset(pair) for people in seated for pair in combinations(people, 2))
