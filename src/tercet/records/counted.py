"""What one game counts for, as a player is told it. `counts.py` decides."""

from dataclasses import replace

from pydantic import Field

from tercet.games.engine.model import Model
from tercet.games.engine.offers.records import Measure
from tercet.people.players import Player
from tercet.records import dailies, profiles, rivals
from tercet.records.counts import (
    FinishedGame,
    Finisher,
    why_not_before_the_deal,
    why_not_counted,
)
from tercet.records.dailies import DailyRank
from tercet.records.finishers import best_mark, finished_game, if_played_out
from tercet.records.rivals import NextRival
from tercet.tables import saved
from tercet.tables.actions.stakes import (
    NO_TERMS,
    EndingCost,
    LeavingCost,
    SeatTerms,
    Terms,
    terms_for,
)
from tercet.tables.runtime.hall import Hall
from tercet.tables.runtime.table import LiveTable
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import Mark, Reason, TableRecord
from tercet.tables.state.snapshot import Snapshot


class RatingCount(Model):
    why_not: Reason | None
    before: int | None
    after: int | None


class RecordCount(Model):
    why_not: Reason | None
    held_back: bool = Field(description="It is on no list unless the operator passes it.")


class OriginalDeal(Model):
    """The best that a person did in the game whose deal this is."""

    code: str
    name: str
    measure: Measure
    figure: float
    seats: int = Field(description="A game with more or fewer is not compared.")
    yours: float | None = Field(description="Null until you have a figure to compare.")


class Counts(Model):
    version: str = Field(
        description="Of `ending`, `leaving` and `seats`, to send with a confirmation."
    )
    rating: RatingCount
    record: RecordCount
    daily: DailyRank | None
    deal: OriginalDeal | None
    to_beat: Mark | None = Field(description="What this finished game sets a friend to beat.")
    next_rival: NextRival | None = Field(description="After your game with a ladder's rival.")
    ending: EndingCost
    leaving: LeavingCost
    seats: tuple[SeatTerms, ...] = Field(description="Empty unless you are in a game that is on.")
    pause_costs_record: bool
    hint_costs_record: bool


async def for_player(hall: Hall, table: LiveTable, player: Player) -> Counts:
    terms = await _terms(table, player)
    snapshot = table.snapshot
    record = snapshot.record
    playing, over = record.status == "playing", record.status == "finished"
    game = await _judged(snapshot, hall)
    own = game.finisher(player.id) if game else None
    stored = await hall.store.read(profiles.counted, player.id, record.code) if over else None

    if game and own:
        no_rating = why_not_counted("rating", game, own)
        no_record = why_not_counted("record", game, own)
    elif player.id in record.people:
        no_rating = why_not_before_the_deal("rating", record)
        no_record = why_not_before_the_deal("record", record)
    else:
        no_rating = no_record = "spectator"
    if stored:
        no_record = None if stored.counts else stored.why_no_record or no_record or "not_kept"
    has_a_record_to_lose = playing and no_record is None

    return Counts(
        rating=RatingCount(
            why_not=no_rating,
            before=stored.rating_before if stored else None,
            after=stored.rating_after if stored else None,
        ),
        record=RecordCount(why_not=no_record, held_back=bool(stored and stored.held_back)),
        daily=await _daily_rank(record, player, hall) if over and no_record is None else None,
        deal=await _original(record, own if over else None, hall),
        to_beat=best_mark(game) if game and over else None,
        next_rival=await rivals.next_rival(hall.store, snapshot, player.id),
        version=terms.version,
        **dict(terms),
        pause_costs_record=has_a_record_to_lose and _pause_would_spoil(game, own),
        hint_costs_record=has_a_record_to_lose,
    )


async def _terms(table: LiveTable, player: Player) -> Terms:
    """Only the table's own task knows how long people have been absent."""
    terms = NO_TERMS

    def look(draft: Draft, player: Player) -> None:
        nonlocal terms
        terms = terms_for(draft, player.id)

    record = table.snapshot.record
    if record.status == "playing" and player.id in record.members:
        await table.act(look, player)
    return terms


async def _judged(table: Snapshot, hall: Hall) -> FinishedGame | None:
    record = table.record
    if table.state is None:
        return None
    judge = finished_game if record.status == "finished" else if_played_out
    game = judge(record, table.setup, table.state, hall.clock())
    if game and record.day:
        daily = (record.host_id, record.game, record.day)
        first = await hall.store.read(dailies.attempts_of, *daily)
        seen = await hall.store.read(dailies.was_seen_offline, *daily)
        return replace(game, repeated_daily=seen or all(each.code != record.code for each in first))
    return game


def _pause_would_spoil(game: FinishedGame | None, own: Finisher | None) -> bool:
    if game is None or own is None:
        return False
    paused = replace(game, roster=replace(game.roster, ever_paused=True))
    return why_not_counted("record", paused, own) is not None


async def _daily_rank(record: TableRecord, player: Player, hall: Hall) -> DailyRank | None:
    if record.day is None or hall.school:
        return None
    return await hall.store.read(dailies.rank_of, player.id, record.game, record.day)


async def _original(record: TableRecord, own: Finisher | None, hall: Hall) -> OriginalDeal | None:
    if (mark := record.to_beat) is None:
        return None
    (original,) = await hall.store.read(saved.find_all, [mark.code])
    comparable = own and own.sets_a_mark and len(record.seats) == len(original.seats)
    return OriginalDeal(
        code=mark.code,
        name=original.seats[mark.seat].name,
        measure=mark.measure,
        figure=mark.figure,
        seats=len(original.seats),
        yours=own.performance.figure if own and comparable else None,
    )
