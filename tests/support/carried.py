"""Games played by one person at a real table, packed as a device sends them."""

import asyncio
from contextlib import suppress
from itertools import count
from random import Random

from tercet.games.engine.errors import Refusal
from tercet.games.engine.roster import Stopped
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.solver import words_in
from tercet.games.registry.setup import plain, set_up
from tercet.records.carrying import leaving
from tercet.tables.actions import hosting, seating
from tercet.tables.actions.playing import Attempt
from tests.support.room import Room

_ids = count()


def a_game_given_up():
    """The shortest that a server accepts."""
    setup = set_up("set", {"four_sets": True})
    (posed,) = setup.game.start(setup.options, 1, "seed", 1.0)
    events = plain([posed, *setup.game.notice(None, Stopped(at=2.0))])
    game = {"game": "set", "options": {"four_sets": True}, "seed": "seed", "events": events}
    return game | {"version": 1, "created_at": 1.0, "seats": [{"own": True}]}


class Device:
    """One player's games. Time passes between moves, so that no result is too fast to count."""

    def __init__(self, db, now, name="Ann"):
        self._runner, self._rng = asyncio.Runner(), Random(0)
        self.run = self._runner.run
        self.run(self._open(db, now, name))

    async def _open(self, db, now, name):
        self.room = Room(db)
        self.room.clock.now = now
        self.hall, self.player = self.room.hall, await self.room.person(name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.run(self.hall.close())
        self._runner.close()

    def read(self, query, *arguments):
        return self.run(self.hall.store.read(query, *arguments))

    def play(self, game="set", *, bots=(), guests=(), rival=None, clumsy=False, **options):
        """`clumsy` adds mistakes, hints, pauses and clocks that run out."""
        self.run(self.deal(game, bots, guests, rival, **options))
        return self.finish(clumsy)

    def finish(self, clumsy=False):
        self.run(self._play_out(clumsy))
        return self.packed()

    def give_up(self, game="set", **options):
        self.run(self.deal(game, **options))
        self.run(self.room.table.act(hosting.end, self.player))
        return self.packed()

    def packed(self):
        return self.read(leaving.packed, self.player.id, self.room.code).model_dump(mode="json")

    async def deal(self, game, bots=(), guests=(), rival=None, **options):
        await self.room.wait(1)
        table = self.room.table = await self.hall.create(self.player, game, options)
        for name in guests:
            await table.act(seating.add_guest, self.player, name)
        for level in bots:
            await table.act(seating.add_bot, self.player, level)
        if rival:
            await table.act(seating.add_rival, self.player, rival)
        await table.act(hosting.start, self.player)

    async def _play_out(self, clumsy):
        room, rng = self.room, self._rng
        for _ in range(3000):
            await room.wait(rng.choice([1, 1, 1, 6, 20]) if clumsy else 1.5, self.player)
            table = room.table.snapshot
            if table.record.status == "finished":
                return
            if clumsy and rng.random() < 0.05:
                await room.table.act(hosting.set_paused, self.player, True)
                await room.table.act(hosting.set_paused, self.player, False)
            seat = rng.choice(table.record.seats_of(self.player.id))
            fumbles = clumsy and rng.random() < 0.4
            with suppress(Refusal):
                move = (_any_move if fumbles else _good_move)(table, seat, rng)
                await room.table.play(self.player, Attempt(str(next(_ids)), move, seat))
        raise AssertionError("The game does not finish.")


def _good_move(table, seat, rng):
    state, options = table.state, table.setup.options
    if table.record.game == "set" and options.is_puzzle:
        return {"type": "claim", "cards": state.unfound[0]}
    if table.record.game == "quiddler" and options.solitaire:
        tops = [column[-1] if column else None for column in state.position.columns]
        words = words_in(state.position.tops, lexicon().vocabulary(max_grade=20))
        if not words:
            return {"type": "finish"}
        columns = []
        for card in min(words):
            columns.append(next(at for at in range(8) if tops[at] == card and at not in columns))
        return {"type": "spell", "columns": columns}
    move = table.setup.offers.bots.bot(3)(table.game.view(state, seat), rng)
    return move or {"type": "ready"}


def _any_move(table, seat, rng):
    view, options = table.game.view(table.state, seat), table.setup.options
    if table.record.game == "set":
        cards = [card for card in table.state.board if card]
        moves = [
            {"type": "claim", "cards": rng.sample(cards, min(3, len(cards)))},
            {"type": "turn", "positions": [rng.randrange(21)]},
            {"type": "no_set", "agree": rng.random() < 0.7},
            {"type": "call"},
        ]
    elif options.solitaire:
        moves = [{"type": "undo"}, {"type": "shift", "source": 0, "target": rng.randrange(8)}]
    else:
        moves = [
            {"type": "arrange", "words": [view.hand[:2]], "discard": (view.hand or [None])[-1]},
            {"type": "ask", "word": view.hand[:3]},
            {"type": "answer", "agree": rng.random() < 0.5},
            {"type": "challenge", "seat": 1 - seat, "word": 0},
        ]
    return rng.choice([*moves, {"type": "hint"}])
