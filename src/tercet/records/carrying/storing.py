"""Storing a game that was played elsewhere, once, as a finished table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import isfinite
from typing import Any

from sqlalchemy import Connection, select

from tercet.db.database import Write
from tercet.games.engine.game import fold
from tercet.games.engine.model import Json, Model
from tercet.games.engine.roster import Stopped
from tercet.games.registry.setup import Setup, stored
from tercet.languages.names import BOT_NAMES
from tercet.people import players
from tercet.people.players import Player
from tercet.records.carrying.format import CarriedGame
from tercet.records.counts import stakes_at_the_deal
from tercet.refusals import Unidentified
from tercet.tables import commits
from tercet.tables.actions.opening import new_code
from tercet.tables.commits import Commit
from tercet.tables.runtime.storage import FollowUp
from tercet.tables.schema import tables
from tercet.tables.state.record import ChangeRecord, SeatRecord, TableRecord
from tercet.tables.state.snapshot import Snapshot


class Arrived(Model):
    code: str
    new: bool


def as_a_commit(
    game: CarriedGame, player: Player, follow_ups: Sequence[FollowUp], *, offline: bool
) -> Commit:
    """It takes the events as facts, and judges none. `offline` keeps the game from counting."""
    setup = stored(game.game, game.options)
    *earlier, last = events = setup.events(game.events)
    before_the_end = fold(setup.game.apply, None, earlier)
    state = setup.game.apply(before_the_end, last)
    if setup.game.result(state) is None or setup.game.roster(state).size != len(game.seats):
        raise ValueError("These events are not a whole game for these seats.")
    if not all(isfinite(event.at) for event in events):
        raise ValueError("An event has no time.")
    seats = _seats(game, player)
    stopped = [last] == list(setup.game.notice(before_the_end, Stopped(at=last.at)))
    ending: Json = {
        "stopped": stopped,
        "never_played": stopped and not _was_under_way(setup, before_the_end),
        "offline": offline,
    }
    record = TableRecord(
        code=new_code(),
        game=game.game,
        options=game.options,
        seed=game.seed,
        chosen_deal=game.chosen_deal,
        host_id=player.id,
        created_at=game.created_at,
        seats=seats,
        day=setup.day,
        status="finished",
        stakes=stakes_at_the_deal(seats, chosen_deal=game.chosen_deal).model_copy(update=ending),
    )
    before = Snapshot(replace(record, status="playing"), setup, before_the_end)
    writes: list[Write | None] = [
        follow_up(before, Snapshot(record, setup, state), last.at) for follow_up in follow_ups
    ]
    return Commit(
        created=record,
        change=ChangeRecord(record.code, 1, last.at, events),
        follow_ups=tuple(filter(None, writes)),
    )


def store_once(connection: Connection, commit: Commit) -> Arrived:
    record = commit.created
    assert record
    players.hold(connection, record.host_id)  # Another process may have been sent the same game.
    if players.deleted(connection, [record.host_id]):
        raise Unidentified("That profile has been deleted.")
    if code := code_of(connection, record.host_id, record.seed, record.created_at):
        return Arrived(code=code, new=False)
    commits.save(connection, Commit(created=record))  # The log points to the table.
    commits.save(connection, replace(commit, created=None))
    return Arrived(code=record.code, new=True)


def code_of(connection: Connection, player_id: str, seed: str, created_at: float) -> str | None:
    query = select(tables.c.code).filter_by(
        host_id=player_id, status="finished", created_at=created_at, seed=seed
    )
    code: str | None = connection.scalar(query)
    return code


def _was_under_way(setup: Setup, state: Any) -> bool:
    records = setup.offers.records
    return records is None or records.is_under_way(state)


def _seats(game: CarriedGame, player: Player) -> tuple[SeatRecord, ...]:
    bots: Counter[int] = Counter()
    seats = []
    for seat in game.seats:
        common: Json = {"bot": seat.bot, "left": seat.left, "hints": seat.hints}
        if seat.own or seat.guest:
            name = seat.guest or player.name
            seats.append(SeatRecord(name, player.id, guest=not seat.own, **common))
        elif level := seat.bot:
            bots[level] += 1
            name = BOT_NAMES[level] + (f" {bots[level]}" if bots[level] > 1 else "")
            seats.append(SeatRecord(name, ladder_level=seat.ladder_level, **common))
    return tuple(seats)
