"""Bots' turns. A bot gets its seat's view and nothing else."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import count
from random import Random

from tercet.clock import Clock
from tercet.games.engine.errors import Unavailable
from tercet.games.engine.model import Model, Seat
from tercet.tables.actions import playing
from tercet.tables.state.draft import Draft
from tercet.tables.state.snapshot import Snapshot
from tercet.workers import Workers

_LONGEST_RETRY_SECONDS = 60
_TRIES_AT_ITS_OWN_LEVEL = 2
_SIMPLEST_LEVEL = 1

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Outlook:
    """All that a bot's choice rests on. The choice stands for as long as this is unchanged."""

    seat: Seat
    level: float
    view: Model


def outlook(table: Snapshot, seat: Seat) -> Outlook | None:
    if not table.running:
        return None
    level = table.record.seats[seat].ladder_level or table.record.seats[seat].bot
    return Outlook(seat, level, table.game.view(table.state, seat)) if level else None


async def play_if_unchanged(draft: Draft, seen: Outlook, move: Model) -> None:
    if outlook(draft.table, seen.seat) == seen:
        await playing.make(draft, seen.seat, move)


class Bots:
    def __init__(
        self, clock: Clock, workers: Workers, submit: Callable[[Outlook, Model], Awaitable[None]]
    ) -> None:
        self._clock, self._workers = clock, workers
        self._submit = submit
        self._turns: dict[Seat, tuple[Outlook, asyncio.Task[None]]] = {}
        self._waiting: set[asyncio.Task[None] | None] = set()
        self._planned_for: Snapshot | None = None

    @property
    def at_work(self) -> set[Seat]:
        """The seats whose bots are choosing a move, or waiting to make it."""
        return {seat for seat, (_, turn) in self._turns.items() if not turn.done()}

    @property
    def thinking(self) -> bool:
        return any(self._turns[seat][1] not in self._waiting for seat in self.at_work)

    def plan(self, table: Snapshot) -> None:
        """Has each bot think afresh if what it sees has changed."""
        if table is self._planned_for or not (self._turns or table.record.has_bots):
            return
        self._planned_for = table
        for seat in {*range(len(table.record.seats)), *self._turns}:
            seen = outlook(table, seat)
            if seat in self._turns and self._turns[seat][0] != seen:
                self._turns.pop(seat)[1].cancel()
            if seen and seat not in self._turns:
                self._turns[seat] = seen, asyncio.create_task(self._take_turn(table, seen))

    def close(self) -> None:
        for _, turn in self._turns.values():
            turn.cancel()
        self._turns.clear()
        del self._submit  # It forms a cycle with the table.

    async def _take_turn(self, table: Snapshot, seen: Outlook) -> None:
        """Tries until the move is made, or the bot's view changes."""
        for failures in count():
            try:
                move, seconds = await self._workers.for_bot(_think, table, seen, failures)
                if move is not None:
                    await self._wait(seconds)
                    await self._submit_until_saved(seen, move)
                return
            except Exception:
                _log.exception(
                    "The bot in seat %d failed at table %.2s...", seen.seat, table.record.code
                )
                await self._wait(min(2**failures, _LONGEST_RETRY_SECONDS))

    async def _submit_until_saved(self, seen: Outlook, move: Model) -> None:
        while True:
            try:
                return await self._submit(seen, move)
            except Unavailable:
                await self._wait(1)

    async def _wait(self, seconds: float) -> None:
        self._waiting.add(turn := asyncio.current_task())
        try:
            await self._clock.sleep(seconds)
        finally:
            self._waiting.remove(turn)


def _think(table: Snapshot, seen: Outlook, failures: int) -> tuple[Model | None, float]:
    """A bot that keeps failing gives way to the simplest one, so that the game goes on."""
    if (bots := table.setup.offers.bots) is None:
        return None, 0.0
    bot = bots.bot(seen.level if failures < _TRIES_AT_ITS_OWN_LEVEL else _SIMPLEST_LEVEL)
    rng = Random(f"{table.record.seed}/{seen.seat}/{table.seq + failures}")
    move = bot(seen.view, rng)
    return move, 0.0 if move is None else bot.thinking_time(seen.view, move, rng)
