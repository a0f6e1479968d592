"""Nothing that one player does unrates a game, and whoever walks out or ends it ranks last."""

import pytest

from tercet.games.engine.errors import IllegalMove
from tercet.people import belongings
from tercet.people.devices import SignedIn
from tercet.records import counted, leaderboards, profiles
from tercet.refusals import NotYours
from tercet.services import BELONGINGS
from tercet.tables.actions import access, hosting, leaving, proposing, seating, stakes
from tests.support.sets import a_set

pytestmark = pytest.mark.anyio


async def take(room, player):
    await room.move(player, "claim", cards=a_set(room.shown.view.board))


async def play_out(room, player):
    while room.shown.status == "playing":
        await take(room, player)


async def under_way(room, people=2):
    """Ann is the host, and leads."""
    seated = await room.start(people, mode="easy", seed=None)
    await take(room, seated[0])
    assert room.shown.rated
    return seated


async def ranking(room):
    """The names of those who have a rating, highest first."""
    board, _ = await room.hall.store.read(leaderboards.highest_rated, "set", "easy", None, None)
    assert len({each.rating for each in board}) == len(board)
    return [each.name for each in board]


async def test_a_pause_an_absence_and_a_restart_unrate_nothing(room):
    ann, ben = await under_way(room)
    await room.table.act(hosting.set_paused, ann, True)
    await room.table.act(hosting.set_paused, ann, False)
    await room.wait(38)
    await room.restart()
    await play_out(room, ben)
    assert await ranking(room) == ["Ben", "Ann"]


async def test_a_leader_who_leaves_ranks_last_and_the_rival_may_then_go_too(room):
    ann, ben = await under_way(room)
    await room.table.act(leaving.vacate, ann, 0)
    await room.restart()
    await room.table.act(leaving.vacate, ben, 1)
    assert room.shown.ranked_last == [0]
    assert await ranking(room) == ["Ben", "Ann"]


@pytest.mark.parametrize("deed", ["ends", "removes", "gives hints", "gives the seat away"])
async def test_a_host_who_misuses_their_powers_ranks_last(room, deed):
    ann, ben = await under_way(room)
    if deed == "ends":
        await room.table.act(hosting.end, ann)
    elif deed == "removes":
        await room.table.act(leaving.remove, ann, ben.id)
    elif deed == "gives hints":
        await room.table.act(hosting.give_hints, ann, 0, True)
    else:
        await room.table.act(seating.ask_for_seat, cat := await room.person("Cat"), 1)
        await room.table.act(seating.answer_seat_request, ann, cat.id, True)
    await play_out(room, ann)
    assert await ranking(room) == ["Ben", "Ann"]


@pytest.mark.parametrize(("away", "order"), [(320, ["Ben", "Ann"]), (340, ["Ann", "Ben"])])
async def test_the_host_may_end_it_after_five_minutes_of_absence(room, away, order):
    ann, ben = await under_way(room)
    await take(room, ben)
    await take(room, ben)
    await room.wait(away, ann)
    await room.table.act(hosting.end, ann)
    assert await ranking(room) == order


async def quiddler_under_way(room):
    """Gives whoever has played the first turn, and then the other."""
    seated = await room.start(game="quiddler", seed=None, rounds=1)
    first = seated[seat := room.shown.awaited[0]]
    await room.move(first, "draw", source="deck")
    await room.move(first, "discard", card=room.seen_by(first).view.hand[0])
    return first, seated[1 - seat]


async def test_no_bot_stands_in_at_rated_set_and_the_absent_rank_by_their_score(room):
    ann, ben = await under_way(room)
    for _ in range(5):
        await take(room, ann)
    await room.wait(400, ben)
    with pytest.raises(IllegalMove, match="no bot stands in"):
        await room.table.act(seating.stand_in, ben, 0, 1)
    await play_out(room, ben)
    assert await ranking(room) == ["Ann", "Ben"]


@pytest.mark.parametrize("returns", [True, False])
async def test_in_quiddler_a_bot_stands_in_after_five_minutes_and_costs_the_rank_if_it_stays(
    room, returns
):
    away, waiting = await quiddler_under_way(room)
    seat = room.table.snapshot.record.seat_of(away.id)
    await room.wait(320, waiting)
    with pytest.raises(IllegalMove, match="five minutes"):
        await room.table.act(seating.stand_in, waiting, seat, 1)
    await room.wait(15, waiting)
    await room.table.act(seating.stand_in, waiting, seat, 1)
    if returns:
        await room.table.visit(away)
    await room.table.act(lambda draft, _: stakes.stop(draft), waiting)
    assert (room.shown.rated, room.shown.why_last) == (True, [] if returns else ["stand_in"])


@pytest.mark.parametrize(("away", "last", "why"), [(47, 1, "removed_rival"), (340, 0, "away")])
async def test_removing_a_leader_who_is_offline_costs_the_remover_for_five_minutes(
    room, away, last, why
):
    ann, ben = await under_way(room)
    await room.wait(away, ben)
    await room.table.act(leaving.remove, ben, ann.id)
    assert (room.shown.ranked_last, room.shown.why_last) == ([last], [why])


