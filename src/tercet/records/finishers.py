"""Reading from a game's last state who finished it, and how."""

from dataclasses import replace
from typing import Any

from tercet.games.engine.game import Result, fold
from tercet.games.engine.model import Seat, Time
from tercet.games.engine.offers.records import Records
from tercet.games.engine.roster import Stopped
from tercet.games.registry.setup import Setup
from tercet.records.counts import FinishedGame, Finisher, ranked_last, stakes_of, winners_of
from tercet.tables.state.record import Mark, TableRecord


def finished_game(table: TableRecord, setup: Setup, state: Any, now: Time) -> FinishedGame | None:
    """None if the game keeps no records."""
    records, result = setup.offers.records, setup.game.result(state)
    if records is None or result is None:
        return None
    return FinishedGame(
        table=table,
        roster=setup.game.roster(state),
        at=now,
        mode=records.mode(setup.options),
        stakes=stakes_of(table),
        finishers=_finishers(table, records, state, result),
    )


def if_played_out(table: TableRecord, setup: Setup, state: Any, now: Time) -> FinishedGame | None:
    """A game in progress, as it will be judged if nothing more is done to spoil it."""
    stopped = fold(setup.game.apply, state, setup.game.notice(state, Stopped(at=now)))
    if (game := finished_game(table, setup, stopped, now)) is None:
        return None
    finishers = tuple(
        replace(each, performance=replace(each.performance, completed=True, fell_short=False))
        for each in game.finishers
    )
    return replace(game, finishers=finishers)


def best_mark(game: FinishedGame) -> Mark | None:
    marked = [each for each in game.finishers if each.sets_a_mark]
    if game.stakes.offline or not marked:
        return None
    best = max(marked, key=lambda each: each.merit)
    played = best.performance
    return Mark(code=game.table.code, seat=best.seat, measure=played.measure, figure=played.figure)


def _finishers(
    table: TableRecord, records: Records, state: Any, result: Result
) -> tuple[Finisher, ...]:
    stakes = stakes_of(table)
    last, winners = ranked_last(table, stakes), winners_of(table, result)
    finishers = []
    for player_id, seat in _seats_by_player(table, stakes.rated).items():
        played, score = records.performance(state, seat), result.scores[seat]
        won = seat in winners and (played.completed or bool(last)) and len(table.seats) > 1
        stayed = table.seats[seat].owner == player_id
        is_last = seat in last and stakes.rated[seat] == player_id
        finishers.append(Finisher(player_id, seat, score, won, played, stayed, is_last))
    return tuple(finishers)


def _seats_by_player(table: TableRecord, rated: dict[Seat, str]) -> dict[str, Seat]:
    """Those who are seated, and those who were rated although they have gone."""
    seats = {}
    for index, seat in enumerate(table.seats):
        # Someone who leaves a daily puzzle has still had their attempt.
        player_id = seat.player_id if table.day else seat.owner
        if player_id and not seat.guest:
            seats[player_id] = index
    return seats | {player_id: seat for seat, player_id in rated.items()}
