"""What reaches the lists, and what a row leads to."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest
from sqlalchemy import select

from tercet.db.database import opened, transaction
from tercet.moderation import erasing, operator
from tercet.records import judging, leaderboards
from tercet.records.schema import bests, rated_rivals, results
from tests.db.test_releases import RELEASES
from tests.support.finished import timed_game
from tests.support.in_process import InProcess
from tests.support.releases import copy_unmigrated
from tests.support.server import ok
from tests.support.sets import a_set, is_set, play_out, triples

DAY_SECONDS = 24 * 3600


@pytest.fixture
def site(db):
    with InProcess(db) as running:
        yield running


def today(site):
    return datetime.fromtimestamp(site.clock(), UTC).date().isoformat()


def alone(site, seconds_a_set, player=None, *, first=None):
    place = timed_game(player or site.player())
    while (view := place.view())["phase"] == "play":
        site.wait(first if first and not view["log"] else seconds_a_set)
        ok(place.move("claim", cards=a_set(view["board"])))
    return place


def daily(site, seconds_a_set):
    player = site.player()
    place = player.at(ok(player.post(f"/api/daily/set/{today(site)}/attempt"))["code"])
    for cards in filter(is_set, triples(place.view()["board"])):
        site.wait(seconds_a_set)
        ok(place.move("claim", cards=cards))
    return place


def solo_rows(site, since=""):
    return ok(site.http.get(f"/api/leaderboards/set?mode=easy{since}"))["solo"]


def judged(site, verdict, place):
    return site.run(site.services.store.write, verdict, place.id, place.code)


@pytest.mark.both_databases
def test_a_time_that_no_person_could_make_is_in_its_profile_and_on_no_list(site):
    person, script, patient = alone(site, 1), alone(site, 0.49), alone(site, 0.1, first=20)
    for since in ("", f"&since={site.clock() - 3600}"):
        assert [row["player"] for row in solo_rows(site, since)] == [person.id]
    profile = ok(script.player.get("/api/me/profile"))
    assert (profile["bests"][0]["code"], profile["games"][0]["held_back"]) == (script.code, True)
    assert ok(script.get("/counts"))["record"] == {"why_not": None, "held_back": True}
    assert ok(script.player.get("/api/leaderboards/set?mode=easy"))["why_no_solo"] == "held_back"
    held = site.run(site.services.store.read, judging.held_back)
    assert [each.code for each in held] == [patient.code, script.code]

    assert judged(site, judging.pass_time, script)
    assert judged(site, judging.take_off, patient)
    assert not judged(site, judging.pass_time, patient)
    assert [row["player"] for row in solo_rows(site)] == [script.id, person.id]
    assert site.run(site.services.store.read, judging.held_back) == []


def test_a_held_time_does_not_hide_its_owners_honest_one(site):
    honest = alone(site, 2)
    alone(site, 0.1, honest.player)
    assert [row["figure"] for row in solo_rows(site)] == [honest.view()["clock"]["elapsed"]]


def test_a_daily_under_four_seconds_is_held_back(site):
    quick, person = daily(site, 0.66), daily(site, 1)
    standing = ok(quick.player.get(f"/api/daily/set/{today(site)}/standing"))
    assert [row["player"] for row in standing["leaders"]] == [person.id]
    assert (standing["why_no_rank"], standing["streak"]) == ("held_back", 1)


def test_a_dailys_cards_and_replays_wait_until_its_day_has_ended_everywhere(site):
    day, place, stranger = today(site), daily(site, 1), site.player()
    standing = stranger.get(f"/api/daily/set/{day}/standing")
    assert place.code not in standing.text
    (row,) = ok(standing)["leaders"]
    paths = [f"/api/daily/{game}/{day}" for game in ("set", "quiddler")]
    paths.append(f"/api/players/{place.id}/replays/{row['finished_at']}")
    last_midnight = datetime.fromisoformat(f"{day}T00:00-12:00").timestamp() + DAY_SECONDS
    site.wait(last_midnight - 1 - site.clock())
    assert {stranger.get(path).json()["code"] for path in paths} == {"day_not_over"}
    site.wait(1)
    assert all(stranger.get(path).is_success for path in paths)


def test_a_row_opens_its_replay_with_no_way_to_its_table_and_can_be_reported(site):
    place, stranger = alone(site, 1), site.player()
    ok(place.post("/chat", {"text": "Only for me"}))
    next_code = ok(place.post("/rematch"))["rematch"]
    (row,) = solo_rows(site)
    path = f"/api/players/{place.id}/replays/{row['finished_at']}"
    replay = ok(stranger.get(path))
    assert replay["review"] == ok(place.get("/review"))
    assert not any(text in json.dumps(replay) for text in (place.code, next_code, "Only for me"))

    which = {"player": place.id, "finished_at": row["finished_at"]}
    assert stranger.post("/api/reports/result", which).is_success
    (report,) = site.run(site.services.store.read, operator.all_reports).reports
    assert (report.kind, report.author_id) == ("result", place.id)
    outcomes = [site.run(erasing.erase, site.services.hall, report.id).outcome for _ in range(2)]
    assert outcomes == ["taken_off", "off_already"]
    assert (solo_rows(site), stranger.get(path).status_code) == ([], 404)


@pytest.mark.both_databases
def test_wins_over_one_idle_profile_are_listed_below_a_rating_against_three(site):
    def beat(winner, loser):
        body = {"game": "set", "options": {"mode": "easy"}}
        code = ok(winner.post("/api/tables", body))["code"]
        ok(loser.at(code).post("/seats", {}))
        ok(winner.at(code).post("/start"))
        play_out(winner.at(code))

    farmer, idle, regular = (site.player(name) for name in ("Farmer", "Idle", "Regular"))
    for _ in range(5):
        beat(farmer, idle)
    for name in "ABC":
        beat(site.player(name), regular)
    first, second, *_ = ok(site.http.get("/api/leaderboards/set?mode=easy"))["ratings"]
    assert [(each["name"], each["provisional"]) for each in (first, second)] == [
        ("Regular", False),
        ("Farmer", True),
    ]
    assert first["rating"] < second["rating"]


@pytest.mark.both_databases
def test_stored_times_and_ratings_are_judged_too(unmigrated_db, tmp_path):
    """Two games that a script won stand for times, and one is slowed to a second a set."""
    with closing(sqlite3.connect(old := tmp_path / "old.db")) as stored:
        stored.executescript((RELEASES[1] / "stored.sql").read_text("utf-8"))
        as_times = "UPDATE results SET measure = 'seconds' WHERE game = 'set' AND counts AND won"
        (slowed,), (scripted,) = stored.execute(f"{as_times} RETURNING code").fetchall()
        log = stored.execute("SELECT seq, events FROM changes WHERE code = ?", [slowed]).fetchall()
        for seq, events in log:
            later = json.dumps([event | {"at": seq} for event in json.loads(events)])
            slowing = "UPDATE changes SET events = ? WHERE code = ? AND seq = ?"
            stored.execute(slowing, [later, slowed, seq])
        stored.commit()
    copy_unmigrated(old, unmigrated_db)
    with opened(unmigrated_db) as engine, transaction(engine) as connection:
        assert list(connection.scalars(select(results.c.code).where(results.c.held_back))) == [
            scripted
        ]
        listed_times = select(bests.c.code).filter_by(kind="listed").where(bests.c.merit < 0)
        assert list(connection.scalars(listed_times)) == [slowed]
        top, _ = leaderboards.highest_rated(connection, "set", "easy", None, None)
        assert [each.provisional for each in top] == [True] * 4
        assert top[0].rating == max(each.rating for each in top)
        assert len(connection.execute(select(rated_rivals).filter_by(mode="easy")).all()) == 4
