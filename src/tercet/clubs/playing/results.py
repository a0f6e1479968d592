"""The results of a club's tables, which are stored in each game's last commit."""

from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from tercet.clubs import rounds, saved
from tercet.clubs.model import Club, Entry, EntryState, Round
from tercet.clubs.playing.points import places_by
from tercet.db.database import Write
from tercet.games.engine.model import Seat, Time
from tercet.records.counts import counts_for_a_season, ranked_last, stakes_of
from tercet.tables.runtime.storage import has_ended
from tercet.tables.state.record import SeatRecord, TableRecord
from tercet.tables.state.snapshot import Snapshot


def keep_club_result(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    code = after.record.organiser
    if code is None or not has_ended(before, after):
        return None
    if after.record.directed:
        return partial(_settle_round_game, code=code, table=after)
    if not counts_for_a_season(after.record):
        return None
    return partial(_add_open_game, code=code, table=after, now=now)


def _settle_round_game(connection: Connection, code: str, table: Snapshot) -> None:
    saved.update(connection, code)
    record = table.record
    absent = set(record.no_shows)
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


def _add_open_game(connection: Connection, code: str, table: Snapshot, now: Time) -> None:
    """Only members are ranked: visitors, other guests and bots are left out."""
    saved.update(connection, code, used_at=now)
    if (club := saved.find(connection, code)) is None:
        return
    record = table.record
    seats = [index for index, seat in enumerate(record.seats) if _is_ranked(club, record, seat)]
    if len(seats) > 1:
        game = Round("open_table", club.season, record.game, record.options, len(seats), now)
        rounds.add(connection, code, replace(game, entries=tuple(_entries(table, seats, set()))))


def _is_ranked(club: Club, record: TableRecord, seat: SeatRecord) -> bool:
    """A guest cannot leave by themselves, so they get no result from a seat that was given up."""
    if not (seat.plays_as and club.has(seat.plays_as)):
        return False
    if not seat.guest:
        return True
    has_own_seat = any(each.player_id == seat.guest_id for each in record.seats)
    still_shares = club.members[seat.plays_as].screen_of == seat.player_id
    return still_shares and not (seat.left or seat.bot or has_own_seat)


def _entries(table: Snapshot, seats: list[Seat], absent: set[Seat]) -> list[Entry]:
    record, result = table.record, table.game.result(table.state)
    assert result is not None
    last = ranked_last(record, stakes_of(record)).keys() | absent

    def merit(index: Seat) -> tuple[int, ...]:
        seat = record.seats[index]
        stood_in = seat.bot and seat.player_id
        # A guest is not to blame when the screen's owner goes.
        if index in last or ((seat.left or stood_in) and not seat.guest):
            return (0,)
        return (1, index in result.winners, result.scores[index])

    return [
        Entry(
            game=1,
            position=index,
            player_id=record.seats[index].plays_as,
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
