"""A table as players and spectators are shown it."""

import json
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any

from pydantic import Field

from tercet.engine.model import Model, Seat, Time
from tercet.engine.result import Result
from tercet.registry import GAMES
from tercet.store.records import SeatRecord, Status
from tercet.tables.snapshot import Snapshot

if TYPE_CHECKING:
    AnyOptions = Any
    AnyView = Any
    AnyMove = Any
    AnyReview = Any
    AnyLookUp = Any
else:
    AnyOptions = reduce(or_, (game.options_type for game in GAMES))
    AnyView = reduce(or_, (game.view_type for game in GAMES))
    AnyMove = reduce(or_, (game.move_type for game in GAMES))
    AnyReview = reduce(or_, (game.review_type for game in GAMES))
    AnyLookUp = reduce(or_, (game.look_up_type for game in GAMES if game.look_up_type))


class SeatInfo(Model):
    name: str
    player: str | None = Field(description="The person's id; null for a bot.")
    bot: int | None = Field(description="The level of the bot that plays here or stands in.")
    present: bool
    left: bool
    hints: bool = Field(description="Whether the host has given this seat hints.")


class ReclaimInfo(Model):
    seat: Seat
    player: str
    name: str


class Table(Model):
    code: str
    game: str
    options: AnyOptions
    chosen_deal: bool
    status: Status
    seq: int
    now: Time
    seats: tuple[SeatInfo, ...]
    min_seats: int
    max_seats: int
    you: Seat | None
    host: str = Field(description="The host's id.")
    acting_host: str = Field(description="Who can pause, end and give seats back.")
    awaited: tuple[Seat, ...] = Field(description="The seats that the game is waiting for.")
    paused: bool
    paused_by_host: bool
    starts_at: Time | None = Field(description="When a rematch deals by itself.")
    reclaims: tuple[ReclaimInfo, ...]
    rematch: str | None = Field(description="The code of the table that follows this one.")
    view: AnyView | None
    result: Result | None


class Encoder:
    """Writes one snapshot as JSON for each viewer. What viewers share is written once."""

    def __init__(self, table: Snapshot) -> None:
        self.table = table
        self._bodies: dict[Seat | None, str] = {}

    def encode(self, player_id: str | None, now: Time) -> str:
        you = self.table.record.seat_of(player_id)
        state = self.table.state
        viewer = None if state is None or self.table.game.shares_one_view(state) else you
        if viewer not in self._bodies:
            shown = _shown(self.table, viewer, now)
            self._bodies[viewer] = shown.model_dump_json(exclude={"you", "now"})
        return f'{{"you":{json.dumps(you)},"now":{now},{self._bodies[viewer][1:]}'


def _shown(table: Snapshot, seat: Seat | None, now: Time) -> Table:
    record, game, state = table.record, table.game, table.state
    seat_counts = table.setup.seat_counts
    return Table(
        code=record.code,
        game=record.game,
        options=table.setup.options,
        chosen_deal=record.chosen_deal,
        status=record.status,
        seq=table.seq,
        now=now,
        seats=tuple(_seat_info(each, table) for each in record.seats),
        min_seats=seat_counts[0],
        max_seats=seat_counts[-1],
        you=seat,
        host=record.host_id,
        acting_host=table.acting_host,
        awaited=tuple(record.awaited),
        paused=record.status == "playing" and not table.running,
        paused_by_host=record.paused_by_host,
        starts_at=record.starts_at,
        reclaims=tuple(
            ReclaimInfo(seat=each.seat, player=each.player.id, name=each.player.name)
            for each in table.reclaims
        ),
        rematch=record.rematch,
        view=None if state is None else game.view(state, seat),
        result=None if state is None else game.result(state),
    )


def _seat_info(seat: SeatRecord, table: Snapshot) -> SeatInfo:
    present = seat.player_id is None or (seat.owner in table.present and not seat.bot)
    return SeatInfo(
        name=seat.name,
        player=seat.player_id,
        bot=seat.bot,
        present=present,
        left=seat.left,
        hints=seat.hints,
    )
