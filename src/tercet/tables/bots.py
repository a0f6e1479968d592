"""Bots' turns. A bot gets its seat's view and nothing else."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from random import Random

from tercet.engine.errors import Refusal
from tercet.engine.model import Model, Seat
from tercet.tables.errors import Unavailable
from tercet.tables.snapshot import Snapshot

RETRY_SECONDS = 1

_log = logging.getLogger(__name__)

Submit = Callable[[Snapshot, Seat, Model], Awaitable[None]]


class Bots:
    def __init__(self, submit: Submit) -> None:
        self._submit = submit
        self._turns: list[asyncio.Task[None]] = []
        self._planned_for: tuple[object, dict[Seat, int]] = (None, {})

    def plan(self, table: Snapshot) -> None:
        """Has every bot think afresh, if the game or the bots have changed."""
        seats = enumerate(table.record.seats) if table.running else ()
        levels = {index: seat.bot for index, seat in seats if seat.bot}
        if table.state is self._planned_for[0] and levels == self._planned_for[1]:
            return
        self.stop()
        self._planned_for = (table.state, levels)
        self._turns = [asyncio.create_task(self._turn(table, *each)) for each in levels.items()]

    def stop(self) -> None:
        for turn in self._turns:
            turn.cancel()

    async def _turn(self, table: Snapshot, seat: Seat, level: int) -> None:
        move, seconds = await asyncio.to_thread(_think, table, seat, level)
        while move is not None:
            await asyncio.sleep(seconds)
            try:
                await self._submit(table, seat, move)
                break
            except Unavailable:
                seconds = RETRY_SECONDS
            except Refusal:
                _log.exception("A bot's move was refused at table %s", table.record.code)
                break


def _think(table: Snapshot, seat: Seat, level: int) -> tuple[Model | None, float]:
    game, rng = table.game, Random(f"{table.record.seed}/{seat}/{table.seq}")
    view = game.view(table.state, seat)
    move = game.bot(level)(view, rng)
    return move, 0.0 if move is None else game.thinking_time(level, view, move, rng)
