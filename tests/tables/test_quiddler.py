"""A turn-based game at a live table: clocks, absence, bots' turns and restarts."""

import asyncio

import pytest

from tercet.games.engine.errors import IllegalMove
from tercet.refusals import NotYours
from tercet.tables import saved
from tercet.tables.actions import hosting, leaving, seating
from tercet.tables.actions.playing import Attempt
from tercet.tables.runtime import bots
from tests.support.room import pass_turn

pytestmark = pytest.mark.anyio

DAY = 24 * 3600


def hand(room, seat):
    return room.table.snapshot.state.round.hands[seat]


async def test_a_person_plays_a_game_with_bots_and_it_loads_as_it_was(room):
    (ann,) = await room.start(people=1, bots=[2, 5], game="quiddler", rounds=2, challenges=True)
    while True:
        await room.until(lambda table: table.awaited == [0] or table.result, ann)
        if room.shown.result:
            break
        await (pass_turn(room, ann) if room.shown.view.phase == "draw" else room.move(ann, "ready"))
    live = room.table.snapshot
    assert (len(room.shown.view.sheet), room.shown.awaited) == (2, [])
    assert room.shown.result.scores[0] < 0 < room.shown.result.scores[2]
    await room.restart()
    assert (room.table.snapshot.state, room.table.snapshot.record) == (live.state, live.record)


async def test_a_bot_takes_a_leavers_seat_and_finishes_their_turn(room):
    ann, ben = await room.start(game="quiddler")
    await room.move(ann, "draw", source="deck")
    await room.table.act(leaving.vacate, ann, 0)
    await room.until(lambda table: table.view.turn == 1, ben)
    assert (room.shown.seats[0].bot, room.shown.host) == (3, ben.id)
    with pytest.raises(NotYours):
        await room.move(ann, "draw", source="deck")


async def test_an_absent_players_turn_waits_until_a_bot_stands_in(room):
    _, ben = await room.start(game="quiddler")
    await room.wait(100, ben)
    assert (room.present, room.shown.awaited) == ([False, True], [0])
    await room.table.act(seating.stand_in, ben, 0, 1)
    await room.until(lambda table: table.awaited == [1], ben)
    assert len(room.shown.view.history) == 1


@pytest.mark.both_databases
async def test_arranging_does_not_restart_a_bots_thinking(room, monkeypatch):
    seen = []
    monkeypatch.setattr(
        bots.Bots, "_take_turn", lambda _, __, view: asyncio.sleep(0, seen.append(view))
    )
    (ann,) = await room.start(people=1, bots=[3], game="quiddler")
    await pass_turn(room, ann)
    thoughts, seq = len(seen), room.shown.seq
    await room.wait(1)
    await room.move(ann, "arrange", words=[hand(room, 0)])
    assert (seen[-1].view.turn, len(seen), room.shown.seq) == (1, thoughts, seq + 1)


async def test_two_turns_run_out_in_a_row_make_a_person_absent(room):
    ann, ben = await room.start(game="quiddler", turn_seconds=40)
    await room.wait(40, ann, ben)
    await pass_turn(room, ben)
    assert room.present == [True, True]
    await room.wait(40, ann, ben)
    assert [turn.timed_out for turn in room.shown.view.history] == [True, False, True]
    assert room.present == [False, True]


async def test_a_touch_between_two_turns_that_run_out_keeps_a_person_present(room):
    ann, ben = await room.start(game="quiddler", turn_seconds=40)
    await room.wait(40, ann, ben)
    await room.table.visit(ann, awake=True)
    await pass_turn(room, ben)
    await room.wait(40, ann, ben)
    assert room.present == [True, True]


async def test_a_request_that_runs_out_gives_the_turn_its_time_back(room):
    ann, ben = await room.start(game="quiddler", turn_seconds=20)
    await room.wait(5, ann, ben)
    await room.move(ann, "ask", word=hand(room, 0))
    await room.wait(30, ann, ben)
    view = room.shown.view
    assert (view.request, view.turn, view.turn_until) == (None, 0, room.now + 15)


