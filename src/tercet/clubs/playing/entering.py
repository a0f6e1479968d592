"""Results that a leader enters or corrects."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from pydantic import Field
from sqlalchemy import Connection

from tercet.clubs import rounds
from tercet.clubs.membership import member_of
from tercet.clubs.model import Club, Entry, Round
from tercet.clubs.playing import events
from tercet.clubs.playing.knockout import Knockout
from tercet.clubs.playing.points import places_by
from tercet.clubs.standings import standings_of
from tercet.clubs.viewers import Viewer
from tercet.games.engine.errors import IllegalMove, Malformed
from tercet.games.engine.model import Input, Time
from tercet.games.registry.setup import games_called
from tercet.http.questions import check_unchanged, version_of
from tercet.refusals import NotFound
from tercet.tables.saved import find_all

_LARGEST = 1_000_000


class Entered(Input):
    player: str | None = Field(description="Null for a bot, which may also be left out.")
    score: int | None = Field(default=None, ge=-_LARGEST, le=_LARGEST)
    seconds: float | None = Field(default=None, gt=0, le=_LARGEST)
    place: int | None = Field(default=None, ge=1, le=_LARGEST)
    absent: bool = False


async def enter(
    viewer: Viewer, round_id: int, number: int, given: Sequence[Entered], version: str | None
) -> int | None:
    """Gives the id of the round to draw again, if the result has changed who belongs in it."""
    redraw_from = None

    def write(connection: Connection, club: Club) -> None:
        nonlocal redraw_from
        round, now = numbered(connection, club, round_id), events.current(connection, club.code)
        knockout = now.knockout.rounds
        is_followed = knockout and knockout[-1].event == round.event and knockout[-1].id > round.id
        before = rounds.matching(connection, club.code, event=round.event) if is_followed else []
        _correct(connection, club, round, number, given, version)
        if before:
            after = rounds.matching(connection, club.code, event=round.event)
            redraw_from = _round_to_redraw(club, before, after)

    await viewer.change(write)
    return redraw_from


def _round_to_redraw(club: Club, before: Sequence[Round], after: Sequence[Round]) -> int | None:
    knockout = Knockout.ending(after)
    first = knockout.rounds[0]
    earlier = slice(-len(knockout.rounds))
    if _passed_over(club, after[earlier], first) - _passed_over(club, before[earlier], first):
        return first.id
    return knockout.outdated.id if knockout.outdated else None


def _passed_over(club: Club, played: Sequence[Round], first: Round) -> set[str]:
    """Those who are not in a knockout's first round, though they stood above someone who is."""
    standings, qualified = standings_of(played, club.playing, one_event=True), first.people
    worst = max((each.rank for each in standings if each.player in qualified), default=0)
    above = {each.player for each in standings if each.rank < worst}
    return above.intersection(club.playing) - qualified


def _correct(
    connection: Connection,
    club: Club,
    round: Round,
    number: int,
    given: Sequence[Entered],
    version: str | None,
) -> None:
    """It names who really played, and changes no rating."""
    if not (drawn := round.games.get(number)):
        raise NotFound(f"That round has no game {number}.", code="no_such_game")
    check_unchanged(version, version_of(drawn))
    _check_is_over(connection, drawn)
    results = _with_any_bot(drawn, given)
    people = [member_of(club, each.player).player_id for each in results if each.player]
    fits = len(results) == 1 if round.one_puzzle else len(results) >= min(2, len(drawn))
    if not people or len(set(people)) < len(people) or not fits:
        raise _wrong_players()

    seeds = _seeds(connection, club, round, people)
    same_people = set(people) == {each.player_id for each in drawn if each.player_id}
    game = replace(drawn[0], met_before=drawn[0].met_before and same_people)
    entries = [replace(game, player_id=r.player, seed=seeds.get(r.player)) for r in results]
    if len(entries) == 1 and not round.one_puzzle:
        alone = Entry(number, 0, people[0], seed=entries[0].seed, entered=True)
        entries = [replace(alone, state="absent" if results[0].absent else "bye")]
    else:
        entries = _settled(entries, results)
    rounds.replace_game(connection, club.code, round.id, number, entries)
    _vacate_other_games(connection, club, round, number, people)


