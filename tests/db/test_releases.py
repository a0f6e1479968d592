"""What any release stored opens whole, and its unfinished games can be played on."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from tercet.db.database import opened, transaction
from tercet.people.keys import digest_of
from tercet.people.players import deleted
from tercet.records.schema import footholds, ratings, results
from tercet.tables import saved
from tests.support.in_process import InProcess
from tests.support.releases import copy_unmigrated
from tests.support.server import Player, Server, ok
from tests.support.sets import play_out

pytestmark = pytest.mark.both_databases

RELEASES = sorted(each.parent for each in Path(__file__).parent.glob("releases/*/stored.sql"))

# These tell of the moment of looking, and a restart is a pause.
PASSING = {"now", "seq", "chat_seq", "at", "present", "board_since", "clock"}
# And these tell how long ago the release was.
PASSING |= {"abandoned", "acting_host", "last_seen"}


def differences(now, then, where):
    """Later releases may add fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name in then.keys() - PASSING:
            yield from differences(now[name], then[name], f"{where}.{name}")
    elif isinstance(then, list) and len(now) == len(then):
        for index, pair in enumerate(zip(now, then, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif now != then:
        yield where, now, then


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_stored_database_opens_as_its_players_last_saw_it(release, unmigrated_db, tmp_path):
    old = tmp_path / "old.db"
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript((release / "stored.sql").read_text("utf-8"))
    copy_unmigrated(old, unmigrated_db)
    # However long ago it was stored, the unstarted table must not expire.
    with Server(unmigrated_db, "--limit=unstarted_hours=9999999") as server:
        players = {}
        for line in (release / "shown.jsonl").read_text("utf-8").splitlines():
            renamed = line.replace('"classes"', '"clubs"').replace('"teaching"', '"leading"')
            token, path, then = json.loads(renamed)
            player = Player(server, None, None, token)
            assert list(differences(ok(player.get(path)), then, path)) == []
            (device,) = (each for each in ok(player.get("/api/me/devices")) if each["current"])
            assert device["label"] == "A program"
            assert (device["first_seen"] is None) == (release == RELEASES[0])
            if "status" in then:
                players[then["code"]] = player, then
        assert {(t["game"], t["status"]) for _, t in players.values()} >= {
            (game, status) for game in ("set", "quiddler") for status in ("playing", "finished")
        }

        for code, (player, then) in players.items():
            place = player.at(code)
            if then["classroom"]:
                play_out(place)
                standings = ok(player.get(f"/api/classes/{then['classroom']}/standings"))
                assert standings["standings"][0]["played"] == 1
            elif then["status"] != "finished":
                if then["status"] == "waiting":
                    ok(place.post("/start"))
                ok(place.post("/end"))
            if (then["game"], then["status"]) == ("quiddler", "finished"):
                graded = ok(player.post("/api/me/grades/quiddler"))
                assert any(game["grade"] for game in graded)
            assert ok(place.get("/review"))


def test_a_stored_player_with_no_device_is_told_from_one_who_was_deleted(tmp_path):
    old = tmp_path / "old.db"
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript((RELEASES[0] / "stored.sql").read_text("utf-8"))
        connection.executescript("INSERT INTO players VALUES ('a', 'Ann'), ('b', 'Former player')")
    with opened(str(old)) as engine, transaction(engine) as connection:
        assert deleted(connection, ["a", "b"]) == {"b"}


def test_a_stored_rating_is_dated_by_its_last_game(unmigrated_db, tmp_path):
    old = tmp_path / "old.db"
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript((RELEASES[0] / "stored.sql").read_text("utf-8"))
    copy_unmigrated(old, unmigrated_db)
    with opened(unmigrated_db) as engine, transaction(engine) as connection:
        dates = connection.execute(select(*ratings.c["player_id", "game", "rated_at"])).all()
        between_two = select(*results.c["player_id", "game", "finished_at"]).where(
            results.c.counts, results.c.category.contains("2-seats")
        )
        assert len(dates) == 4
        assert set(dates) <= set(connection.execute(between_two))


def test_every_kind_of_stored_key_still_works(unmigrated_db, tmp_path):
    old, ann, soon = tmp_path / "old.db", "ae65271523dd5e68", 1_800_000_500
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript((RELEASES[1] / "stored.sql").read_text("utf-8"))
        for secret, statement in {
            "personal": "UPDATE personal_links SET digest = ?",
            "card": "UPDATE club_members SET card = ? WHERE name = 'Hal'",
            "transfer": f"INSERT INTO transfers VALUES (?, '{ann}', {soon}, 'transfer')",
            "mailed": f"INSERT INTO transfers VALUES (?, '{ann}', {soon}, 'mailed')",
            "install": f"INSERT INTO transfers VALUES (?, '{ann}', {soon}, 'install')",
            "single": f"INSERT INTO invitations VALUES ('a', ?, NULL, 'single', 0, {soon}, 0)",
            "used": f"INSERT INTO invitations VALUES ('b', ?, NULL, 'single', 0, {soon}, 1)",
            "shared": f"INSERT INTO invitations VALUES ('c', ?, '{ann}', 'shared', 0, {soon}, 3)",
            "operator": f"INSERT INTO operator_keys VALUES (?, 'link', {soon})",
        }.items():
            connection.execute(statement, [digest_of(secret)])
        connection.execute(f"UPDATE mailboxes SET confirm_key = 'confirm', asked_at = {soon}")
        connection.commit()
    copy_unmigrated(old, unmigrated_db)

    with InProcess(unmigrated_db, invite_only=True) as site:
        assert {site.sign_in(key).id for key in ("personal", "transfer", "mailed", "install")} == {
            ann
        }
        hal = site.sign_in("card")
        roster = ok(hal.get("/api/classes/ZM3FS4"))["members"]
        assert [each["name"] for each in roster if each["id"] == hal.id] == ["Hal"]
        assert site.sign_in("transfer") is site.sign_in("shared") is None
        newcomers = [{"name": "Zoe", "invitation": key} for key in ("single", "shared", "used")]
        answers = [site.http.post("/api/players", json=each).status_code for each in newcomers]
        assert answers == [200, 200, 401]
        ok(site.http.post("/api/email/confirm", json={"key": "confirm"}))
        assert site.http.post("/api/operator/session", json={"key": "operator"}).is_success


def test_a_stored_game_is_rated_for_those_who_were_dealt_in_unless_a_bot_has_played(
    unmigrated_db, tmp_path
):
    old, stood_in = (
        tmp_path / "old.db",
        [{"at": 0, "type": "bot_seated", "seat": 1, "seated": True}],
    )
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript((RELEASES[0] / "stored.sql").read_text("utf-8"))
        connection.executescript(f"""
            INSERT INTO players VALUES ('cat', 'Cat');
            INSERT INTO seats (code, position, name, player_id, "left")
                VALUES ('HL9QTR', 2, 'Cat', 'cat', false);
            INSERT INTO changes (code, seq, at, events)
                VALUES ('4STLSL', 99, 0, '{json.dumps(stood_in)}');
        """)
    copy_unmigrated(old, unmigrated_db)
    with opened(unmigrated_db) as engine, transaction(engine) as connection:
        joined_late, with_a_bot = saved.find_all(connection, ["HL9QTR", "4STLSL"])
    assert joined_late.stakes.rated == dict(enumerate(joined_late.people[:2]))
    assert (with_a_bot.stakes.why_not_rated, with_a_bot.stakes.rated) == ("bot", {})


def test_a_stored_player_starts_the_ladder_at_the_best_bot_they_beat_unaided(
    unmigrated_db, tmp_path
):
    old = tmp_path / "old.db"
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript((RELEASES[1] / "stored.sql").read_text("utf-8"))
        # The losers of three games become bots. The last game's deal was chosen.
        for code, level in {"6RWKFL": 3, "CYJQ3L": 2, "RLWTTF": 5}.items():
            connection.execute(
                "UPDATE seats SET player_id = NULL, bot = :level WHERE code = :code AND player_id"
                " IN (SELECT player_id FROM results WHERE code = :code AND NOT won)",
                {"code": code, "level": level},
            )
        connection.commit()
    copy_unmigrated(old, unmigrated_db)
    with opened(unmigrated_db) as engine, transaction(engine) as connection:
        placed = connection.execute(select(*footholds.c["game", "level"])).all()
    assert sorted(placed) == [("quiddler", 2), ("set", 3)]
