"""A move's way from a player to the rules."""

from collections.abc import Container
from dataclasses import dataclass

from tercet.engine.errors import IllegalMove
from tercet.engine.model import Model, Seat
from tercet.store.records import Player
from tercet.tables.draft import Draft
from tercet.tables.errors import NotYours
from tercet.tables.hosting import require_seated


@dataclass(frozen=True, slots=True)
class Attempt:
    id: str
    move: object
    seat: Seat | None = None
    seq: int | None = None


def play(draft: Draft, player: Player, attempt: Attempt, made: Container[tuple[str, str]]) -> None:
    if (player.id, attempt.id) in made:
        return
    require_seated(draft, player, "play")
    own_seats = draft.record.seats_of(player.id)
    seat = own_seats[0] if attempt.seat is None else attempt.seat
    if seat not in own_seats:
        raise NotYours(f"Seat {seat} is not yours.")
    move = draft.table.setup.move(attempt.move)
    draft.require("playing")
    answers_the_past = attempt.seq is not None and attempt.seq < draft.table.stage_seq
    if answers_the_past and not draft.game.outlives_stage(move):
        raise IllegalMove("Too late: the game has moved on.")
    was_on_the_clock = draft.game.on_the_clock(draft.state) == seat
    make(draft, seat, move)
    if was_on_the_clock:
        draft.presence.beat_the_clock(player.id)
    draft.move_key = (player.id, attempt.id)


def make(draft: Draft, seat: Seat, move: Model) -> None:
    draft.add(draft.game.decide(draft.state, seat, move, draft.now))