async def test_a_host_with_no_rating_at_stake_cannot_unseat_a_rated_player(room):
    ann, ben = await under_way(room)
    await room.table.act(seating.sit, cat := await room.person("Cat"))
    await room.table.act(access.hand_over, ann, cat.id)
    with pytest.raises(IllegalMove, match="not been away"):
        await room.table.act(leaving.remove, cat, ben.id)


async def test_ending_is_refused_if_the_absent_have_come_back_since_the_question(room):
    ann, ben = await under_way(room)
    await room.wait(340, ann)
    asked = await counted.for_player(room.hall, room.table, ann)
    assert asked.ending == "others_rank_last"
    await take(room, ben)
    with pytest.raises(IllegalMove, match="have changed"):
        await room.table.act(stakes.as_confirmed(hosting.end, asked.version), ann)
    asked = await counted.for_player(room.hall, room.table, ann)
    await take(room, ben)
    await room.table.act(stakes.as_confirmed(hosting.end, asked.version), ann)
    assert room.shown.why_last == ["ended"]


async def test_a_hosts_pauses_share_two_minutes(room):
    ann, ben = await under_way(room)
    for _ in range(3):
        await room.table.act(hosting.set_paused, ann, True)
        await room.wait(35, ann, ben)
        await room.table.act(hosting.set_paused, ann, False)
        await room.wait(20, ann, ben)
    await room.table.act(hosting.set_paused, ann, True)
    assert room.shown.anyone_resumes_at == pytest.approx(room.now + 15)


async def test_a_latecomer_is_not_rated(room):
    await under_way(room)
    await room.table.act(seating.sit, cat := await room.person("Cat"))
    await play_out(room, cat)
    assert await ranking(room) == ["Ann", "Ben"]


async def test_ending_by_consent_is_unrated_and_one_refusal_stops_it(room):
    ann, ben, cat = await under_way(room, 3)
    for agree in (False, True):
        await room.table.act(proposing.propose, ann, "end", None)
        await room.table.act(proposing.answer, ben, True)
        await room.restart()
        assert room.shown.proposal.agreed == [ann.id, ben.id]
        await room.table.act(proposing.answer, cat, agree)
        assert (room.shown.proposal, room.shown.rated) == (None, not agree)
        if not agree:
            with pytest.raises(IllegalMove, match="just said no"):
                await room.table.act(proposing.propose, ann, "end", None)
            await room.wait(60, ann, ben, cat)
    assert (room.shown.status, room.shown.why_not_rated) == ("finished", "ended_by_agreement")
    assert await ranking(room) == []


async def test_hints_by_consent_unrate_the_game(room):
    ann, ben = await under_way(room)
    await room.table.act(proposing.propose, ann, "hints", 1)
    await room.table.act(proposing.answer, ben, True)
    assert (room.shown.seats[1].hints, room.shown.why_not_rated) == (True, "hints_allowed")


async def test_a_removed_rival_has_not_consented(room):
    ann, ben = await under_way(room)
    await room.table.act(leaving.remove, ann, ben.id)
    await room.table.act(proposing.propose, ann, "end", None)
    assert room.shown.rated


async def test_any_player_resumes_after_two_minutes(room):
    ann, ben = await under_way(room)
    await room.table.act(hosting.set_paused, ann, True)
    await room.wait(115, ann, ben)
    with pytest.raises(NotYours):
        await room.table.act(hosting.set_paused, ben, False)
    await room.wait(5, ann, ben)
    await room.table.act(hosting.set_paused, ben, False)
    assert not room.shown.paused
    await room.table.act(hosting.set_paused, ann, True)
    await room.table.act(hosting.set_paused, ben, False)  # A second pause is no way to stall.
    assert not room.shown.paused


@pytest.mark.parametrize("game", ["set", "quiddler"])
async def test_a_game_ended_at_once_was_never_played(room, game):
    ann, _ = await room.start(game=game, seed=None)
    await room.table.act(hosting.end, ann)
    assert (room.shown.result.winners, room.shown.why_not_rated) == ([], "never_played")
    assert await room.hall.store.read(profiles.tallies_of, ann.id) == {}


async def test_quiddler_is_under_way_from_its_second_turn(room):
    seated = await room.start(game="quiddler", seed=None)
    first = seated[seat := room.shown.awaited[0]]
    await room.move(first, "draw", source="deck")
    await room.move(first, "discard", card=room.seen_by(first).view.hand[0])
    await room.table.act(leaving.vacate, first, seat)
    assert (room.shown.rated, room.shown.ranked_last) == (True, [seat])


async def test_someone_who_left_and_deleted_their_profile_does_not_get_it_back(room):
    ann, ben = await under_way(room)
    await room.table.act(leaving.leave, ann)
    await room.hall.store.write(belongings.forget, SignedIn(ann, ann.id), BELONGINGS)
    await play_out(room, ben)
    assert await ranking(room) == ["Ben"]
