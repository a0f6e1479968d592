import pytest

from tercet.games.engine.errors import IllegalMove
from tercet.games.setgame.play.moves import NoSet
from tercet.refusals import NotYours
from tercet.tables.actions import access, hosting, leaving, playing, seating
from tercet.tables.runtime import sweeps
from tercet.tables.runtime.storage import NoSuchTable
from tests.support.sets import a_set

pytestmark = pytest.mark.anyio


async def test_a_person_is_present_for_30_seconds_after_their_last_request(room):
    ann, ben = await room.start()
    await room.wait(29, ann)
    assert room.present == [True, True]
    await room.wait(2, ann)
    assert room.present == [True, False]
    await room.table.visit(ben)
    assert room.present == [True, True]


async def test_a_person_is_present_while_connected_and_through_a_reload(room):
    ann, ben = await room.start()
    with room.table.watched_by(ben.id):
        await room.wait(100, ann)
    await room.wait(5, ann)
    assert room.present == [True, True]
    await room.wait(30, ann)
    assert room.present == [True, False]


async def test_a_vote_stops_waiting_for_someone_who_has_gone(room):
    ann, _ = await room.start()
    await room.move(ann, "no_set")
    await room.wait(31, ann)
    assert len(room.shown.view.board) == 15


def countdowns(room):
    return [(each.seat, each.kind, each.until - room.now) for each in room.shown.countdowns]


async def test_everyone_awaited_is_asked_before_the_table_goes_on_without_them(room):
    ann, ben, cat = await room.start(people=3)
    await room.move(ann, "no_set")
    await room.wait(39, ann, ben, cat)
    assert countdowns(room) == []
    await room.wait(1, ann, ben, cat)
    assert countdowns(room) == [(1, "still_looking", 20), (2, "still_looking", 20)]
    await room.wait(20, ann, ben, cat)
    assert (room.present, len(room.shown.view.board)) == ([True, False, False], 15)
    assert countdowns(room) == []
    await room.move(ben, "claim", cards=a_set(room.shown.view.board))
    assert room.present == [True, True, False]


