"""Whole tables on a simulated clock, with people who come and go and a server that stops.

TERCET_EXAMPLES=500 makes a long run of it.
"""

import asyncio
import json
import logging
import os
from collections import Counter
from contextlib import ExitStack, suppress
from itertools import chain
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tercet.games.engine.errors import IllegalMove
from tercet.refusals import NotFound, NotYours
from tercet.tables import saved
from tercet.tables.actions import hosting, leaving, seating
from tercet.tables.actions.playing import Attempt
from tercet.tables.runtime import sweeps
from tercet.tables.state.snapshot import restored
from tests.support.long_run import LONG_RUN
from tests.support.patches import patched
from tests.support.room import Room

EXAMPLES = int(os.environ.get("TERCET_EXAMPLES", 50 if LONG_RUN else 6))

RULES = {
    "set": [
        {"mode": "easy"},
        {"mode": "easy", "call": True, "mistake": "point", "auto_deal": False},
        {"mode": "easy", "lockout_seconds": 3, "long_game": True},
    ],
    "quiddler": [
        {"rounds": 1},
        {"rounds": 2, "turn_seconds": 20},
        {"rounds": 1, "challenges": True, "turn_seconds": 30},
    ],
    "quiddler over days": [
        {"rounds": 2, "pace": "days"},
        {"rounds": 1, "pace": "days", "challenges": True},
    ],
}

anyone = st.integers(0, 3)


