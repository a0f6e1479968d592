"""A table as players and spectators are shown it."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any

from pydantic import Field

from tercet.games.engine.game import Result
from tercet.games.engine.model import Model, Seat, Time
from tercet.games.registry import GAMES
from tercet.games.registry.offers import offers_of
from tercet.people.players import in_public
from tercet.records.counts import ranked_last, stakes_of
from tercet.tables.state.matches import MatchInfo, match_info
from tercet.tables.state.policy import Names, name_of
from tercet.tables.state.presence import Countdown
from tercet.tables.state.record import Proposal, Reason, Reclaim, SeatRecord, Status, WhyLast
from tercet.tables.state.snapshot import Snapshot

if TYPE_CHECKING:
    AnyOptions = Any
    AnyView = Any
    AnyMove = Any
    AnyReview = Any
    AnyLookUp = Any
else:
    _OFFERS = [offers_of(game) for game in GAMES]
    AnyOptions = reduce(or_, (game.options_type for game in GAMES))
    AnyView = reduce(or_, (game.view_type for game in GAMES))
    AnyMove = reduce(or_, (game.move_type for game in GAMES))
    AnyReview = reduce(or_, (each.review.review_type for each in _OFFERS if each.review))
    AnyLookUp = reduce(or_, (each.look_up.look_up_type for each in _OFFERS if each.look_up))


class SeatInfo(Model):
    name: str
    player: str | None = Field(description="The person's id; null for a bot.")
    bot: int | None = Field(description="The level of the bot that plays here or stands in.")
    present: bool
    left: bool
    hints: bool = Field(description="Whether the host has given this seat hints.")
    guest: bool = Field(description="Whether this is someone who shares that person's screen.")


class Table(Model):
    code: str
    game: str
    options: AnyOptions
    chosen_deal: bool
    title: str
    public: bool
    locked: bool = Field(description="Whether newcomers can only watch.")
    closed: bool = Field(description="Whether the server's operator ended the game.")
    matched: bool = Field(description="It was opened by `/api/tables/quick`, and starts by itself.")
    classroom: str | None = Field(description="The club's code, if this is a table of a round.")
    club: str | None = Field(description="The code of the club that the table belongs to.")
    chat_seq: int = Field(description="Rises with each message.")
    status: Status
    seq: int
    now: Time
    seats: tuple[SeatInfo, ...]
    race: bool = Field(description="The players race each other, and do not take turns.")
    min_seats: int
    max_seats: int
    you: Seat | None
    host: str = Field(description="The host's id.")
    acting_host: str = Field(description="Who can do all that a host does, while they are absent.")
    awaited: tuple[Seat, ...] = Field(description="The seats that the game is waiting for.")
    countdowns: tuple[Countdown, ...] = Field(description="Soonest first.")
    overdue: tuple[Seat, ...] = Field(description="Seats that can be given a last countdown.")
    abandoned: tuple[Seat, ...] = Field(description="Over days, seats awaited for fourteen.")
    silenced: tuple[str, ...] = Field(description="The ids of those who may not chat.")
    paused: bool
    paused_by_host: bool
    starts_at: Time | None = Field(description="When the countdown to the deal ends.")
    reclaims: tuple[Reclaim, ...]
    rematch: str | None = Field(description="The code of the table that follows this one.")
    last_game: str | None = Field(description="The code of the table that this one follows.")
    match: MatchInfo | None = Field(description="The tally of this table and those it follows.")
    rated: bool = Field(description="In the waiting room, whether it would be if dealt now.")
    why_not_rated: Reason | None
    ranked_last: tuple[Seat, ...] = Field(description="For ratings, whatever their scores.")
    why_last: tuple[WhyLast | None, ...] = Field(description="For each of `ranked_last`.")
    anyone_resumes_at: Time | None = Field(description="Set while a host pauses a rated game.")
    proposal: Proposal | None
    view: AnyView | None
    result: Result | None


def shown_to_all(table: Snapshot, names: Names) -> Table:
    """With `you`, `now`, `seq` and `view` left blank, for `Frames` to fill."""
    record, seat_counts = table.record, table.setup.seat_counts
    stakes = stakes_of(record)
    last = ranked_last(record, stakes)
    return Table(
        code=record.code,
        game=record.game,
        options=table.setup.options,
        chosen_deal=record.chosen_deal,
        title=record.title,
        public=record.public,
        locked=record.locked,
        closed=stakes.closed,
        matched=record.matched,
        classroom=record.organiser if record.directed else None,
        club=record.organiser,
        chat_seq=table.chat_seq,
        status=record.status,
        seq=0,
        now=0,
        seats=tuple(_seat_info(each, table, names) for each in record.seats),
        race=table.setup.offers.races is not None,
        min_seats=seat_counts[0],
        max_seats=seat_counts[-1],
        you=None,
        host=record.host_id,
        acting_host=table.acting_host,
        awaited=tuple(record.awaited),
        countdowns=table.countdowns,
        overdue=table.overdue,
        abandoned=tuple(
            index
            for index, seat in enumerate(record.seats)
            if not seat.bot and seat.owner in table.abandoned_by
        ),
        silenced=tuple(record.silenced),
        paused=record.status == "playing" and not table.running,
        paused_by_host=record.paused_by_host,
        starts_at=record.starts_at,
        reclaims=tuple(map(_in_public, record.reclaims)) if record.public else record.reclaims,
        rematch=record.rematch,
        last_game=record.last_game.code if record.last_game else None,
        match=match_info(table),
        rated=stakes.why_not_rated is None,
        why_not_rated=stakes.why_not_rated,
        ranked_last=tuple(last),
        why_last=tuple(last.values()),
        anyone_resumes_at=table.anyone_resumes_at,
        proposal=stakes.proposal if record.status == "playing" else None,
        view=None,
        result=_result(table, never_played=stakes.never_played),
    )


def _result(table: Snapshot, *, never_played: bool) -> Result | None:
    result = None if table.state is None else table.game.result(table.state)
    return Result(scores=result.scores, winners=()) if result and never_played else result


def _in_public(asked: Reclaim) -> Reclaim:
    return asked.model_copy(update={"name": in_public(asked.name, asked.player)})


def _seat_info(seat: SeatRecord, table: Snapshot, names: Names) -> SeatInfo:
    present = seat.player_id is None or (seat.owner in table.present and not seat.bot)
    name = name_of(seat, names)
    return SeatInfo(
        name=in_public(name, seat.player_id) if table.record.public else name,
        player=seat.player_id,
        bot=seat.bot,
        present=present,
        left=seat.left,
        hints=seat.hints,
        guest=seat.guest,
    )
