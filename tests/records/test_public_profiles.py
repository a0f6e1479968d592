"""What strangers can see of a player."""

import json

import pytest

from tests.support.in_process import InProcess
from tests.support.server import ok
from tests.support.sets import play_out


@pytest.fixture
def site(db):
    with InProcess(db) as running:
        yield running


def in_public(host, rival):
    code = ok(host.post("/api/tables", {"game": "set", "public": True}))["code"]
    ok(rival.at(code).post("/seats", {}))
    return host.at(code)


def is_shown(player):
    return player.get(f"/api/players/{player.id}").is_success


@pytest.mark.both_databases
def test_a_public_game_shows_a_profile_and_no_private_table_is_in_it(site):
    private, _ = ann, ben = site.table()
    play_out(private)
    table = in_public(ann.player, ben.player)
    assert not is_shown(ann.player)
    assert not is_shown(ben.player)
    ok(table.post("/start"))
    play_out(table)
    assert private.request("PATCH", "", {"public": True}).status_code == 409

    seen = ok(ben.player.get(f"/api/players/{ann.id}"))
    assert [(game["code"], game["won"]) for game in seen["games"]] == [(table.code, True)]
    assert seen["tally"] == {"ahead": 0, "level": 0, "behind": 2}
    assert (seen["ratings"][0]["games"], seen["bests"][0]["label"]) == (2, "Full deck, 2 players")
    assert private.code not in json.dumps(seen)


def test_a_hidden_profile_stays_hidden_through_later_games(site):
    ann, ben = site.player("Ann"), site.player("Ben")
    ok(in_public(ann, ben).post("/start"))
    ok(ann.request("PUT", "/api/me/public-profile", {"shown": False}))
    ok(in_public(ann, ben).post("/start"))
    assert (is_shown(ann), is_shown(ben)) == (False, True)
    assert ben.get(f"/api/players/{ann.id}").json() == ben.get("/api/players/nobody").json()


def test_a_host_cannot_show_a_guest_by_making_the_table_public(site):
    ann, ben = site.table(start=False)
    ok(ann.request("PATCH", "", {"public": True}))
    ok(ann.post("/start"))
    assert (is_shown(ann.player), is_shown(ben.player)) == (True, False)


def test_a_school_has_none(db):
    with InProcess(db, school=True) as school:
        ann = school.player()
        assert ann.request("PUT", "/api/me/public-profile", {"shown": True}).status_code == 403
        assert not is_shown(ann)
