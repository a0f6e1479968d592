"""A real hall on a real database, with a simulated clock."""

import asyncio
import json
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from types import SimpleNamespace

from tercet.clock import Clock
from tercet.clubs.founding import ClubsAsOrganisers
from tercet.db.store import Store
from tercet.people import invitations
from tercet.people.devices import Sighting
from tercet.people.players import Player
from tercet.services import follow_ups
from tercet.tables.actions import hosting, seating
from tercet.tables.actions.playing import Attempt
from tercet.tables.runtime import sweeps
from tercet.tables.runtime.hall import Hall
from tercet.workers import Workers
from tests.support.sets import a_set


@dataclass(order=True)
class Timer:
    at: float
    order: int
    callback: object = field(compare=False)

    def cancel(self):
        self.callback = None


class SimulatedClock(Clock):
    def __init__(self, now):
        self.now, self._timers, self._order = now, [], count()

    def __call__(self):
        return self.now

    def call_at(self, at, callback):
        heappush(self._timers, timer := Timer(at, next(self._order), callback))
        return timer

    def ring_next(self, until):
        """Moves on to the next timer and rings it, unless there is none by that time."""
        while self._timers and self._timers[0].at <= until:
            if (timer := heappop(self._timers)).callback:
                self.now = max(self.now, timer.at)
                timer.callback()
                return True
        return False


def add_player(connection, player, token):
    invitations.sign_up(connection, player, Sighting(token, "", 0))


class Room:
    def __init__(self, db, **hall_options):
        self.db, self._hall_options = db, {"follow_ups": follow_ups()} | hall_options
        self.clock, self.workers = SimulatedClock(1000.0), Workers()
        self._ids = count()
        self._start_hall()

    def _start_hall(self):
        self.hall = Hall(
            Store(self.db),
            self.clock,
            self.workers,
            organisers=ClubsAsOrganisers(),
            **self._hall_options,
        )
        self.hall.sleep_detector.start()

    @property
    def now(self):
        return self.clock.now

    async def person(self, name=None):
        number = next(self._ids)
        player = Player(f"id{number}", name or f"Player {number}")
        await self.hall.store.write(add_player, player, player.id)
        return player

    async def seat(self, people=2, bots=(), game="set", **options):
        names = ["Ann", "Ben", "Cat", "Dan"][:people]
        host, *guests = seated = [await self.person(name) for name in names]
        self.table = await self.hall.create(host, game, {"seed": "seed"} | options)
        for guest in guests:
            await self.table.act(seating.sit, guest)
        for level in bots:
            await self.table.act(seating.add_bot, host, level)
        return seated

    async def start(self, *table, **options):
        seated = await self.seat(*table, **options)
        await self.table.act(hosting.start, seated[0])
        return seated

    async def settle(self):
        """Until every table and bot has done what it can do without time passing."""
        quiet = 0
        while quiet < 3:  # A timer reaches its table through a turn or two of the loop.
            busy = any(table.busy for table in self.hall.in_memory)
            quiet = 0 if busy else quiet + 1
            await asyncio.sleep(0.0002 if busy else 0)

    async def wait(self, seconds, *visitors):
        """Lets time pass and timers ring, while these people keep asking for the table."""
        until = self.now + seconds
        await self.settle()
        while self.now < until:
            step = min(self.now + 5, until)
            while self.clock.ring_next(step):
                await self.settle()
            self.clock.now = step
            for visitor in visitors:
                await self.table.visit(visitor)
        await self.settle()

    async def until(self, condition, *visitors):
        for _ in range(600):
            if condition(self.shown):
                return
            await self.wait(1, *visitors)
        raise AssertionError("The table has stalled.")

    def sleep(self, seconds):
        """The server stands still, and no timer rings."""
        self.clock.now += seconds

    async def move(self, player, type, **fields):
        await self.table.play(player, Attempt(str(next(self._ids)), {"type": type, **fields}))

    async def restart(self, *, down_for=0, reopen=True):
        await self.hall.close()
        self.sleep(down_for)
        self._start_hall()
        await sweeps.wake_due_tables(self.hall)
        if reopen:
            self.table = await self.hall.open(self.code)

    @property
    def code(self):
        return self.table.snapshot.record.code

    def seen_by(self, player):
        shown = self.table.encode(player.id if player else None)
        return json.loads(shown, object_hook=lambda fields: SimpleNamespace(**fields))

    @property
    def shown(self):
        return self.seen_by(None)

    @property
    def present(self):
        return [seat.present for seat in self.shown.seats]


async def have_played(room):
    """Two people who have finished a game together."""
    ann, ben = await room.start()
    await room.move(ann, "claim", cards=a_set(room.shown.view.board))
    await room.table.act(hosting.end, ann)
    return ann, ben


async def pass_turn(room, player):
    """In Quiddler: draws from the deck, and discards that card."""
    await room.move(player, "draw", source="deck")
    await room.move(player, "discard", card=room.seen_by(player).view.drawn)
