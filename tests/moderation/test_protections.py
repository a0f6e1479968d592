"""The database remembers `--school` and `--invite-only`."""

import os
from pathlib import Path

import pytest
from sqlalchemy import text

from tercet.db.database import for_writing, is_postgresql, migrate_to, opened, transaction
from tercet.moderation.protections import Protections, in_force, settle
from tercet.people import players
from tercet.people.players import Player
from tests.support.server import Server, free_port, ok, refused

PUBLIC = "--public-url=https://cards.example"


def start(db, school=None, invite_only=None, public=False):
    with opened(db) as engine, transaction(for_writing(engine)) as connection:
        return settle(connection, school=school, invite_only=invite_only, public=public)


def test_each_protection_lasts_until_it_is_turned_off(db):
    assert start(db) == Protections()
    assert start(db, school=True) == start(db) == Protections(school=True)
    assert start(db, invite_only=True) == start(db) == Protections(school=True, invite_only=True)
    assert start(db, school=False) == start(db) == Protections(invite_only=True)
    assert start(db, invite_only=False) == start(db, public=True) == Protections()


def test_a_public_address_shuts_out_nobody_from_a_server_that_has_players(db):
    with opened(db) as engine, transaction(for_writing(engine)) as connection:
        players.add(connection, Player("a", "Ann"))
    assert start(db, public=True) == Protections()


@pytest.mark.both_databases
@pytest.mark.parametrize("was_a_school", [False, True])
def test_an_earlier_release_that_set_names_aside_stays_a_school(unmigrated_db, was_a_school):
    if not is_postgresql(unmigrated_db):
        Path(unmigrated_db).touch()
    with opened(unmigrated_db, migrate=False) as engine:
        migrate_to("0021", engine)
        with engine.begin() as connection:
            assert in_force(connection) == Protections()
            if was_a_school:
                connection.execute(text("INSERT INTO set_aside VALUES ('name', 'a', 0, 'Ann')"))
    assert start(unmigrated_db) == Protections(school=was_a_school)


def test_a_new_public_server_is_invite_only_and_says_so_at_every_start(tmp_path, tercet):
    db = tmp_path / "db"
    with Server(db, PUBLIC, env=os.environ | {"TERCET_SCHOOL": "1"}) as server:
        refused(server.http.post("/api/players", json={"name": "Stranger"}), 401)
    with Server(db) as server:
        refused(server.http.post("/api/session"), 401)
        first_link, school, invite_only = (server.process.stdout.readline() for _ in range(3))
        assert ("--no-school" in school, "--no-invite-only" in invite_only) == (True, True)
        key = first_link.strip().partition("#invite=")[2]
        ann = ok(server.http.post("/api/players", json={"name": "Ann", "invitation": key}))
        assert ann["name"] != "Ann"
    _, findings, _ = tercet(f"doctor --db {db} --port {free_port()}")
    assert f"Protection: {school.strip()} {invite_only}" in findings
    with Server(db, "--no-invite-only", env=os.environ | {"TERCET_SCHOOL": "0"}) as server:
        assert server.player("Ben").name == "Ben"


def test_a_process_stops_when_another_changes_what_is_in_force(postgres):
    db = postgres.new_database()
    with Server(db) as earlier, Server(db, "--school"):
        assert earlier.process.wait(timeout=60) == 2
        earlier.crash_and_restart()
        assert earlier.player("Ann").name != "Ann"