class Complaints(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.heard = []

    def emit(self, record):
        self.heard.append(self.format(record))


class WholeTable(RuleBasedStateMachine):
    kind = None

    def __init__(self):
        super().__init__()
        self.stack, self.sockets, self.followed = ExitStack(), {}, {}
        self.run = self.stack.enter_context(asyncio.Runner()).run
        self.db = str(Path(self.stack.enter_context(TemporaryDirectory())) / "db")
        self.rng, self.complaints, self.room = Random(0), Complaints(), None
        logging.getLogger("tercet").addHandler(self.complaints)
        self.stack.callback(logging.getLogger("tercet").removeHandler, self.complaints)

    def do(self, work):
        async def and_settle():
            with suppress(IllegalMove, NotYours, NotFound):
                await work
            await self.room.settle()

        self.run(and_settle())

    async def table(self):
        """As a request gets it: loaded if it is not in memory."""
        self.room.table = await self.room.hall.open(self.room.code)
        return self.room.table

    async def act(self, action, who, *arguments):
        await (await self.table()).act(action, self.people[who], *arguments)

    async def connect(self, person):
        table = await self.table()
        if person not in self.sockets:
            self.sockets[person] = ExitStack()
            self.sockets[person].enter_context(table.watched_by(person.id))
        await table.visit(person, awake=True)

    async def disconnect(self, *people):
        for person in people:
            self.sockets.pop(person, ExitStack()).close()

    async def play_well(self, person):
        """Makes the move that a good bot would. Says whether there was one."""
        table = await self.table()
        await table.visit(person, awake=True)
        snapshot = table.snapshot
        seat = snapshot.record.seat_of(person.id)
        if seat is None or not snapshot.running:
            return False
        bot = snapshot.setup.offers.bots.bot(4)
        move = bot(snapshot.game.view(snapshot.state, seat), self.rng)
        if snapshot.record.game == "quiddler" and snapshot.state.round.request:
            move = {"type": "answer", "agree": False} if seat in snapshot.record.awaited else None
        if move is not None:
            await table.play(person, Attempt(str(self.rng.random()), move))
        return move is not None

    @initialize(data=st.data(), people=st.integers(1, 3), bots=st.integers(0, 2), seed=anyone)
    def sit_down(self, data, people, bots, seed):
        options = data.draw(st.sampled_from(RULES[self.kind])) | {"seed": str(seed)}
        levels = [2] * max(bots, people == 1)

        async def begin():
            self.room = Room(self.db)
            self.people = await self.room.start(people, levels, self.kind.split()[0], **options)
            self.people += [await self.room.person() for _ in range(4 - people)]

        self.do(begin())

    @rule(who=anyone, times=st.integers(1, 3))
    def move(self, who, times):
        for _ in range(times):
            self.do(self.play_well(self.people[who]))

    @rule()
    def whoever_is_awaited_takes_their_turn(self):
        record = self.room.table.snapshot.record
        for who, person in enumerate(self.people):
            if record.seat_of(person.id) in record.awaited:
                self.move(who, times=2)

    @rule(who=anyone, kind=anyone)
    def move_at_random(self, who, kind):
        async def fumble():
            person, state = self.people[who], (await self.table()).snapshot.state
            if self.kind == "set":
                cards = [card for card in state.board if card][:3]
                moves = [("claim", {"cards": cards}), ("no_set", {}), ("call", {}), ("ready", {})]
                moves = moves[len(cards) < 3 :]
            else:
                hand = self.room.seen_by(person).view.hand
                moves = [("arrange", {"words": [hand[:size]]}) for size in (2, 3)]
                moves += [("draw", {"source": "deck"}), ("ask", {"word": hand})]
            type, fields = moves[kind % len(moves)]
            await self.room.move(person, type, **fields)

        self.do(fumble())

    @rule(who=anyone, seat=anyone)
    def sit(self, who, seat):
        self.do(self.act(seating.take_over, who, seat))
        self.do(self.act(seating.sit, who))

    @rule(who=anyone, seat=anyone)
    def leave_or_seat_a_bot(self, who, seat):
        if who == seat:
            self.do(self.act(leaving.leave, who))
        else:
            self.do(self.act(seating.stand_in, who, seat, 2))

    @rule(who=anyone)
    def come_back(self, who):
        self.do(self.connect(self.people[who]))

    @rule(who=anyone)
    def vanish(self, who):
        self.do(self.disconnect(self.people[who]))

    @rule(who=anyone, paused=st.booleans())
    def pause(self, who, paused):
        self.do(self.act(hosting.set_paused, who, paused))

    @rule(who=anyone, seat=anyone)
    def hurry(self, who, seat):
        self.do(self.act(hosting.make_last_call, who, seat))

    @rule(seconds=st.sampled_from([1, 4, 31, 70, 185]))
    def wait(self, seconds):
        self.do(self.room.wait(seconds))

    @rule(seconds=st.sampled_from([0, 600]))
    def restart(self, seconds):
        self.do(self.disconnect(*self.sockets))
        self.do(self.room.restart(down_for=seconds, reopen=False))

    @rule(seconds=st.sampled_from([40, 90_000, 1_300_000]))
    def sleep(self, seconds):
        """Whatever a clock would have done meanwhile, it does not do on waking."""
        self.do(self.table())
        before, fell_asleep_at = self.room.table.snapshot, self.room.now
        self.room.sleep(seconds)
        self.do(self.room.wait(0.001))
        after = self.room.table.snapshot
        # A bot whose turn it is takes nothing from anyone by moving at once.
        bots_turn = before.turn is not None and before.record.seats[before.turn].bot
        if before.setup.live and before.record.status == "playing" and not bots_turn:
            assert self.progress(after.state) == self.progress(before.state)
            if self.kind == "set" and not before.interrupted_at:
                played = after.state.clock.read(self.room.now)
                assert played == pytest.approx(before.state.clock.read(fell_asleep_at), abs=0.01)

    def progress(self, state):
        if self.kind == "set":
            return state.scores, state.caller, set(state.lockouts)
        return state.round.history, state.round.denied

    @property
    def live(self):
        return next(iter(self.room.hall.in_memory), None)

    def stored(self):
        return restored(*self.run(self.room.hall.store.read(saved.with_history, self.room.code)))

    @invariant()
    def nothing_has_failed(self):
        assert self.complaints.heard == []

    @invariant()
    def an_unpaused_game_awaits_a_person_or_has_a_wake_up(self):
        stored, live = self.stored(), self.live
        record = stored.record
        bots_awaited = {seat for seat in record.awaited if record.seats[seat].bot}
        if not stored.running:
            return
        if not stored.setup.live:
            assert record.awaited
            assert not bots_awaited or record.wake_at <= self.room.now
        if live is None or live.snapshot.interrupted_at:  # It is paused as of its last change.
            assert stored.setup.live or not bots_awaited
            return
        assert bots_awaited <= live.bots.at_work
        if stored.deadline is not None:
            assert live.alarm.at <= stored.deadline
        if stored.setup.live and not live.watching & set(record.people):
            assert live.alarm.at is not None  # To pause it when the last person has gone.

    @invariant()
    def a_loaded_table_equals_the_live_one(self):
        if self.live:
            stored, live = self.stored(), self.live.snapshot
            for part in ("record", "state", "seq", "stage_seq"):
                assert getattr(stored, part) == getattr(live, part)

    @invariant()
    def no_view_holds_a_hidden_card_and_patches_add_up_to_it(self):
        if not self.live:
            return
        frames, now = self.live.frames, self.room.now
        for viewer in (*(person.id for person in self.people), None):
            whole = json.loads(frames.whole(viewer, now))
            self.check_nothing_is_hidden_in(whole, frames.table)
            if earlier := self.followed.get(viewer):
                patch = json.loads(frames.patch(earlier[0], viewer, now))
                if earlier[0].table.seq != frames.table.seq:
                    assert patched(earlier[1], patch) | {"now": whole["now"]} == whole
            self.followed[viewer] = frames, whole

    def check_nothing_is_hidden_in(self, shown, table):
        state, view = table.state, shown["view"]
        assert {"seed", "seen"}.isdisjoint({*shown, *shown["options"], *view})
        if self.kind == "set":
            assert not [card for card in state.deck if f'"{card}"' in json.dumps(shown)]
            return
        own = () if shown["you"] is None else state.round.hands[shown["you"]]
        drafted = chain(*(word["cards"] for word in view["draft"]), view["loose"])
        assert Counter(view["hand"]) == Counter(drafted) == Counter(own)
        assert view["drawn"] in (None, *own)
        assert isinstance(view["deck"], int)
        laid = state.round.laid
        assert [words is not None for words in view["laid"]] == [
            s in laid for s in state.roster.seats
        ]

    async def everyone_returns_and_plays(self):
        for _ in range(1500):
            table = await self.table()
            if table.snapshot.record.status == "finished":
                return
            people = [p for p in self.people if p.id in table.snapshot.record.people]
            moved = False
            for person in people:
                with suppress(IllegalMove, NotYours):
                    await self.connect(person)
                    if table.snapshot.record.paused_by_host:
                        await table.act(hosting.set_paused, person, False)
                    moved |= await self.play_well(person)
            if not moved:
                await self.room.wait(3)
                await sweeps.wake_due_tables(self.room.hall)
        raise AssertionError("The game does not finish.")

    def teardown(self):
        with self.stack:
            if self.room:
                try:
                    self.run(self.everyone_returns_and_plays())
                    self.nothing_has_failed()
                finally:
                    self.run(self.disconnect(*self.sockets))
                    self.run(self.room.hall.close())


@pytest.mark.parametrize("kind", RULES)
def test_a_table_never_stalls_loses_nothing_and_shows_no_hidden_card(kind):
    machine = type("WholeTable", (WholeTable,), {"kind": kind})
    # No shrinking: every example plays a whole game, so that would take many minutes.
    quick = settings(
        max_examples=EXAMPLES,
        stateful_step_count=30,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(machine, settings=quick)
