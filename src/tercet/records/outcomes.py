"""What a finished game adds to each person's profile. Sums are kept, so no read adds them up."""

from dataclasses import replace
from functools import partial
from itertools import permutations
from typing import Any

from sqlalchemy import Connection

from tercet.db.database import Write
from tercet.db.news import announce
from tercet.games.engine.model import Time
from tercet.games.registry.setup import Setup
from tercet.people import players
from tercet.records import dailies, ratings, results
from tercet.records.counts import FinishedGame, Finisher, why_not_counted, why_not_played
from tercet.records.finishers import finished_game
from tercet.records.ratings import NEWCOMER, skills_after
from tercet.records.results import Best, Meeting, Outcome
from tercet.tables.actions.opening import is_today_somewhere
from tercet.tables.runtime.storage import has_ended
from tercet.tables.state.record import TableRecord
from tercet.tables.state.snapshot import Snapshot

RatingChanges = dict[str, tuple[int, int]]
"""By player's id, the rating before and after."""


def records_of(record: TableRecord, setup: Setup, state: Any, now: Time) -> Write | None:
    """What to store for a game that has just ended."""
    game = finished_game(record, setup, state, now)
    return partial(write_records, game=game) if game and game.finishers else None


def write_records(connection: Connection, game: FinishedGame) -> None:
    table = game.table
    if table.day is not None:
        player_id, on_its_day = game.finishers[0].player_id, is_today_somewhere(table.day, game.at)
        first = results.finish_attempt(connection, player_id, table.code, on_its_day=on_its_day)
        seen = dailies.was_seen_offline(connection, player_id, table.game, table.day)
        game = replace(game, repeated_daily=seen or not first)
        announce(connection, [dailies.news_of(table.game, table.day)])
    if why_not_played(game):
        return
    # Someone who left may since have deleted their profile, and must not get it back.
    departed = [each.player_id for each in game.finishers if not each.stayed]
    forgotten = players.deleted(connection, departed) if departed else set()
    remembered = tuple(each for each in game.finishers if each.player_id not in forgotten)
    kept = replace(game, finishers=remembered)
    counted = [each for each in remembered if not why_not_counted("record", game, each)]
    results.keep_better(connection, [best for each in counted for best in _bests(table, each)])
    results.add_meetings(connection, [_meeting(*pair) for pair in permutations(_rivals(kept), 2)])
    _add_tallies(connection, kept)
    changes = _rate(connection, game, forgotten)
    outcomes = {each.player_id: _outcome(game, each, changes) for each in remembered}
    results.add_outcomes(connection, outcomes)


def _rated(game: FinishedGame) -> list[Finisher]:
    return [each for each in game.finishers if not why_not_counted("rating", game, each)]


def _rivals(game: FinishedGame) -> list[Finisher]:
    return _rated(game) or [each for each in game.finishers if each.performance.completed]


def _outcome(game: FinishedGame, finisher: Finisher, changes: RatingChanges) -> Outcome:
    played, why_no_record = finisher.performance, why_not_counted("record", game, finisher)
    before, after = changes.get(finisher.player_id, (None, None))
    return Outcome(
        code=game.table.code,
        game=game.table.game,
        finished_at=game.at,
        category=played.category,
        measure=played.measure,
        figure=played.figure,
        completed=played.completed and finisher.stayed,
        won=finisher.won,
        counts=why_no_record is None,
        why_no_record=why_no_record,
        held_back=why_no_record is None and played.too_fast,
        rating_before=before,
        rating_after=after,
    )


def _bests(table: TableRecord, finisher: Finisher) -> list[Best]:
    played = finisher.performance
    best = partial(Best, player_id=finisher.player_id, game=table.game, code=table.code)
    feats = [best(kind="feat", label=feat, merit=points) for feat, points in played.feats.items()]
    record = partial(best, label=played.category, merit=finisher.merit)
    listed = [] if played.too_fast else [record(kind="listed")]
    return [record(kind=played.measure), *listed, *feats]


def _meeting(own: Finisher, rival: Finisher) -> Meeting:
    mine, theirs = own.standing, rival.standing
    return Meeting(
        player_id=own.player_id,
        rival_id=rival.player_id,
        ahead=int(mine > theirs),
        level=int(mine == theirs),
        behind=int(mine < theirs),
    )


def _add_tallies(connection: Connection, game: FinishedGame) -> None:
    people = [each.player_id for each in game.finishers]
    sums = results.hold_tallies(connection, game.table.game, people)
    for each in game.finishers:
        # Someone else may have played a seat that was left, or one on a shared screen.
        tallies = each.performance.tallies if each.stayed and not game.shared_screen else {}
        own = sums[each.player_id]
        for name, amount in {**tallies, "games": 1, "wins": int(each.won)}.items():
            own[name] = own.get(name, 0) + amount
    results.replace_tallies(connection, game.table.game, sums)


def _rate(connection: Connection, game: FinishedGame, forgotten: set[str]) -> RatingChanges:
    if not (rated := _rated(game)):
        return {}
    name, people = game.table.game, {each.player_id for each in rated}
    before = ratings.hold_skills(connection, name, game.mode, people - forgotten, NEWCOMER)
    after = skills_after(rated, dict.fromkeys(people & forgotten, NEWCOMER) | before)
    kept = ratings.with_rivals_counted(
        connection, name, game.mode, {id: after[id] for id in before}
    )
    ratings.replace_skills(connection, name, game.mode, kept, game.at)
    return {id: (before[id].rating, after[id].rating) for id in before}


def keep_records(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    ended = has_ended(before, after)
    return records_of(after.record, after.setup, after.state, now) if ended else None
