"""A restore undoes no ban, and brings back no way in that had been ended."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tercet.db.backup import back_up
from tercet.db.database import for_writing, opened, transaction
from tercet.moderation import protections
from tercet.people import addresses, belongings, devices, keys, players, ways_in
from tercet.people.devices import Sighting, SignedIn
from tercet.people.players import Player
from tercet.services import BELONGINGS
from tests.support.server import Server, ok, refused

pytestmark = pytest.mark.both_databases

ANN, BEN, CAT = (SignedIn(Player(name.lower(), name), name) for name in ("Ann", "Ben", "Cat"))
BEFORE, AFTER = 1000, 2000
on_sqlite = pytest.mark.parametrize("db", ["sqlite"], indirect=True)


@contextmanager
def writing(db):
    with opened(db) as engine, transaction(for_writing(engine)) as connection:
        yield connection


def unsent(*_):
    pass


@pytest.fixture
def backup(db, tmp_path):
    """After it, Ann takes her profile back from a thief, Ben is banned and Cat deletes hers."""
    with writing(db) as connection:
        for each in (ANN, BEN, CAT):
            players.add(connection, each.player)
            devices.add(connection, each.player.id, Sighting(each.token, "", BEFORE))
        devices.add(connection, "ann", Sighting("thief", "", BEFORE))
        addresses.give(connection, ANN, "thief@example.org", unsent, BEFORE)
        keys.add(connection, "leaked", "personal", "ann", BEFORE)
        keys.add(connection, "invitation", "invitation", None, BEFORE)
    back_up(db, file := tmp_path / "backup.db")
    with writing(db) as connection:
        ways_in.take_back(connection, ANN, "new link", None, unsent, AFTER)
        devices.add(connection, "ann", Sighting("new phone", "", AFTER))
        keys.use(connection, "invitation", ["invitation"], AFTER)
        players.set_banned(connection, "ben", True)
        belongings.forget(connection, CAT, BELONGINGS)
        protections.settle(connection, school=True, invite_only=None, public=False)
    return file


def what_works(db):
    with writing(db) as connection:
        secrets = ("leaked", "new link", "invitation")
        tokens = ("Ann", "thief", "new phone", "Cat")
        address = addresses.address_of(connection, "ann")
        return {
            *(each for each in secrets if keys.find(connection, each, keys.TERMS, AFTER)),
            *(t for t in tokens if not devices.signed_out(connection, [keys.digest_of(t)])),
            *(f"ban on {id}" for id in players.banned(connection)),
            *([address.address] if address else []),
            *(["school"] if protections.in_force(connection).school else []),
        }


AS_BEFORE_THE_RESTORE = {"Ann", "new link", "new phone", "ban on ben", "school"}
AS_IN_THE_BACKUP = {"Ann", "Cat", "thief", "leaked", "invitation", "thief@example.org"}


def spoil(file, table):
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = connection.execute(query, [table]).fetchone()
    with Path(file).open("rb+") as damaged:
        damaged.seek((page - 1) * 4096)
        damaged.write(b"\xff" * 4096)


def test_what_was_ended_stays_ended_and_a_deleted_profile_is_listed(db, backup, tercet):
    status, output, _ = tercet(f"restore {backup} --db {db} --replace")
    assert (status, what_works(db)) == (0, AS_BEFORE_THE_RESTORE)
    assert [line for line in output.splitlines() if line.startswith(" ")] == ["  cat  Cat"]
    assert "--no-school" in output
    assert Path(output.rpartition("kept in ")[2].strip()).exists()


@on_sqlite
def test_a_database_that_is_damaged_elsewhere_is_still_read(db, backup, tercet):
    spoil(db, "changes")
    assert tercet(f"restore {backup} --db {db}")[0] == 0
    assert what_works(db) == AS_BEFORE_THE_RESTORE


@on_sqlite
@pytest.mark.parametrize("harm", [os.remove, lambda file: spoil(file, "bans")])
def test_where_it_cannot_be_read_the_operator_is_told_what_came_back(db, backup, tercet, harm):
    harm(db)
    _, output, _ = tercet(f"restore {backup} --db {db}")
    assert what_works(db) == AS_IN_THE_BACKUP
    assert "banned players, replaced links" in output
    assert "Neither --invite-only nor --school" in output


@on_sqlite
def test_a_database_that_is_older_than_the_backup_ends_nothing(db, backup, tercet, tmp_path):
    stale = shutil.copy(backup, tmp_path / "stale.db")
    os.utime(stale, (BEFORE, BEFORE))
    assert tercet(f"restore {db} --db {stale} --replace")[0] == 0
    assert what_works(str(stale)) == AS_BEFORE_THE_RESTORE


@pytest.mark.long
def test_a_deleted_club_is_listed_and_a_served_database_is_left_alone(db, tercet, tmp_path):
    restore = f"restore {tmp_path / 'backup.db'} --db {db} --replace"
    with Server(db) as server:
        ann, ben = server.player("Ann"), server.player("Ben")
        code = ok(ann.post("/api/classes", {"game": "set", "name": "Year 5"}))["code"]
        back_up(db, tmp_path / "backup.db")
        ann.request("DELETE", f"/api/classes/{code}")
        tercet(f"ban Ben --db {db}")
        assert "another Tercet" in tercet(restore)[2]
    assert f"\n  {code}  Year 5\n" in tercet(restore)[1]
    with Server(db) as server:
        ann.server = ben.server = server
        assert ok(ann.get(f"/api/classes/{code}"))["name"] == "Year 5"
        refused(ben.get("/api/me/profile"), 403)