async def test_a_restart_in_mid_turn_keeps_card_and_draft_and_gives_the_full_time(room):
    ann, _ = await room.start(game="quiddler", turn_seconds=20)
    await room.move(ann, "draw", source="deck")
    await room.move(ann, "arrange", words=[hand(room, 0)[:2]])
    before = room.table.snapshot.state.round
    await room.restart(down_for=500)
    await room.table.visit(None)
    assert room.shown.paused
    await room.table.visit(ann)
    after = room.table.snapshot.state.round
    assert (after.hands, after.drawn, after.drafts) == (before.hands, before.drawn, before.drafts)
    assert (room.shown.view.phase, room.shown.view.turn_until) == ("discard", room.now + 20)


class TestOverDays:
    async def test_nobody_is_absent_and_nothing_pauses_even_after_a_restart(self, room):
        ann, ben = await room.start(game="quiddler", pace="days")
        await pass_turn(room, ann)
        await room.restart(down_for=3 * DAY)
        await room.wait(100)
        assert (room.shown.paused, room.present, room.shown.awaited) == (False, [True, True], [1])
        await pass_turn(room, ben)
        assert room.shown.awaited == [0]

    async def test_nobody_stands_in_for_a_player_or_for_the_host(self, room):
        _, ben = await room.start(game="quiddler", pace="days")
        await room.wait(100, ben)
        with pytest.raises(IllegalMove, match="waits for its players"):
            await room.table.act(seating.stand_in, ben, 0, 3)
        with pytest.raises(NotYours):
            await room.table.act(hosting.end, ben)

    async def test_a_host_without_their_token_can_be_given_their_seat_back(self, room):
        _, ben = await room.start(game="quiddler", pace="days")
        ann_again = await room.person()
        await room.table.act(seating.ask_for_seat, ann_again, 0)
        await room.table.act(seating.answer_seat_request, ben, ann_again.id, True)
        assert room.shown.host == room.shown.acting_host == ann_again.id

    async def test_a_request_waits_for_its_answer(self, room):
        ann, ben = await room.start(game="quiddler", pace="days")
        await room.move(ann, "ask", word=hand(room, 0))
        room.sleep(DAY)
        await room.wait(100, ann)
        await room.move(ben, "answer", agree=True)
        assert room.shown.view.allowed_words == ["".join(hand(room, 0))]

    async def test_a_bots_turn_is_played_after_a_restart_although_nobody_looks(self, room):
        (ann,) = await room.start(people=1, bots=[1], game="quiddler", pace="days")
        await pass_turn(room, ann)
        await room.restart(down_for=DAY, reopen=False)
        await room.wait(10)
        (record,) = await room.hall.store.read(saved.find_all, [room.code])
        assert record.awaited == [0]
        assert record.wake_at > room.now + 2 * DAY

    async def test_a_game_that_waits_for_a_person_is_not_loaded(self, room):
        await room.start(people=1, bots=[1], game="quiddler", pace="days")
        await room.restart(down_for=DAY, reopen=False)
        assert room.hall.in_memory == []


class TestDrafts:
    async def test_they_stay_out_of_the_log_and_wake_no_rival(self, room):
        ann, ben = await room.start(game="quiddler")
        logged, told = await room.hall.store.read(rows_in_the_log), []
        with (
            room.table.watched_by(ann.id, tell=lambda: told.append("Ann")),
            room.table.watched_by(ben.id, tell=lambda: told.append("Ben")),
            room.table.watched_by(None, tell=lambda: told.append("spectator")),
        ):
            for size in (1, 2, 3):
                await room.move(ann, "arrange", words=[hand(room, 0)[:size]])
        assert (told, await room.hall.store.read(rows_in_the_log)) == (["Ann"] * 3, logged)

    async def test_an_old_one_sent_again_after_a_restart_replaces_no_newer_one(self, room):
        ann, _ = await room.start(game="quiddler")
        old, new = (
            Attempt(str(size), {"type": "arrange", "words": [hand(room, 0)[:size]]})
            for size in (2, 3)
        )
        await room.table.play(ann, old)
        await room.table.play(ann, new)
        seq = room.shown.seq
        await room.restart()
        assert room.shown.seq == seq
        await room.table.play(ann, old)
        assert [word.cards for word in room.seen_by(ann).view.draft] == [list(hand(room, 0))]


def rows_in_the_log(connection):
    return connection.exec_driver_sql("SELECT count(*) FROM changes").scalar()
