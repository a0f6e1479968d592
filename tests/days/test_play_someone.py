"""Strangers who ask for a game are paired."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tercet.tables.actions.matching import COUNTDOWN_SECONDS, LONGEST_WAIT_SECONDS
from tercet.tables.state.presence import LINGER_SECONDS
from tests.support.in_process import InProcess
from tests.support.nginx import nginx
from tests.support.server import UNLIMITED, Server, ok, refused
from tests.support.sets import play_out
from tests.support.topics import following


@pytest.fixture
def site(db):
    with InProcess(db) as running:
        yield running


def ask(player, game="set"):
    return player.at(ok(player.post("/api/tables/quick", {"game": game}))["code"])


def names(place):
    return [seat["name"] for seat in place.table()["seats"]]


def step_out(place):
    ok(place.request("DELETE", f"/seats/{place.table()['you']}"))


def sweep(site):
    site.run(site.services.matchmaker.sweep)


@pytest.mark.parametrize("game", ["set", "quiddler"])
def test_two_who_ask_are_dealt_a_rated_game_after_a_countdown(site, game):
    ann = ask(site.player("Ann"), game)
    assert ask(ann.player, game).code == ann.code
    assert [each["code"] for each in ok(ann.player.get("/api/tables"))] == [ann.code]
    ben = ask(site.player("Ben"), game)
    assert (ben.code, ben.table()["status"]) == (ann.code, "waiting")
    assert ask(site.player("Cy"), game).code != ann.code
    site.wait(COUNTDOWN_SECONDS)
    assert (ann.table()["status"], ann.table()["rated"]) == ("playing", True)
    assert ann.post("/seats", {"bot": 5}).json()["code"] == "table_is_matched"


def test_neither_stranger_can_change_the_game_and_nobody_else_can_sit(site):
    ann, cy = ask(site.player("Ann")), site.player("Cy")
    for method, path, body in [
        ("PUT", "/options", {"options": {"mode": "easy"}}),
        ("PUT", "/match", {"first_to": 2}),
        ("PATCH", "", {"title": "Mine"}),
        ("POST", "/seats", {"bot": 1}),
        ("POST", "/seats", {"guest": "Gus"}),
        ("POST", "/start", None),
        ("POST", "/hold", None),
    ]:
        assert ann.request(method, path, body).json()["code"] == "table_is_matched", path
    assert cy.at(ann.code).post("/seats", {}).json()["code"] == "table_locked"
    assert cy.at(ann.code).post("/seats/0/reclaim").json()["code"] == "table_is_matched"


def test_whoever_is_left_by_a_rival_is_paired_with_the_next_who_waits(site):
    ann, ben, cy = (ask(site.player(name)) for name in ("Ann", "Ben", "Cy"))
    step_out(ann)
    assert (ben.table()["starts_at"], ben.table()["host"]) == (None, ben.id)
    assert ok(ann.player.get("/api/me/tables")) == []
    sweep(site)
    (table,) = ok(ann.player.get("/api/tables"))
    assert sorted(table["names"]) == ["Ben", "Cy"]
    (left,) = (place for place in (ben, cy) if place.code != table["code"])
    assert left.table()["rematch"] == table["code"] == ask(left.player).code


def test_someone_who_has_gone_is_not_joined_and_is_not_dealt_in(site):
    ann = ask(site.player("Ann"))
    site.wait(LINGER_SECONDS)
    ben = ask(site.player("Ben"))
    assert names(ben) == ["Ben"]
    sweep(site)
    assert ok(ann.player.get("/api/me/tables")) == []

    site.wait(LINGER_SECONDS - 1)
    cy = ask(site.player("Cy"))
    assert names(cy) == ["Ben", "Cy"]
    site.wait(COUNTDOWN_SECONDS)
    assert (names(cy), cy.table()["status"]) == (["Cy"], "waiting")


def test_a_forgotten_page_stops_waiting(site):
    ann = ask(site.player("Ann"))
    for _ in range(LONGEST_WAIT_SECONDS // 20):
        assert names(ann) == ["Ann"]
        site.wait(20)
    assert names(ann) == ok(ann.player.get("/api/tables")) == []


def test_asking_for_the_other_game_gives_up_the_first_seat(site):
    first = ask(site.player())
    second = ask(first.player, "quiddler")
    assert [each["code"] for each in ok(first.player.get("/api/me/tables"))] == [second.code]


@pytest.mark.parametrize("order", [1, -1])
def test_those_who_have_refused_or_removed_each_other_are_not_paired(site, order):
    ann, ben = site.table()
    play_out(ann)
    assert ann.player.request("PUT", f"/api/me/refused/{ben.id}").is_success
    cy, di = site.table(start=False)
    ok(cy.request("DELETE", f"/players/{di.id}"))
    for pair, game in (((ann, ben), "set"), ((cy, di), "quiddler")):
        places = [ask(each.player, game) for each in pair[::order]]
        sweep(site)
        assert [len(names(place)) for place in places] == [1, 1]


def test_a_school_matches_nobody(db):
    with InProcess(db, school=True) as school:
        assert refused(school.player().post("/api/tables/quick", {"game": "set"}), 403)


def crowd_is_paired(site):
    rng = Random(50)
    people = [site.player(f"Player {number}") for number in range(50)]
    wanted = {each.id: rng.choice(["set", "quiddler"]) for each in people}
    leavers = {each.id for each in rng.sample(people, 12)}
    asks = people + rng.sample([each for each in people if each.id not in leavers], 15)
    rng.shuffle(asks)

    def arrive(player):
        place = ask(player, wanted[player.id])
        while player.id in leavers and (table := place.table()):
            if table["you"] is not None:
                place.request("DELETE", f"/seats/{table['you']}")
            elif table["rematch"]:
                place = player.at(table["rematch"])
            else:
                return

    with ThreadPoolExecutor(len(asks)) as pool:
        list(pool.map(arrive, asks))

    def no_two_could_be_paired(listed):
        waiting = [each["game"] for each in listed if len(each["players"]) == 1]
        seated = {id for each in listed for id in each["players"]}
        return len(waiting) == len(set(waiting)) and seated == wanted.keys() - leavers

    with following(people[0], "/tables") as lobby:
        lobby.until("/tables", no_two_could_be_paired)
    held = Counter(each.id for each in people for _ in ok(each.get("/api/me/tables")))
    assert held == dict.fromkeys(wanted.keys() - leavers, 1)


NO_DEAL = {"tercet.tables.actions.matching.COUNTDOWN_SECONDS": 600}


def test_fifty_ask_at_once_in_one_process(tmp_path):
    with Server(tmp_path / "db", *UNLIMITED, constants=NO_DEAL) as server:
        crowd_is_paired(server)


@pytest.mark.long
def test_fifty_ask_at_once_across_two_processes(postgres, migrated_postgresql, tmp_path):
    db = postgres.new_database(like=migrated_postgresql)
    with (
        Server(db, *UNLIMITED, constants=NO_DEAL) as one,
        Server(db, *UNLIMITED, constants=NO_DEAL) as two,
        nginx(tmp_path, [one, two]) as front,
    ):
        crowd_is_paired(front)
