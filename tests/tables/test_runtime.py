import asyncio

import pytest

from tercet import services
from tercet.db.database import open_database, transaction
from tercet.db.store import Store
from tercet.games.engine.errors import TooLate, Unavailable
from tercet.games.quiddler.bots import QuiddlerBot
from tercet.games.setgame.game import SetGame
from tercet.refusals import Fault
from tercet.tables import saved
from tercet.tables.actions import hosting, opening, rematch
from tercet.tables.actions.playing import Attempt
from tercet.tables.runtime import sweeps
from tercet.workers import Workers
from tests.support.room import Room
from tests.support.sets import a_set, no_set

pytestmark = pytest.mark.anyio


def run_sql(db, statement):
    engine = open_database(db, migrate=False)
    with transaction(engine) as connection:
        connection.exec_driver_sql(statement)
    engine.dispose()


async def test_the_stored_events_fold_to_the_live_state(room):
    ann, ben = await room.start(lockout_seconds=3)
    while room.shown.status == "playing":
        await room.move(ben, "claim", cards=no_set(room.shown.view.board))
        await room.wait(4.5)
        await room.move(ann, "claim", cards=a_set(room.shown.view.board))
    live = room.table.snapshot
    await room.restart()
    loaded = room.table.snapshot
    assert (loaded.state, loaded.record, loaded.seq) == (live.state, live.record, live.seq)


async def test_a_move_that_cannot_be_committed_is_never_shown(room):
    ann, _ = await room.start()
    before = room.shown
    run_sql(room.db, "ALTER TABLE changes RENAME TO elsewhere")
    told = asyncio.Event()
    with room.table.watched_by(None, tell=told.set):
        with pytest.raises(Unavailable, match="could not save"):
            await room.move(ann, "claim", cards=a_set(before.view.board))
        assert (room.shown, told.is_set()) == (before, False)
    run_sql(room.db, "ALTER TABLE elsewhere RENAME TO changes")
    await room.move(ann, "claim", cards=a_set(before.view.board))
    assert room.shown.view.scores == [1, 0]


async def test_a_move_is_finished_even_if_its_sender_goes_away(room):
    ann, _ = await room.start()
    move = asyncio.create_task(room.move(ann, "claim", cards=a_set(room.shown.view.board)))
    await asyncio.sleep(0)
    move.cancel()
    await room.table.visit(None)
    assert room.shown.view.scores == [1, 0]


async def test_a_table_that_another_process_has_changed_is_loaded_again(room):
    ann, _ = await room.start()
    code = room.shown.code
    rival = services.hall_on(Store(room.db), room.clock, Workers())
    rival.store.shared = False  # It ignores the lock, so that only the safety net is left.
    await (await rival.open(code)).act(hosting.end, ann)
    await rival.close()
    with pytest.raises(Unavailable):
        await room.move(ann, "no_set")
    assert (await room.hall.open(code)).snapshot.record.status == "finished"


@pytest.mark.both_databases
@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
async def test_a_process_that_was_overtaken_refuses_nothing_from_its_old_board(room):
    ann, _ = await room.start()
    rival = services.hall_on(Store(room.db), room.clock, Workers())
    rival.store.shared = False  # As if the database had restarted, and only the rival knew.
    theirs = await rival.open(room.shown.code)
    await theirs.play(
        ann, Attempt("first", {"type": "claim", "cards": a_set(room.shown.view.board)})
    )
    new_cards = [card for card in theirs.snapshot.state.board if card not in room.shown.view.board]
    await rival.close()
    with pytest.raises(Unavailable):
        await room.move(ann, "claim", cards=new_cards[:3])
    assert room.table.closed


async def test_an_idle_table_leaves_memory_and_comes_back(room):
    await room.start()
    code, first = room.shown.code, room.table
    with first.watched_by(None):
        await room.wait(sweeps.IDLE_SECONDS + 1)
        await sweeps.let_idle_tables_go(room.hall)
        assert not first.closed
    await room.wait(sweeps.IDLE_SECONDS + 1)
    await sweeps.let_idle_tables_go(room.hall)
    second, third = await asyncio.gather(room.hall.open(code), room.hall.open(code))
    assert first.closed
    assert second is third
    assert second.snapshot.state == first.snapshot.state


async def test_an_error_is_logged_with_the_start_of_the_code_and_the_table_goes_on(
    room, monkeypatch, caplog
):
    ann, _ = await room.start()
    cards = a_set(room.shown.view.board)
    with monkeypatch.context() as broken:
        broken.setattr(SetGame, "decide", lambda *_: 1 / 0)
        with pytest.raises(Fault):
            await room.move(ann, "claim", cards=cards)
    assert f"Table {room.code[:2]}... failed" in caplog.text
    await room.move(ann, "claim", cards=cards)
    assert (room.shown.view.scores, room.present) == ([1, 0], [True, True])


