"""What a hall does every so often, with nobody asking."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from tercet.db.errors import StoreError
from tercet.games.engine.errors import Unavailable
from tercet.tables import lobby, saved
from tercet.tables.runtime.hall import Hall

IDLE_SECONDS = 120
_WOKEN_AT_ONCE = 100
_UNLOADABLE_RETRY_SECONDS = 600

Sweep = Callable[[Hall], Awaitable[None]]

_log = logging.getLogger(__name__)


async def sweep_forever(hall: Hall, unused_seconds: float) -> None:
    every: dict[Sweep, float] = {
        check_locks: 1,
        wake_due_tables: 2,
        follow_bans: 1,
        keep_listed: 5,
        let_idle_tables_go: 30,
        partial(expire_unused, seconds=unused_seconds): 30,
    }
    await _repeat(hall, every)


async def sweep_alone_forever(hall: Hall, unused_seconds: float) -> None:
    """For a device, which has no strangers or other processes, and runs on a battery."""
    expire = partial(expire_unused, seconds=unused_seconds)
    await _repeat(hall, {wake_due_tables: 30, let_idle_tables_go: 30, expire: 3600})


async def _repeat(hall: Hall, every: dict[Sweep, float]) -> None:
    await asyncio.gather(
        *(hall.clock.repeat(partial(sweep, hall), seconds) for sweep, seconds in every.items())
    )


async def check_locks(hall: Hall) -> None:
    """Notices a lost connection, and so lost locks, even while nobody moves."""
    if hall.store.shared:
        await hall.store.check()


async def wake_due_tables(hall: Hall) -> None:
    for code in await hall.store.read(saved.due, hall.clock(), _WOKEN_AT_ONCE):
        try:
            with suppress(Unavailable):  # Another process has it, and wakes it.
                (await hall.open(code)).wake()
        except StoreError:
            raise
        except Exception:
            _log.exception("Table %.2s... could not be loaded to wake it", code)
            await hall.store.write(saved.put_off, code, hall.clock() + _UNLOADABLE_RETRY_SECONDS)


async def let_idle_tables_go(hall: Hall) -> None:
    for table in hall.in_memory:
        if hall.clock() - table.last_used > IDLE_SECONDS and not (table.watching or table.busy):
            table.close()


async def expire_unused(hall: Hall, seconds: float) -> None:
    in_use = {table.snapshot.record.code for table in hall.in_memory}
    await hall.store.write(saved.delete_unstarted, hall.clock() - seconds, in_use)


async def keep_listed(hall: Hall) -> None:
    """A public table is listed for as long as somebody is at it."""
    public = (table for table in hall.in_memory if table.snapshot.record.public)
    codes = [t.snapshot.record.code for t in public if t.watching or t.snapshot.present]
    has_lapsed = await hall.store.read(lobby.has_lapsed, hall.clock())
    if codes or has_lapsed:
        await hall.store.write(lobby.renew, sorted(codes), hall.clock())


async def follow_bans(hall: Hall) -> None:
    await hall.player_changes.follow_bans()
