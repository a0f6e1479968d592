"""A club's results: from its tables, in each game's last commit, or as a leader enters them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import inf

from pydantic import Field
from sqlalchemy import Connection

from tercet.clubs import rounds, saved
from tercet.clubs.membership import member_of
from tercet.clubs.model import Club, Entry, EntryState, Round
from tercet.clubs.standings import places_by
from tercet.db.database import Write
from tercet.games.engine.errors import IllegalMove, Malformed
from tercet.games.engine.model import Input, Seat, Time
from tercet.games.registry.setup import games_called
from tercet.http.questions import check_unchanged, version_of
from tercet.records.counts import counts_for_a_season, ranked_last, stakes_of
from tercet.refusals import NotFound
from tercet.tables.runtime.storage import has_ended
from tercet.tables.saved import find_all
from tercet.tables.state.snapshot import Snapshot

_LARGEST = 1_000_000


def keep_club_result(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    code = after.record.organiser
    if code is None or not has_ended(before, after):
        return None
    if after.record.directed:
        return partial(_settle_round_game, code=code, before=before, table=after)
    if not counts_for_a_season(after.record):
        return None
    return partial(_add_open_game, code=code, table=after, now=now)


def _settle_round_game(
    connection: Connection, code: str, before: Snapshot, table: Snapshot
) -> None:
    saved.update(connection, code)
    record = table.record
    absent = _no_shows(before, rounds.movers(connection, record.code))
    left = any(seat.left for seat in record.seats)
    forfeited = len(record.seats) > 1 and (bool(absent) or left)
    state: EntryState = "played" if counts_for_a_season(record, forfeited=forfeited) else "unplayed"
    for entry in _entries(table, list(range(len(record.seats))), absent):
        rounds.settle_seat(
            connection,
            record.code,
            entry.position,
            state="absent" if entry.position in absent else state,
            place=entry.place,
            score=entry.score,
            seconds=entry.seconds,
        )


def _no_shows(table: Snapshot, movers: set[str]) -> set[Seat]:
    """They made no move, and at the end they were away or, over days, still awaited."""
    record = table.record
    return {
        index
        for index, seat in enumerate(record.seats)
        if seat.player_id
        and seat.player_id not in movers
        and (seat.player_id not in table.present if table.setup.live else index in record.awaited)
    }


def _add_open_game(connection: Connection, code: str, table: Snapshot, now: Time) -> None:
    """Only members are ranked: guests, visitors and bots are left out."""
    saved.update(connection, code, used_at=now)
    if (club := saved.find(connection, code)) is None:
        return
    record = table.record
    seats = [
        index
        for index, seat in enumerate(record.seats)
        if seat.player_id and club.has(seat.player_id) and not seat.guest
    ]
    if len(seats) > 1:
        game = Round("open_table", club.season, record.game, record.options, len(seats), now)
        rounds.add(connection, code, replace(game, entries=tuple(_entries(table, seats, set()))))


def _entries(table: Snapshot, seats: list[Seat], absent: set[Seat]) -> list[Entry]:
    record, result = table.record, table.game.result(table.state)
    assert result is not None
    last = ranked_last(record, stakes_of(record)).keys() | absent

    def merit(index: Seat) -> tuple[int, ...]:
        seat = record.seats[index]
        stood_in = seat.bot and seat.player_id
        if index in last or seat.left or stood_in:
            return (0,)
        return (1, index in result.winners, result.scores[index])

    return [
        Entry(
            game=1,
            position=index,
            player_id=record.seats[index].player_id,
            table_code=record.code,
            state="played",
            place=place,
            score=result.scores[index],
            seconds=_solving_time(table, index),
        )
        for index, place in zip(seats, places_by(list(map(merit, seats))), strict=True)
    ]


def _solving_time(table: Snapshot, seat: Seat) -> float | None:
    if (records := table.setup.offers.records) is None:
        return None
    played = records.performance(table.state, seat)
    solved = played.measure == "seconds" and played.completed and not played.fell_short
    return played.figure if solved else None


class Entered(Input):
    player: str | None = Field(description="Null for a bot, which may also be left out.")
    score: int | None = Field(default=None, ge=-_LARGEST, le=_LARGEST)
    seconds: float | None = Field(default=None, gt=0, le=_LARGEST)
    place: int | None = Field(default=None, ge=1, le=_LARGEST)
    absent: bool = False


def correct(
    connection: Connection,
    club: Club,
    round_id: int,
    number: int,
    given: Sequence[Entered],
    version: str | None,
) -> None:
    """It changes no rating, and later rounds stay as they were drawn."""
    round = _round(connection, club, round_id)
    entries = round.games.get(number, [])
    if not entries or entries[0].state == "bye":
        raise NotFound(f"That round has no game {number}.", code="no_such_game")
    check_unchanged(version, version_of(entries))
    records = find_all(connection, [each.table_code for each in entries if each.table_code])
    if any(record.status != "finished" for record in records):
        raise IllegalMove("That game is still being played. End it first.", code="game_in_play")
    people = sorted(each.player_id for each in entries if each.player_id)
    if sorted(each.player for each in given if each.player) != people:
        raise _wrong_players()
    bot = Entered(player=None, score=entries[-1].score or 0)
    by_player = {None: bot} | {each.player: each for each in given}
    results = [by_player[each.player_id] for each in entries]
    rounds.replace_game(connection, club.code, round_id, _settled(entries, results))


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


def strike_out(connection: Connection, club: Club, round_id: int) -> None:
    if _round(connection, club, round_id).event is not None:
        raise IllegalMove("An event's round is kept. Correct its results.", code="round_is_kept")
    rounds.delete(connection, club.code, round_id)


def _round(connection: Connection, club: Club, id: int) -> Round:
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
