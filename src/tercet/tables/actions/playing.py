"""Making a move."""

from collections.abc import Container
from dataclasses import dataclass, field

from tercet.games.engine.errors import Refusal, TooLate
from tercet.games.engine.model import Model, Seat, Time
from tercet.games.registry.setup import Setup
from tercet.people.players import Player
from tercet.refusals import NotYours
from tercet.tables.actions import searches
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import TableRecord
from tercet.tables.state.snapshot import Snapshot


@dataclass(slots=True)
class Attempt:
    id: str
    move: object
    seat: Seat | None = None
    seq: int | None = None
    expires_at: Time | None = None
    _parsed: tuple[Setup, Model] | None = field(default=None, init=False)

    def parsed(self, setup: Setup) -> Model:
        """Parsed again only if the table's rules have changed while the move waited."""
        if self._parsed is None or self._parsed[0] is not setup:
            self._parsed = setup, setup.move(self.move)
        return self._parsed[1]


async def play(
    draft: Draft, player: Player, attempt: Attempt, made: Container[tuple[str, str]]
) -> None:
    if (player.id, attempt.id) in made:
        return
    table = draft.table
    seat, move = _seat_for(table.record, player, attempt), attempt.parsed(table.setup)
    if table.record.status == "finished":
        raise TooLate("The game is over.", code="game_over")
    draft.require("playing")
    if attempt.expires_at is not None and draft.now > attempt.expires_at:
        raise TooLate("That move arrived after it had expired.", code="expired")
    if attempt.seq is not None and attempt.seq < table.stage_seq:
        late_moves = table.setup.offers.late_moves
        if not (late_moves and late_moves.outlives_stage(move)):
            raise TooLate("Too late: the game has moved on.", code="moved_on")
    await make(draft, seat, move)
    draft.move_key = (player.id, attempt.id)


async def make(draft: Draft, seat: Seat, move: Model) -> None:
    setup, arguments = draft.table.setup, (draft.state, seat, move, draft.now)
    if setup.offers.searches and setup.offers.searches.searches_to_decide(move):
        draft.add(
            await draft.workers.in_process(
                searches.decide, setup.game.name, setup.options, *arguments
            )
        )
    else:
        draft.add(setup.game.decide(*arguments))


def seat_and_move(table: Snapshot, player: Player, attempt: Attempt) -> tuple[Seat, Model] | None:
    """As the table stands now. None if either would be refused, which `play` then does."""
    try:
        return _seat_for(table.record, player, attempt), attempt.parsed(table.setup)
    except Refusal:
        return None


def _seat_for(record: TableRecord, player: Player, attempt: Attempt) -> Seat:
    if (usual := record.seat_of(player.id)) is None:
        raise NotYours("You need a seat at this table to play.", code="not_seated")
    if attempt.seat is None:
        return usual
    if attempt.seat not in record.seats_of(player.id):
        raise NotYours(f"Seat {attempt.seat} is not yours.", code="not_your_seat")
    return attempt.seat