async def test_a_bot_calls_and_claims_by_itself(room):
    (ann,) = await room.start(people=1, bots=[5], call=True, mode="easy")
    await room.until(lambda table: table.view.scores == [0, 1], ann)


async def test_a_bot_that_fails_is_logged_and_its_turn_is_still_played(room, monkeypatch, caplog):
    (ann,) = await room.start(people=1, bots=[5], game="quiddler")
    expert, choose = room.table.snapshot.setup.offers.bots.bot(5), QuiddlerBot.__call__
    monkeypatch.setattr(
        QuiddlerBot, "__call__", lambda bot, *seen: 1 / 0 if bot == expert else choose(bot, *seen)
    )
    await room.move(ann, "draw", source="deck")
    await room.move(ann, "discard", card=room.seen_by(ann).view.drawn)
    await room.until(lambda table: table.awaited == [0], ann)
    assert f"seat 1 failed at table {room.code[:2]}..." in caplog.text


async def test_a_sweep_that_fails_is_logged_and_runs_again(room, caplog):
    runs = []

    async def sweep(_):
        runs.append(room.now)
        raise ZeroDivisionError

    repeating = asyncio.create_task(room.clock.repeat(lambda: sweep(room.hall), 2))
    await room.wait(5)
    repeating.cancel()
    assert (runs, caplog.text.count("A sweep failed")) == ([1000, 1002, 1004], 3)


async def test_a_new_table_or_rematch_whose_code_is_taken_draws_another(room, monkeypatch):
    (ann,) = await room.start(people=1)
    codes = iter([room.code, "CCCCCC", room.code, "CCCCCC", "FFFFFF"])
    for module in (opening, rematch):
        monkeypatch.setattr(module, "new_code", lambda: next(codes))
    assert (await room.hall.create(ann, "set", {})).snapshot.record.code == "CCCCCC"
    await room.table.act(hosting.end, ann)
    await room.table.act(rematch.open_next, ann, set())
    assert (room.shown.rematch, room.table.closed) == ("FFFFFF", False)


@pytest.mark.both_databases
async def test_what_follows_from_a_change_is_committed_with_it_or_not_at_all(db):
    def broken_at_the_end(before, after, now):
        statement = "SELECT * FROM nowhere" if after.record.status == "finished" else None
        return statement and (lambda connection: connection.exec_driver_sql(statement))

    room = Room(db, follow_ups=[broken_at_the_end])
    (ann,) = await room.start(people=1)
    with pytest.raises(Unavailable):
        await room.table.act(hosting.end, ann)
    (record,) = await room.hall.store.read(saved.find_all, [room.code])
    await room.hall.close()
    assert record.status == room.shown.status == "playing"


@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("game", "options", "searches"),
    [
        ("set", {"drill": [["colour"]]}, ["start"]),
        ("quiddler", {"solitaire": True}, ["start", "decide"]),
        ("quiddler", {}, ["decide"]),
    ],
)
async def test_searches_run_in_another_process(room, monkeypatch, game, options, searches):
    run, jobs = room.workers.in_process, []
    monkeypatch.setattr(
        room.workers, "in_process", lambda job, *given: jobs.append(job) or run(job, *given)
    )
    (ann,) = await room.start(people=1, bots=[] if options else [1], game=game, **options)
    if not options:
        await room.move(ann, "draw", source="deck")
    await room.move(ann, "hint")
    assert room.seen_by(ann).view.hint
    assert [job.__name__ for job in jobs] == searches


class TestAfterTheServerHasSlept:
    @pytest.mark.parametrize("first", ["timer", "request"])
    async def test_a_turn_has_its_time_again(self, room, first):
        ann, ben = await room.start(game="quiddler", turn_seconds=20)
        with room.table.watched_by(ann.id), room.table.watched_by(ben.id):
            await room.wait(5)
            room.sleep(40)
            await (room.wait(0.001) if first == "timer" else room.table.visit(ben))
            view = room.shown.view
            assert (view.history, view.turn_until) == ([], pytest.approx(room.now + 20, abs=0.01))

    async def test_a_caller_is_not_locked_out(self, room):
        ann, _ = await room.start(call=True)
        await room.move(ann, "call")
        room.sleep(40)
        await room.wait(1, ann)
        assert (room.shown.view.caller, room.shown.view.locked) == (0, [False, False])

    async def test_a_solo_clock_has_not_run(self, room):
        (ann,) = await room.start(people=1)
        with room.table.watched_by(ann.id):
            await room.wait(10)
            room.sleep(40)
            await room.wait(1)
            assert (room.shown.view.clock.elapsed, room.shown.paused) == (10, False)


async def test_a_move_that_arrives_after_it_has_expired_is_not_made(room):
    ann, _ = await room.start(call=True)
    with pytest.raises(TooLate, match="expired"):
        await room.table.play(ann, Attempt("late", {"type": "call"}, expires_at=room.now - 1))
    await room.table.play(ann, Attempt("prompt", {"type": "call"}, expires_at=room.now + 1))
    assert room.shown.view.caller == 0
