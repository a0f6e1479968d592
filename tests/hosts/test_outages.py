"""Nothing that was acknowledged is lost or doubled. TERCET_KILLS=100 makes a long run of it."""

import os
import resource
import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random
from threading import Barrier

import httpx
import pytest

from tests.support.clubs import Club, enrol, names_in, place_in
from tests.support.nginx import nginx
from tests.support.persistent import games_going_on
from tests.support.postgres import running_postgres
from tests.support.server import UNLIMITED, Server, frame, free_port, ok, refused
from tests.support.sets import a_set, play_out

KILLS = int(os.environ.get("TERCET_KILLS", 2))


def at_random_moments(moved, times=KILLS):
    rng = Random(times)
    for number in range(times):
        moved.clear()
        assert moved.wait(60), "play did not resume"
        time.sleep(rng.uniform(0, 0.4))
        yield number


def check_one_of_eight_scores(site):
    places = site.table(people=8)
    move, together = {"type": "claim", "cards": a_set(places[0].view()["board"])}, Barrier(8)

    def claim(place):
        together.wait()
        return place.move(**move).status_code

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(claim, places)) == [200] + [409] * 7
    view = places[0].view()
    assert sorted(view["scores"]) == [0] * 7 + [1]
    assert not any(view["locked"])


def check_a_class_is_paused_in_both_processes(site):
    leader = site.player()
    code = ok(leader.post("/api/classes", {"game": "set", "table_size": 1}))["code"]
    members = enrol(site, code, 10)
    ok(leader.post(f"/api/classes/{code}/start"))
    assert not any(place_in(code, member).table()["paused"] for member in members)
    ok(leader.post(f"/api/classes/{code}/pause"))
    assert all(table["paused"] for table in ok(leader.get(f"/api/classes/{code}"))["tables"])


def check_both_processes_agree_on_the_standings(site, pair):
    club = Club(site, "A B C D E F", seating="swiss")
    for rounds in (1, 2):
        for game in club.start()["games"]:
            club.take_sets(names_in(game)[0])
        ok(club.leader.post("/end"))
        path, headers = f"{club.leader.base}/standings", club.leader.headers
        first, second = (ok(each.http.get(path, headers=headers)) for each in pair)
        assert first == second
        assert sum(row["points"] for row in first["standings"]) == 3 * rounds


def test_a_killed_server_loses_nothing(db):
    with Server(db, *UNLIMITED, port=free_port()) as server:
        check_one_of_eight_scores(server)
        with games_going_on(server) as moved:
            for _ in at_random_moments(moved):
                server.crash_and_restart()


@pytest.mark.long
def test_two_processes_behind_nginx_outlive_each_other_and_their_database(tmp_path):
    with ExitStack() as stack:
        postgres = stack.enter_context(running_postgres())
        url = postgres.new_database()
        pair = [stack.enter_context(Server(url, *UNLIMITED, port=free_port())) for _ in range(2)]
        front = stack.enter_context(nginx(tmp_path, pair))
        check_one_of_eight_scores(front)

        ann, _ = front.table()
        assert sorted(each.http.get(ann.base).status_code for each in pair) == [200, 503]
        for spelling in (ann.code.lower(), ann.code.title(), ann.code):
            with ann.player.at(spelling).live() as socket:
                assert frame(socket)["table"]["you"] == 0

        check_a_class_is_paused_in_both_processes(front)
        check_both_processes_agree_on_the_standings(front, pair)

        trusted = ssl.create_default_context(cafile=front.certificate)
        session = f"https://127.0.0.1:{front.tls_port}/api/session"
        answer = httpx.post(session, verify=trusted, trust_env=False)
        assert "Secure" in answer.headers["set-cookie"]

        with games_going_on(front) as moved:
            for number in at_random_moments(moved):
                pair[number % 2].crash_and_restart()
            for _ in at_random_moments(moved):
                postgres.crash()
                postgres.start()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It needs Linux's prlimit.")
@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
def test_a_full_disk_refuses_moves_clearly_until_there_is_room(own_server):
    ann, _ = own_server.table()
    before = ann.table()
    move = {"id": "once", "move": {"type": "claim", "cards": a_set(before["view"]["board"])}}
    room = resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
    assert "disk" in refused(ann.post("/moves", move), 503)
    assert ann.view() == before["view"]

    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, room)
    assert ok(ann.post("/moves", move))["view"]["scores"] == [1, 0]
    assert play_out(ann)["result"]["winners"] == [0]


def test_a_kill_while_a_round_starts_leaves_it_wholly_started_or_not_at_all(tmp_path):
    with Server(tmp_path / "tercet.db", *UNLIMITED, port=free_port()) as server:
        club = Club(server, " ".join(f"M{number}" for number in range(24)), table_size=1)
        # A member hears of their table once the round is stored, and before it is dealt.
        with club["M0"].news() as news, ThreadPoolExecutor(1) as pool:
            pool.submit(club.leader.post, "/start")
            frame(news, "news")
            server.crash_and_restart()
        assert {club.place(name).table()["status"] for name in club.members} == {"playing"}
        assert [len(each["games"]) for each in ok(club.leader.get("/rounds"))] == [24]
