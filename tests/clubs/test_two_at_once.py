"""Two requests at once end as in one order or the other, and no outdated answer is obeyed."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import psycopg
import pytest

from tercet.db.database import is_postgresql
from tests.support.clubs import Club
from tests.support.server import ok
from tests.support.sets import a_set


def interleaved(site, first, second, step):
    """Runs all of `second` just before `first` writes or opens a table for the `step`th time.

    Gives both answers, or None if `first` has fewer steps.
    """
    hall, steps, answers = site.services.hall, count(), []

    def pausing(function):
        async def paused(*arguments, **keywords):
            by_a_table = any(table.task is asyncio.current_task() for table in hall.in_memory)
            if not by_a_table and next(steps) == step:
                answers.append(await asyncio.to_thread(second))
            return await function(*arguments, **keywords)

        return paused

    with pytest.MonkeyPatch.context() as patch:
        for owner, name in [(hall.store, "write"), (hall.store, "commit"), (hall, "open")]:
            patch.setattr(owner, name, pausing(getattr(owner, name)))
        answer = first()
    return [answer, *answers] if answers else None


def unfinished_tables(player):
    return ok(player.at("").player.get("/api/me/tables"))


def leader_of(club, name):
    ok(club.leader.request("PATCH", f"/members/{club[name].id}", {"leader": True}))
    return club[name]


# Each pair gives two requests, and a check of what they leave and of their statuses.


def pause_and_resume(site):
    club = Club(site, "A B", table_size=1)
    club.start()

    def check(*_):
        shown = ok(club.leader.get())
        assert [table["paused"] for table in shown["tables"]] == [shown["paused"]] * 2

    return lambda: club.leader.post("/pause"), lambda: club.leader.post("/resume"), check


def start_and_delete_the_club(site):
    club = Club(site, "A B")

    def check(started, deleted):
        assert (started in (200, 404), deleted) == (True, 204)
        assert unfinished_tables(club["A"]) == []

    return lambda: club.leader.post("/start"), lambda: club.leader.request("DELETE", ""), check


def start_and_remove_a_member(site):
    club = Club(site, "A B C", table_size=3)

    def check(_, removed):
        assert (removed, unfinished_tables(club["A"])) == (200, [])

    path = f"/pupils/{club['A'].id}"
    return lambda: club.leader.post("/start"), lambda: club.leader.request("DELETE", path), check


def end_and_seat_a_latecomer(site):
    club = Club(site, "A", table_size=1)
    club.start()
    club.join("Late")

    def check(*_):
        for name, member in club.members.items():
            listed = [table["code"] for table in unfinished_tables(member)] or [None]
            assert listed == [ok(member.get())["your_table"]], name

    return lambda: club.leader.post("/end"), lambda: club.leader.post("/start"), check


def two_corrections(site):
    club = Club(site, "A B")
    round = club.start(real_cards=True)
    (game,) = round["games"]

    def check(*statuses):
        scores = club.column("score")
        assert (*statuses, scores["A"], scores["B"]) in [(200, 409, 3, 1), (409, 200, 0, 2)]

    def enter(**scores):
        return lambda: club.enter(round, game, f"?version={game['version']}", **scores)

    return enter(A=3, B=1), enter(A=0, B=2), check


def two_leaders_demote_each_other(site):
    club = Club(site, "A B")
    ann, ben = leader_of(club, "A"), leader_of(club, "B")

    def check(*statuses):
        assert sorted(statuses) == [200, 403]

    def demote(asker, other):
        return lambda: asker.request("PATCH", f"/members/{other.id}", {"leader": False})

    return demote(ann, ben), demote(ben, ann), check


def accept_and_delete_the_sender(site):
    first, second = site.table()
    ok(first.move("claim", cards=a_set(first.view()["board"])))
    ok(first.post("/end"))
    ann, ben = first.player, second.player
    wish = {"rival": ben.id, "game": "quiddler", "pace": "days"}
    path = f"/api/challenges/{ok(ann.post('/api/challenges', wish))['id']}/accept"

    def check(accepted, deleted):
        assert (accepted in (200, 404), deleted) == (True, 204)
        for table in unfinished_tables(ben):
            seats = ben.at(table["code"]).table()["seats"]
            assert [seat["player"] for seat in seats if not seat["left"]] == [ben.id]

    return lambda: ben.post(path), lambda: ann.request("DELETE", "/api/me"), check


@pytest.mark.parametrize(
    "pair",
    [
        pytest.param(pause_and_resume, marks=pytest.mark.both_databases),
        pytest.param(start_and_delete_the_club, marks=pytest.mark.both_databases),
        start_and_remove_a_member,
        end_and_seat_a_latecomer,
        pytest.param(two_corrections, marks=pytest.mark.both_databases),
        two_leaders_demote_each_other,
        pytest.param(accept_and_delete_the_sender, marks=pytest.mark.both_databases),
    ],
)
def test_one_request_runs_at_each_step_of_the_other(site, pair):
    for order in (1, -1):
        for step in count():
            *requests, check = pair(site)
            if not (answers := interleaved(site, *requests[::order], step)):
                assert step > 0
                break
            check(*(answer.status_code for answer in answers[::order]))


@pytest.mark.both_databases
def test_a_profile_that_is_being_deleted_waits_for_its_club_before_it_is_locked(site):
    """Issuing cards locks the club and then the member. The other order could deadlock."""
    if not is_postgresql(site.db):
        pytest.skip("SQLite has one writer")
    club = Club(site, "A")
    waiting = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
    with ThreadPoolExecutor(1) as pool, psycopg.connect(site.db) as other_process:
        other_process.execute("UPDATE clubs SET used_at = 1 WHERE code = %s", [club.code])
        deletion = pool.submit(club["A"].at("").player.request, "DELETE", "/api/me")
        while not (deletion.done() or other_process.execute(waiting).fetchone()):
            pass
        lock = "SELECT 1 FROM players WHERE id = %s FOR NO KEY UPDATE NOWAIT"
        other_process.execute(lock, [club["A"].id])
    assert deletion.result().status_code == 204


def outdated(answer):
    return answer.json().get("code") == "question_changed"


def test_what_was_confirmed_in_one_round_does_nothing_to_the_next(site):
    club = Club(site, "A B C D")
    round = club.start(real_cards=True)
    asked = f"?version={ok(club.leader.get())['round_version']}"
    first, _ = round["games"]
    ok(club.enter(round, first, **{each["name"]: 1 for each in first["entries"]}))
    between = f"?version={ok(club.leader.post(f'/end{asked}'))['round_version']}"
    assert outdated(club.leader.post(f"/start{asked}"))
    ok(club.leader.post(f"/start{between}", {"real_cards": True}))
    assert outdated(club.leader.post(f"/end{asked}"))
    assert not ok(club.leader.get())["round"]["over"]

    ok(club.leader.post("/end"))
    assert outdated(club.leader.post(f"/events{between}", {}))
    assert outdated(club.leader.request("PATCH", f"/events/1{between}", {"over": True}))
    assert outdated(club.leader.request("PUT", f"/season{between}", {"number": 2}))


def test_turning_someone_down_does_not_remove_them_once_they_are_let_in(site):
    club = Club(site, "A", by_approval=True)
    ann = club["A"].id
    (version,) = (each["version"] for each in ok(club.leader.get())["members"] if each["id"] == ann)
    ok(club.leader.request("PATCH", f"/members/{ann}", {"status": "playing"}))
    assert outdated(club.leader.request("DELETE", f"/pupils/{ann}?version={version}"))
    merge = f"/members/{ann}/merge?version={version}"
    assert outdated(club.leader.post(merge, {"into": club.leader.id}))
    assert ok(club["A"].get())["joined"]
