"""For someone who plays alone against the clock. Anyone else is answered with nulls."""

from fastapi import APIRouter

from tercet.games.engine.model import Model
from tercet.reviews.runs import Ghost, Run, Usual, best_run, ghost_at, own_category, usual_before
from tercet.reviews.sittings import Sitting, sitting_up_to
from tercet.server.context import Caller, TheHall, TheTable
from tercet.tables.actions.hosting import check_is_over

router = APIRouter(prefix="/api/tables/{code}")


class Pace(Model):
    best: Run | None
    ghost: Ghost | None


@router.get("/pace")
async def pace(player: Caller, table: TheTable, hall: TheHall) -> Pace:
    """The runs to race: the caller's best of this category, and the one whose deal this is."""
    if (own := own_category(table.snapshot, player, hall.clock())) is None:
        return Pace(best=None, ghost=None)
    return Pace(
        best=await hall.store.read(best_run, own),
        ghost=await ghost_at(hall.store, table.snapshot.record, player),
    )


@router.get("/usual")
async def usual(player: Caller, table: TheTable, hall: TheHall) -> Usual | None:
    """How long a set took the caller in their games before this finished one."""
    record = table.snapshot.record
    check_is_over(record)
    own = own_category(table.snapshot, player, hall.clock())
    return await hall.store.read(usual_before, own, record.code) if own else None


@router.get("/sitting")
async def sitting(player: Caller, table: TheTable, hall: TheHall) -> Sitting | None:
    """The caller's sitting, as it stood when this game ended."""
    record = table.snapshot.record
    check_is_over(record)
    own = own_category(table.snapshot, player, hall.clock())
    return await hall.store.read(sitting_up_to, own, record.code) if own else None
