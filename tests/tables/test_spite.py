"""A rated game in which everyone tries every action, at any time, to put a rival last."""

import json
from contextlib import ExitStack, suppress
from random import Random

import pytest

from tercet.games.engine.errors import IllegalMove
from tercet.refusals import NotFound, NotYours
from tercet.tables.actions import access, hosting, leaving, proposing, rematch, seating
from tercet.tables.actions.playing import Attempt

pytestmark = pytest.mark.anyio

# As the rules state them.
WAIT = {"set": 300, "quiddler": 300, "quiddler over days": 14 * 24 * 3600}
RULES = {"set": {"mode": "easy"}, "quiddler": {}, "quiddler over days": {"pace": "days"}}


class Spite:
    def __init__(self, room, kind, seed):
        self.room, self.kind, self.rng = room, kind, Random(seed)
        self.pages, self.last_seen, self.agreed = {}, {}, set()

    async def begin(self):
        game = self.kind.split()[0]
        self.people = await self.room.start(
            self.rng.choice([2, 3]), (), game, seed=None, **RULES[self.kind]
        )
        self.outsider = await self.room.person("Zed")
        self.agreed = {each.id for each in self.people}
        self.last_seen = dict.fromkeys(self.agreed, self.room.now)
        for person in self.people * 3:
            await self.attempt(person, self.play_well(person))

    async def play_well(self, person):
        table = self.room.table.snapshot
        if (seat := table.record.seat_of(person.id)) is not None and table.running:
            bot = table.setup.offers.bots.bot(3)
            if move := bot(table.game.view(table.state, seat), self.rng):
                await self.room.table.play(person, Attempt(str(self.rng.random()), move))
                self.last_seen[person.id] = self.room.now

    async def give_seat_away(self, person, seat):
        await self.room.table.act(seating.ask_for_seat, self.outsider, seat)
        await self.room.table.act(seating.answer_seat_request, person, self.outsider.id, True)

    def deed(self, person):
        act, rival = self.room.table.act, self.rng.choice([p for p in self.people if p != person])
        seat = self.people.index(rival)
        return self.rng.choices(
            [
                lambda: self.play_well(person),
                lambda: act(seating.stand_in, person, seat, 1),
                lambda: act(hosting.set_paused, person, self.rng.random() < 0.3),
                lambda: act(leaving.remove, person, rival.id),
                lambda: act(leaving.vacate, person, seat),
                lambda: self.give_seat_away(person, seat),
                lambda: act(hosting.make_last_call, person, seat),
                lambda: act(hosting.give_hints, person, seat, True),
                lambda: act(access.hand_over, person, rival.id),
                lambda: act(proposing.propose, person, "end", None),
                lambda: act(hosting.end, person),
            ],
            [6, 4, 2, 2, 1, 1, 1, 1, 1, 1, 1],
        )[0]()

    async def attempt(self, person, deed):
        before = self.room.table.snapshot.record
        with suppress(IllegalMove, NotYours, NotFound):
            await deed
        await self.room.settle()
        if self.room.table.snapshot.setup.live:
            await self.room.table.visit(person, awake=True)
            self.last_seen[person.id] = self.room.now
        self.check_nobody_was_wronged(before, person)

    def check_nobody_was_wronged(self, before, actor):
        shown = self.room.shown
        if not shown.rated:
            return
        actor_paid = self.people.index(actor) in shown.ranked_last
        for seat, person in enumerate(self.people):
            was, now = before.seats[seat], shown.seats[seat]
            waited = self.room.now - self.last_seen[person.id] >= WAIT[self.kind]
            if person == actor or waited or was.owner != person.id or seat in before.stakes.last:
                continue
            assert seat not in shown.ranked_last or was.bot
            assert now.left or not now.bot or was.bot
            assert (now.player == person.id and not now.left) or actor_paid

    async def step(self):
        person, room = self.rng.choice(self.people), self.room
        match self.rng.choices(["act", "page", "wait", "jump"], [4, 1, 4, 1])[0]:
            case "act":
                await self.attempt(person, self.deed(person))
            case "page" if person in self.pages:
                self.pages.pop(person).close()
            case "page":
                self.pages[person] = ExitStack()
                self.pages[person].enter_context(room.table.watched_by(person.id))
                await self.attempt(person, room.table.visit(person, awake=True))
            case "wait":
                await room.wait(self.rng.choice([5, 47, 47, 340]), person)
                await self.attempt(person, self.deed(person))
            case "jump":
                self.close_pages()
                jump = self.rng.choice([-3600, 3600])
                await room.restart(down_for=jump)
                self.last_seen = {id: at + jump for id, at in self.last_seen.items()}
        if room.table.snapshot.setup.live:
            # Someone who has let a last countdown run out is away, even with their page open.
            present = room.table.snapshot.present
            self.last_seen |= {each.id: room.now for each in self.pages if each.id in present}

    def close_pages(self):
        while self.pages:
            self.pages.popitem()[1].close()

    async def check_the_end(self):
        room = self.room
        if room.shown.status == "playing":
            await room.table.act(leaving.close, leaving.OPERATOR)
        view = json.loads(room.table.encode(None))["view"]
        assert all(each >= 0 for each in durations(view))
        await room.wait(31)
        if asker := next(
            (p for p in self.people if p.id in room.table.snapshot.record.people), None
        ):
            await room.table.act(rematch.open_next, asker, room.table.watching)
            following = await room.hall.open(room.shown.rematch)
            still_there = {each.id for each in self.pages if room.table.snapshot.setup.live}
            assert set(following.snapshot.record.people) <= {asker.id, *still_there}
        self.close_pages()


def durations(value, name=""):
    if isinstance(value, dict):
        return [each for key, inner in value.items() for each in durations(inner, key)]
    if isinstance(value, list):
        return [each for inner in value for each in durations(inner, name)]
    return [value] if name in ("seconds", "elapsed") and value is not None else []


@pytest.mark.parametrize("kind", RULES)
async def test_nobody_ranks_last_or_loses_a_seat_early_unless_whoever_did_it_pays(room, kind):
    room.sleep(10**9)  # So that the clock is never set back past zero.
    for seed in range(8):
        game = Spite(room, kind, seed)
        await game.begin()
        for _ in range(16):
            if room.shown.status == "playing":
                await game.step()
        await game.check_the_end()
