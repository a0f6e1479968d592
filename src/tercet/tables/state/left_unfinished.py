"""Games that nobody else is waiting on."""

from tercet.games.registry.setup import stored
from tercet.store.rows import TableRecord

_IDLE_SECONDS = 3 * 24 * 3600


def is_alone_at(record: TableRecord, player_id: str) -> bool:
    players = {seat.player_id for seat in record.seats} - {None}
    return record.status == "playing" and players == {player_id} and not record.classroom


def is_left_unfinished(record: TableRecord, player_id: str, idle_seconds: float) -> bool:
    """At once for a live game, and after three days over days or on a shared screen."""
    if not is_alone_at(record, player_id):
        return False
    live = stored(record.game, record.options).live
    has_guests = any(seat.guest for seat in record.seats)
    return (live and not has_guests) or idle_seconds > _IDLE_SECONDS
