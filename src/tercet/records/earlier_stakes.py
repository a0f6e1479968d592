"""The stakes of a game that was dealt by a release which did not store them."""

from dataclasses import replace

from tercet.games.engine.model import Time
from tercet.games.engine.roster import Roster
from tercet.records.counts import stakes_at_the_deal
from tercet.store.rows import TableRecord
from tercet.store.stakes import Stakes


def derived_stakes(table: TableRecord, roster: Roster, seats_dealt: int, at: Time) -> Stakes:
    """A game that a bot has played in stays unrated, as that release had it."""
    dealt = [
        replace(seat, bot=1) if index in roster.ever_bots else seat
        for index, seat in enumerate(table.seats[:seats_dealt])
    ]
    stakes = stakes_at_the_deal(dealt, chosen_deal=table.chosen_deal)
    left = frozenset(seat for seat in stakes.rated if table.seats[seat].left)
    paused_at = at if table.paused_by_host else None
    return stakes.model_copy(update={"last": left, "paused_at": paused_at})
