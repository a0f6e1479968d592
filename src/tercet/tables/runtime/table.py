"""A table in memory. One task takes its requests in turn, and `_serve` handles each."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Concatenate, Literal, ParamSpec

from tercet.clock import Clock
from tercet.db.errors import StoreError
from tercet.games.engine.errors import Refusal, Unavailable
from tercet.games.engine.model import Model, Time
from tercet.people.players import Player
from tercet.refusals import Fault
from tercet.tables.actions import playing, seating
from tercet.tables.actions.opening import with_fresh_codes
from tercet.tables.runtime.bots import Bots, Outlook, play_if_unchanged
from tercet.tables.runtime.catch_up import catch_up
from tercet.tables.runtime.storage import Loaded, Overtaken, Storage
from tercet.tables.runtime.wake_ups import Alarm, SleepDetector, next_wake_up
from tercet.tables.runtime.watchers import Entry, Race, Watcher, Watchers
from tercet.tables.state.draft import Draft
from tercet.tables.state.frames import Frames
from tercet.tables.state.policy import Names, Policy
from tercet.tables.state.presence import Presence
from tercet.workers import Workers

P = ParamSpec("P")

_RETRY_SECONDS = 1
_RETRY_AFTER_FAULT_SECONDS = 10

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class Request:
    """Something for the table to do. With no action, it only catches up with the time."""

    player_id: str | None = None
    action: Callable[[Draft], Awaitable[None] | None] | None = None
    race_entry: Entry | None = None
    deliberate: bool = True
    """The player did something, and their page did not merely ask for the table."""
    arrival: Literal["visit", "move"] | None = None
    """Set if it shows that the player has come to the table."""
    answer: asyncio.Future[None] | None = None

    def settle(self, refusal: Refusal | None) -> None:
        if self.answer is None or self.answer.done():  # Nobody waits for it, or any longer.
            return
        if refusal:
            self.answer.set_exception(refusal)
        else:
            self.answer.set_result(None)


class LiveTable:
    def __init__(
        self,
        loaded: Loaded,
        storage: Storage,
        clock: Clock,
        workers: Workers,
        sleep_detector: SleepDetector,
        on_close: Callable[["LiveTable"], None],
    ) -> None:
        self.snapshot, self._moves_made = loaded
        self.frames = Frames(self.snapshot)
        self.policy = Policy()
        self.closed = False
        self.last_used = clock()
        self.alarm = Alarm(clock, self.wake)
        self.bots = Bots(clock, workers, self._play_for_bot)
        self._storage = storage
        self._clock, self._workers = clock, workers
        self._sleep_detector = sleep_detector
        self._on_close = on_close
        self._presence = Presence()
        self._watchers = Watchers()
        self._race = Race(self._watchers)
        self._fell_asleep_at: Time | None = None
        self._inbox: asyncio.Queue[Request | None] = asyncio.Queue()
        self._serving = False
        self._next_due: Time = 0.0
        self.task = asyncio.create_task(self._run())

    # The table's own task

    async def _serve(self, request: Request) -> None:
        """Drafts, commits, publishes and answers."""
        before = self.snapshot
        draft = Draft(
            before, self._presence, self._sleep_detector.now(), self._clock, self._workers
        )

        # What time and presence have done comes first, and stands even if the action is refused.
        if (fell_asleep_at := self._fell_asleep_at) is not None:
            draft.interrupt(fell_asleep_at)
        draft.heard_from(request.player_id)
        if request.player_id and request.arrival:
            draft.note_arrival(request.player_id, request.arrival)
        if request.player_id and request.deliberate:
            self._presence.acted(request.player_id, draft.now)
        if not self._is_caught_up(draft, request):
            await catch_up(draft)

        refusal = None
        if request.action:
            acted = draft.copy()
            try:
                if searching := request.action(acted):
                    await searching
                self._race.note_win(request.race_entry, draft.table, acted.table)
                acted.heard_from(request.player_id)  # They may have just sat down.
                await catch_up(acted)
                draft = acted
            except Refusal as refused:
                refusal = self._race.explained(refused, request.race_entry, draft.table, self.names)

        # Nothing is shown or acknowledged until it is on disk.
        self.snapshot = await self._storage.commit(draft)
        if draft.move_key:
            self._moves_made.add(draft.move_key)
        if self._fell_asleep_at == fell_asleep_at:
            self._fell_asleep_at = None

        if self.snapshot is not before:
            self.frames = Frames(self.snapshot, self.frames, self.names)
            self._watchers.tell(only=request.player_id if draft.is_private else None)
        if not self.closed:
            self.bots.plan(self.snapshot)
            self._plan_wake_up(draft.now)
        request.settle(refusal)

    def _is_caught_up(self, draft: Draft, request: Request) -> bool:
        """The usual case: a present player acts, and nothing has fallen due."""
        table = draft.table
        return (
            request.action is not None
            and request.player_id in table.present
            and draft.now < self._next_due
            and not (draft.changed or table.record.has_bots)
        )

    def _plan_wake_up(self, now: Time, *, no_later: bool = False) -> None:
        due = next_wake_up(self.snapshot, self._presence, now)
        self.alarm.ring_by(due)
        self._next_due = min(inf if due is None else due, self._next_due if no_later else inf)

    async def _run(self) -> None:
        """Serves requests until the table closes. No error ends it."""
        while request := await self._inbox.get():
            self._serving = True
            try:
                self.require_open()
                await with_fresh_codes(partial(self._serve, request))
            except Overtaken as refusal:
                self.close()
                request.settle(refusal)
            except Unavailable as refusal:
                self._wake_in(_RETRY_SECONDS)
                request.settle(refusal)
            except Exception:
                _log.exception("Table %.2s... failed, and loads again", self.snapshot.record.code)
                await self._load_again()
                request.settle(Fault("The server made an error, so that was not done."))
            self._serving = False

    async def _load_again(self) -> None:
        try:
            stored, self._moves_made = await self._storage.load(self.snapshot.record.code)
            self.snapshot = stored.continuing(self.snapshot)
            self.frames = Frames(self.snapshot, names=self.names)
            self._watchers.tell()
            self._wake_in(_RETRY_AFTER_FAULT_SECONDS)
        except Exception as error:
            if not isinstance(error, StoreError):
                _log.exception("Table %.2s... could not load again", self.snapshot.record.code)
            self.close()

    # Putting requests in its inbox

    async def play(self, player: Player, attempt: playing.Attempt, round_trip: float = 0.0) -> None:
        """Makes a move, or raises its refusal. A racing move first waits for slower rivals."""
        entry = None
        if known := playing.seat_and_move(self.snapshot, player, attempt):
            entry = await self._race.enter(self.snapshot, *known, round_trip)
        action = partial(playing.play, player=player, attempt=attempt, made=self._moves_made)
        await self._ask(Request(player.id, action, entry, arrival="move"))

    async def act(
        self,
        action: Callable[Concatenate[Draft, Player, P], Awaitable[None] | None],
        player: Player,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Makes any other change on a player's behalf, or raises its refusal."""
        await self._ask(Request(player.id, lambda draft: action(draft, player, *args, **kwargs)))

    async def visit(self, player: Player | None, *, awake: bool = False) -> None:
        """Brings the table up to date for a viewer. It can be looked at even if saving fails."""
        request = Request(player.id if player else None, deliberate=awake, arrival="visit")
        if player and self._storage.shared and self.snapshot.record.status != "finished":
            # A rename that another process served reaches this table with the player's next visit.
            request.action = partial(seating.rename, player=player)
        with suppress(Unavailable, Fault):
            await self._ask(request)

    def wake(self) -> None:
        if not self.closed:
            self._inbox.put_nowait(Request())

    def wake_from_sleep(self, fell_asleep_at: Time) -> None:
        """The server stood still. As after a restart, running clocks start again in full."""
        if self._fell_asleep_at is None:
            self._fell_asleep_at = fell_asleep_at
        self.wake()

    async def _play_for_bot(self, seen: Outlook, move: Model) -> None:
        entry = await self._race.enter(self.snapshot, seen.seat, move, round_trip=0.0)
        await self._ask(Request(None, partial(play_if_unchanged, seen=seen, move=move), entry))

    def _ask(self, request: Request) -> asyncio.Future[None]:
        self.require_open()
        request.answer = asyncio.get_running_loop().create_future()
        self._inbox.put_nowait(request)
        return request.answer

    def _wake_in(self, seconds: float) -> None:
        if not self.closed:
            self.alarm.ring_by(self._clock() + seconds)

    # Looking at it

    def follow(self, policy: Policy) -> None:
        """Whoever may no longer watch is cut off now. New names are sent with the next change."""
        if policy == self.policy:
            return
        self.policy = policy
        self._watchers.tell()
        if self.names != self.frames.names:
            self.frames = Frames(self.snapshot, names=self.names)

    def admits(self, person: str | None) -> bool:
        record = self.snapshot.record
        return (
            not self.closed and person not in record.barred and self.policy.admits(record, person)
        )

    @property
    def names(self) -> Names:
        return self.policy.names_at(self.snapshot.record)

    @property
    def watching(self) -> set[str | None]:
        return {watcher.player_id for watcher in self._watchers}

    def is_looking(self, person: str) -> bool:
        return self._presence.is_looking(person, self._clock())

    @property
    def has_requests(self) -> bool:
        return self._serving or not self._inbox.empty()

    @property
    def busy(self) -> bool:
        return self.has_requests or self.bots.thinking

    def encode(self, player_id: str | None) -> bytes:
        return self.frames.whole(player_id, self._clock())

    @contextmanager
    def watched_by(
        self,
        player_id: str | None,
        round_trips: Sequence[float] = (),
        tell: Callable[[], None] = lambda: None,
    ) -> Iterator[Watcher]:
        watcher = Watcher(player_id, round_trips, tell)
        self._watchers.add(watcher)
        if player_id:
            self._presence.connected(player_id)
        try:
            yield watcher
        finally:
            self._watchers.remove(watcher)
            self.last_used = self._clock()
            if player_id and not self.closed:
                self._note_departure(player_id)

    def _note_departure(self, player_id: str) -> None:
        self._presence.disconnected(player_id)
        if self.snapshot.is_alone_with_bots(player_id):
            self._presence.went_away(player_id)  # Or the bots would play on for a while.
            self._next_due = 0.0
            self.wake()
        elif player_id in self.snapshot.record.members:
            self._presence.closed_page(player_id, now := self._clock())
            self._plan_wake_up(now, no_later=True)

    def require_open(self) -> None:
        if self.closed:
            raise Unavailable(
                "This table is being reloaded. Try again in a moment.", code="table_reloading"
            )

    def close(self) -> None:
        """Requests that are still in the inbox are refused, and can be sent again."""
        if self.closed:
            return
        self.closed = True
        self._inbox.put_nowait(None)
        self.bots.close()
        self.alarm.close()
        self._watchers.tell()
        self._on_close(self)