def _with_any_bot(drawn: Sequence[Entry], given: Sequence[Entered]) -> list[Entered]:
    """In the order of the seats. A bot that is left out keeps its seat if the people do."""
    seats = [each.player_id for each in drawn]
    results = [each for each in given if each.player or None in seats]
    named = [each.player for each in results]
    if named.count(None) > 1:
        raise _wrong_players()
    if None in seats and None not in named and len(results) < len(seats):
        results.append(Entered(player=None, score=drawn[-1].score or 0))
    return sorted(results, key=lambda each: [*seats, each.player].index(each.player))


def _seeds(
    connection: Connection, club: Club, round: Round, people: Sequence[str]
) -> dict[str | None, int | None]:
    """Someone who was never drawn in the knockout is seeded last."""
    if round.seating != "knockout":
        return {}
    so_far = rounds.matching(connection, club.code, event=round.event, before=round.id + 1)
    seeds = {e.player_id: e.seed for each in Knockout.ending(so_far).rounds for e in each.entries}
    for person in people:
        seeds.setdefault(person, 1 + max(seed or 0 for seed in seeds.values()))
    return seeds


def _vacate_other_games(
    connection: Connection, club: Club, round: Round, number: int, people: Sequence[str]
) -> None:
    """Whoever was drawn elsewhere changes places with one who was drawn here and did not play.

    That other game then needs its result again.
    """
    drawn = round.games[number]
    moved = set(people) - {each.player_id for each in drawn}
    displaced = [each for each in drawn if each.player_id and each.player_id not in people]
    for other, entries in round.games.items():
        if not any(each.player_id in moved for each in entries):
            continue
        _check_is_over(connection, entries)
        seats = [each for each in entries if each.player_id not in moved]
        while displaced and len(seats) < len(entries):
            seats.append(displaced.pop(0))
        first = entries[0]
        still_on = first.state == "playing" and (len(seats) > 1 or round.one_puzzle)
        blank = Entry(other, 0, None, first.table_code, state="playing" if still_on else "unplayed")
        left = [replace(blank, player_id=each.player_id, seed=each.seed) for each in seats]
        kept = left if any(each.player_id for each in left) else []
        rounds.replace_game(connection, club.code, round.id, other, kept)


def _check_is_over(connection: Connection, game: Sequence[Entry]) -> None:
    records = find_all(connection, [each.table_code for each in game if each.table_code])
    if any(record.status != "finished" for record in records):
        raise IllegalMove("That game is still being played. End it first.", code="game_in_play")


def add_game(
    connection: Connection, club: Club, key: str, game: str, given: Sequence[Entered], now: Time
) -> None:
    """A single game with real cards, for the season. The same key adds it only once."""
    games_called(game)
    people = [member_of(club, each.player or "").player_id for each in given]
    if len(set(people)) != len(people):
        raise _wrong_players()
    if not rounds.matching(connection, club.code, key=key):
        entries = _settled([Entry(1, at, person) for at, person in enumerate(people)], given)
        round = Round("real_cards", club.season, game, {}, len(people), now, key=key)
        rounds.add(connection, club.code, replace(round, entries=tuple(entries)))


def numbered(connection: Connection, club: Club, id: int) -> Round:
    if not (found := rounds.matching(connection, club.code, id=id)):
        raise NotFound(f"This club has no round {id}.", code="no_such_game")
    return found[0]


def _settled(entries: Sequence[Entry], results: Sequence[Entered]) -> list[Entry]:
    came = [each for each in results if not each.absent]
    by_place = all(each.place for each in came) and len(results) > 1
    if not (by_place or all(each.score is not None or each.seconds for each in came)):
        raise Malformed(
            "Give everyone who played a score or a time, or else everyone a place.",
            code="result_incomplete",
        )

    def merit(result: Entered) -> tuple[float, ...]:
        if result.absent:
            return (0,)
        if by_place:
            return (1, -(result.place or 0))
        return (1, -(result.seconds or inf), result.score or 0)

    places = places_by(list(map(merit, results)))
    return [
        replace(
            entry,
            state="absent" if result.absent else "played",
            place=place,
            score=None if result.absent else result.score,
            seconds=None if result.absent else result.seconds,
            entered=True,
        )
        for entry, result, place in zip(entries, results, places, strict=True)
    ]


def _wrong_players() -> Malformed:
    return Malformed("A result names each player of its game once.", code="wrong_players")