async def keep_looking(room, seconds, looker, *others):
    for _ in range(seconds // 10):
        await room.table.visit(looker, awake=True)
        await room.wait(10, *others)


async def test_someone_who_keeps_touching_the_cards_is_waited_for(room):
    ann, ben = await room.start()
    await room.move(ann, "no_set")
    await room.wait(55, ann, ben)
    await keep_looking(room, 300, ben, ann)
    assert (room.present, len(room.shown.view.board)) == ([True, True], 12)
    assert (countdowns(room), room.shown.overdue) == ([], [1])


async def test_a_bots_vote_hurries_nobody(room):
    ann, ben = await room.start(bots=[1], auto_deal=False)
    await room.table.act(lambda draft, _: playing.make(draft, 2, NoSet()), ann)
    await room.wait(45, ann, ben)
    assert countdowns(room) == []


async def test_after_three_minutes_a_last_countdown_outlasts_any_touch(room):
    ann, ben = await room.start()
    await room.move(ann, "no_set")
    await keep_looking(room, 170, ben, ann)
    with pytest.raises(IllegalMove, match="three minutes"):
        await room.table.act(hosting.make_last_call, ann, 1)
    await keep_looking(room, 10, ben, ann)
    await room.table.act(hosting.make_last_call, ann, 1)
    await keep_looking(room, 50, ben, ann)
    await room.table.act(hosting.make_last_call, ann, 1)  # A second tap changes nothing.
    assert countdowns(room) == [(1, "last_call", 10)]
    await keep_looking(room, 10, ben, ann)
    assert (room.present, len(room.shown.view.board)) == ([True, False], 15)


@pytest.mark.parametrize("in_time", [True, False])
async def test_a_last_countdown_ends_a_turn_that_has_no_clock(room, in_time):
    ann, ben = await room.start(game="quiddler")
    await room.wait(180, ann, ben)
    assert (countdowns(room), room.present) == ([], [True, True])
    await room.table.act(hosting.make_last_call, ben, 0)
    await room.move(ann, "draw", source="deck")
    await room.wait(50, ann, ben)
    if in_time:
        await room.move(ann, "discard", card=room.seen_by(ann).view.drawn)
    else:
        await room.move(ann, "ask", word=room.seen_by(ann).view.hand)
    await room.wait(10, ann, ben)
    (turn,) = room.shown.view.history
    assert (room.shown.view.turn, turn.timed_out, room.present[0]) == (1, not in_time, in_time)


async def test_a_challenge_phase_is_scored_only_after_a_countdown(room):
    ann, ben = await room.start(game="quiddler", challenges=True)
    for player in (ann, ben):
        await room.move(player, "draw", source="deck")
        card, *word = room.seen_by(player).view.hand
        await room.move(player, "discard", card=card, words=[word])
    await room.wait(100, ann, ben)
    await room.move(ann, "ready")
    await room.wait(45, ann, ben)
    assert (room.shown.view.phase, countdowns(room)) == ("challenge", [(1, "still_looking", 15)])


async def test_calls_that_run_out_make_nobody_absent(room):
    ann, ben = await room.start(call=True, mistake="point")
    for _ in range(8):
        await room.move(ben, "call")
        await room.wait(6, ann, ben)
    assert (room.present, room.shown.view.scores) == ([True, True], [0, -8])


async def test_leaving_the_page_pauses_a_game_against_bots_at_once(room):
    (ann,) = await room.start(people=1, bots=[5])
    with room.table.watched_by(ann.id):
        with room.table.watched_by(ann.id):
            pass
        await room.settle()
        assert not room.shown.paused
    await room.wait(40)
    assert (room.shown.paused, room.shown.view.scores) == (True, [0, 0])


async def test_nobody_is_dealt_to_until_the_countdown_ends(room):
    ann, _ = await room.seat()
    await room.table.act(hosting.start, ann, 3)
    await room.wait(2)
    await room.table.act(hosting.start, ann, 3)
    assert (room.shown.status, room.shown.view) == ("waiting", None)
    await room.wait(1)
    assert room.shown.status == "playing"


@pytest.mark.parametrize("stands_up", [False, True])
async def test_a_waiting_room_whose_host_has_gone_can_still_start(room, stands_up):
    ann, ben = await room.seat(game="quiddler")
    if stands_up:
        await room.table.act(leaving.vacate, ann, 0)
    with pytest.raises(NotYours):
        await room.table.act(seating.add_bot, ben, 1)
    await room.wait(31, ben)
    await room.table.act(seating.add_bot, ben, 1)
    await room.table.act(hosting.start, ben)
    assert (room.shown.status, room.shown.host) == ("playing", ann.id)


async def test_an_empty_table_pauses_and_a_return_counts_everyone_present(room):
    ann, ben = await room.start(call=True, call_seconds=15)
    await room.wait(20)
    await room.move(ann, "call")
    await room.wait(14)
    await room.move(ann, "claim", cards=a_set(room.shown.view.board))
    await room.wait(100)
    assert (room.shown.paused, room.shown.view.clock.since) == (True, None)
    await room.table.visit(ben)
    assert (room.shown.paused, room.present) == (False, [True, True])
    await room.wait(31, ben)
    assert room.present == [False, True]


async def test_a_spectator_does_not_keep_a_table_running(room):
    await room.start(people=1, bots=[1])
    await room.wait(31, await room.person())
    assert room.shown.paused


async def test_after_a_restart_the_table_waits_and_clocks_start_again_in_full(room):
    ann, _ = await room.start(call=True)
    await room.wait(3)
    await room.move(ann, "call")
    await room.restart(down_for=500)
    await room.table.visit(None)
    assert (room.shown.paused, room.shown.view.clock.elapsed) == (True, 3)
    await room.table.visit(ann)
    view = room.shown.view
    assert (view.caller, view.call_until, view.locked) == (0, room.now + 5, [False, False])


async def test_a_bot_stands_in_until_the_owner_is_back(room):
    ann, ben = await room.start()
    with pytest.raises(IllegalMove, match="absent"):
        await room.table.act(seating.stand_in, ann, 1, 1)
    await room.wait(31, ann)
    await room.table.act(seating.stand_in, ann, 1, 1)
    await room.move(ann, "no_set")
    assert (room.shown.seats[1].bot, len(room.shown.view.board)) == (1, 12)
    await room.table.visit(ben)
    assert (room.shown.seats[1].bot, room.present) == (None, [True, True])


async def test_the_next_present_person_acts_for_an_absent_host(room):
    _, ben, cat = await room.start(people=3)
    with pytest.raises(NotYours):
        await room.table.act(hosting.end, ben)
    await room.wait(31, ben, cat)
    with pytest.raises(NotYours):
        await room.table.act(hosting.end, cat)
    await room.table.act(hosting.end, ben)
    assert room.shown.status == "finished"


async def test_the_hosts_pause_outlasts_a_restart(room):
    ann, _ = await room.start()
    await room.table.act(hosting.set_paused, ann, True)
    await room.restart()
    with pytest.raises(IllegalMove, match="paused"):
        await room.move(ann, "no_set")
    await room.table.act(hosting.set_paused, ann, False)
    assert not room.shown.paused


@pytest.mark.both_databases
async def test_only_tables_that_nobody_started_or_joined_expire(room):
    (ann,) = await room.start(people=1)
    started = room.shown.code
    forgotten, touched, sat_at, talked_at = [
        await room.hall.create(ann, "set", {}) for _ in range(4)
    ]
    await forgotten.act(access.say, ann, "Anyone?")
    await sat_at.act(seating.sit, ben := await room.person("Ben"))
    await talked_at.act(access.say, ben, "Next week, then.")
    await room.wait(900)
    await touched.visit(ann)
    await room.wait(200)
    await sweeps.let_idle_tables_go(room.hall)
    await sweeps.expire_unused(room.hall, 1000)
    with pytest.raises(NoSuchTable):
        await room.hall.open(forgotten.snapshot.record.code)
    for code in (started, *(each.snapshot.record.code for each in (touched, sat_at, talked_at))):
        assert (await room.hall.open(code)).snapshot.record.code == code
