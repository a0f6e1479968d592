"""Who may look at a private table, or one whose cards others have still to play."""

from tercet.db.store import Store
from tercet.people.players import Player
from tercet.refusals import NotYours
from tercet.tables import saved
from tercet.tables.state.policy import Policy
from tercet.tables.state.record import TableRecord


async def check_may_see(
    store: Store, record: TableRecord, policy: Policy, visitor: Player | None
) -> None:
    if not policy.admits(record, visitor.id if visitor else None):
        raise NotYours("This table is for members only.", code="club_table")
    if record.status == "finished" and not (visitor and visitor.id in record.members):
        await check_deal_is_open(store, record, visitor)
    if record.day is None or (visitor and visitor.id == record.host_id):
        return
    if visitor is None or not await store.read(saved.has_played_daily, visitor.id, record):
        raise NotYours(
            f"This is someone's daily puzzle. Finish your own for {record.day} first.",
            code="daily_unplayed",
            day=record.day,
        )


async def check_deal_is_open(store: Store, record: TableRecord, visitor: Player | None) -> None:
    """A deal that a whole round was given is its host's secret until all have finished it."""
    if not (record.directed and record.chosen_deal) or (visitor and visitor.id == record.host_id):
        return
    if await store.read(saved.round_still_plays, record):
        raise NotYours(
            "Others are still playing these cards.",
            code="deal_in_play",
        )
