"""Play now's rival follows the player's results."""

from random import Random
from statistics import NormalDist, mean

import pytest

from tercet.records.ladder import Foothold
from tests.support.in_process import InProcess
from tests.support.server import ok, refused
from tests.support.sets import a_set, play_out


def rivals_met(results):
    foothold, met = Foothold(), []
    for result in results:
        foothold = foothold.after(won=result == "W")
        met.append(foothold.rival(6))
    return met


def test_a_run_of_wins_climbs_a_level_at_a_time_to_the_top():
    assert (Foothold().rival(6), rivals_met("WWWWWW")) == (1, [2, 3, 4, 5, 5, 5])


def test_one_win_after_many_losses_does_not_end_the_gentle_start_and_three_do():
    assert rivals_met("L" * 20 + "WWW")[-3:] == [1, 1, 1.5]


def test_a_player_who_improves_is_followed_however_long_they_have_stood_still():
    met = rivals_met("W" + "LW" * 50 + "W" * 10)
    assert met[-1] - met[-11] > 2


@pytest.mark.parametrize("strength", [1, 1.5, 3, 4.5, 5])
def test_after_ten_games_a_player_wins_about_half(strength):
    rng = Random(0)

    def eleventh_chance():
        foothold = Foothold()
        for _ in range(11):
            chance = NormalDist().cdf(2 * (strength - foothold.rival(6)))
            foothold = foothold.after(won=rng.random() < chance)
        return chance

    assert 0.4 < mean(eleventh_chance() for _ in range(300)) < 0.6


@pytest.fixture
def site(db):
    with InProcess(db) as running:
        yield running


@pytest.fixture
def ann(site):
    return site.player()


def play_now(player, game="set", bot="ladder", **options):
    options = {"mode": "easy", **options} if game == "set" else options
    place = player.at(ok(player.post("/api/tables", {"game": game, "options": options}))["code"])
    ok(place.post("/seats", {"bot": bot}))
    ok(place.post("/start"))
    return place


def rival_at(place):
    return place.table()["seats"][1]["name"]


def told(place):
    rival = ok(place.get("/counts"))["next_rival"]
    return rival and (rival["name"], rival["rung"], rival["climbed"])


def fall_behind(place):
    """With `mistake="point"`, the score is then -1."""
    ok(place.move("claim", cards=a_set(place.view()["board"])))
    for _ in range(2):
        board = place.view()["board"]
        taken = a_set(board)
        ok(place.move("claim", cards=[*taken[:2], next(c for c in board if c not in taken)]))


@pytest.mark.both_databases
def test_a_win_moves_you_up_in_that_game_and_the_rematch_seats_the_next_rival(site, ann):
    place = play_now(ann)
    assert (rival_at(place), told(place)) == ("Snail", None)
    play_out(place)
    assert told(place) == ("Tortoise", 13, 12)
    following = ann.at(ok(place.post("/rematch"))["rematch"])
    assert (rival_at(following), following.table()["match"]["wins"]) == ("Tortoise", [1, 0])
    assert rival_at(play_now(ann)) == "Tortoise"
    assert rival_at(play_now(ann, "quiddler")) == rival_at(play_now(site.player())) == "Snail"
    assert ok(ann.get("/api/me/download"))["ladders"] == [{"game": "set", "level": 2, "step": 1}]


@pytest.mark.parametrize("way_out", [("POST", "/end"), ("DELETE", "/seats/0")])
def test_giving_up_is_a_loss_only_when_behind(ann, way_out):
    play_out(play_now(ann))
    ahead = play_now(ann)
    ok(ahead.move("claim", cards=a_set(ahead.view()["board"])))
    ok(ahead.request(*way_out))
    behind = play_now(ann, mistake="point")
    assert rival_at(behind) == "Tortoise"
    fall_behind(behind)
    ok(behind.request(*way_out))
    gentler = play_now(ann)
    ok(gentler.post("/end"))
    assert told(gentler) == ("Snail", 8, 0)


def test_a_rung_is_climbed_once_however_many_tabs_beat_it(ann):
    tabs = play_now(ann), play_now(ann)
    for place in tabs:
        play_out(place)
    assert told(tabs[1]) == ("Tortoise", 13, 12)


def test_a_hint_a_chosen_deal_a_chosen_bot_or_a_latecomer_moves_nobody(site, ann):
    hinted, joined = play_now(ann), play_now(ann)
    ok(hinted.move("hint"))
    ok(site.player().at(joined.code).post("/seats"))
    for place in hinted, joined, play_now(ann, seed="known"), play_now(ann, bot=3):
        assert play_out(place)["result"]["winners"] == [0]
    assert (told(hinted), told(joined)) == (("Snail", 1, 0), None)


def test_a_rival_is_seated_once_and_only_against_one_person(site):
    (ann,) = site.table(people=1, start=False)
    for _ in range(2):
        assert len(ok(ann.post("/seats", {"bot": "ladder"}))["seats"]) == 2
    assert "alone" in refused(site.table(start=False)[0].post("/seats", {"bot": "ladder"}), 409)
