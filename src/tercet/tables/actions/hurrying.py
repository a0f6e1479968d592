"""Nobody can stall a table for ever."""

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Seat
from tercet.store.rows import Player
from tercet.tables.actions.hosting import require_seated_or_host
from tercet.tables.state.draft import Draft


def make_last_call(draft: Draft, player: Player, index: Seat) -> None:
    require_seated_or_host(draft, player, "start a last countdown")
    seat = draft.seat(index)
    draft.require("playing")
    if any((each.seat, each.kind) == (index, "last_call") for each in draft.table.countdowns):
        return
    if index not in draft.table.overdue or seat.owner == player.id:
        raise IllegalMove(
            "A last countdown is for another player, who has been awaited for three minutes.",
            code="not_overdue",
        )
    draft.presence.waits.make_last_call(index, draft.now)
