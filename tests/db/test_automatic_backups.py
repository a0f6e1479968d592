import os
import resource
import shlex
import shutil
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from sqlalchemy import text
from typer.testing import CliRunner

from tercet.cli import app
from tercet.db.backup import back_up, restore
from tercet.db.backups import Backups, check, require_unharmed
from tercet.db.database import migrate_to, opened, outdated_revision
from tercet.db.errors import Damaged, StoreError
from tercet.hosts.server.daily_backups import DailyBackups
from tests.support.forked import refusal_to_serve
from tests.support.server import UNLIMITED, Server, ok
from tests.support.sets import play_out

EVENING = datetime(2020, 3, 14, 19)
FIRST_RELEASE = Path(__file__).parent / "releases/0.1.0/stored.sql"


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return sorted(connection.iterdump())


def add_ballast(file, megabytes):
    run_sql(file, f"CREATE TABLE ballast AS SELECT randomblob({megabytes} << 20)")


def cut_short(file):
    os.truncate(file, file.stat().st_size - 1500)


def overwrite_a_page(file):
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'sqlite_autoindex_tokens_1'"
        (page,) = connection.execute(query).fetchone()
    with file.open("rb+") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(b"\xff" * 4096)


HARMS = {
    "cut short": cut_short,
    "whole pages lost": lambda file: os.truncate(file, file.stat().st_size - 8192),
    "a page overwritten": overwrite_a_page,
    "no database": lambda file: file.write_text("a letter " * 1000),
    "no bytes": lambda file: file.write_bytes(b""),
    "no rows": lambda file: run_sql(file, "DELETE FROM players"),
    "missing": Path.unlink,
}


@pytest.fixture
def used(migrated_sqlite, tmp_path):
    """A database that knows one player."""
    file = Path(shutil.copy(migrated_sqlite, tmp_path))
    run_sql(file, "INSERT INTO players (id, name) VALUES ('a', 'Ann')")
    return file


@pytest.fixture
def old(tmp_path):
    run_sql(file := tmp_path / "old.db", FIRST_RELEASE.read_text("utf-8"))
    return file


def daily(file, days_kept=7):
    return DailyBackups(Backups(str(file)), days_kept)


def backups_of(file):
    return [each.file for each in Backups(str(file)).newest_first()]


def days_held(file):
    return [each.made.day for each in Backups(str(file)).newest_first() if each.kind == "daily"]


@pytest.mark.long
def test_the_command_in_the_refusal_gives_back_every_game_up_to_the_automatic_backup(tmp_path):
    db = tmp_path / "my games" / "tercet.db"
    with Server(db, *UNLIMITED) as server:
        (done,), (unfinished, _) = server.table(people=1), server.table(game="quiddler")
        final, hand = play_out(done), unfinished.view()["hand"]
        profile = ok(done.player.get("/api/me/profile"))
        server.kill()
        shutil.rmtree(db.parent / "backups", ignore_errors=True)  # On a slow machine, an early one.
        server.start()
        deadline = time.monotonic() + 60
        while not backups_of(db):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        (later,) = server.table(people=1)
    log = Path(f"{db}-wal").read_bytes()
    db.write_bytes(b"")

    line = refusal_to_serve("--port", "0", "--db", db)
    command = shlex.split(line.partition("run: ")[2])
    answer = CliRunner().invoke(app, command[command.index("restore") :])
    assert answer.exit_code == 0, answer.output
    (kept,) = db.parent.glob("tercet.db-replaced-*")
    assert str(kept) in answer.output
    assert (kept / "tercet.db-wal").read_bytes() == log != b""

    with Server(db) as server:
        done.server = unfinished.server = later.server = server
        assert done.view()["scores"] == final["view"]["scores"]
        assert ok(done.player.get("/api/me/profile")) == profile
        assert unfinished.view()["hand"] == hand
        assert later.get().status_code == 401


@pytest.mark.parametrize("harm", HARMS)
def test_a_harmed_database_is_refused_pushes_out_no_backup_and_is_restored(used, harm, caplog):
    backups, stored = Backups(str(used)), dump(used)
    good = backups.make_daily(EVENING, 7)
    cut_short(backups.make_daily(EVENING + timedelta(days=1), 7))
    before = backups_of(used)
    HARMS[harm](used)
    remains = used.read_bytes() if used.exists() else None

    with pytest.raises(Damaged) as refusal:
        require_unharmed(backups)
    assert str(refusal.value).endswith(f"restore {good} --db {used}")
    assert not daily(used, days_kept=1).back_up_if_due(EVENING + timedelta(days=2))
    assert f"restore {good}" in caplog.text
    assert sorted(backups.folder.iterdir(), reverse=True) == before

    kept = restore(backups.newest_good(), str(used))
    assert (kept and (kept / used.name).read_bytes()) == remains
    assert dump(used) == stored


def test_a_copy_of_a_damaged_database_is_not_called_good(used, tmp_path):
    cut_short(used)
    answer = CliRunner().invoke(app, ["backup", str(tmp_path / "copy.db"), "--db", str(used)])
    assert (answer.exit_code, "it is damaged" in answer.stderr) == (2, True)
    assert not (tmp_path / "copy.db").exists()


def test_damage_deep_in_a_large_file_is_left_to_the_backup_to_find(used, tmp_path):
    add_ballast(used, 9)
    overwrite_a_page(used)
    require_unharmed(Backups(str(used)))
    for attempt in (lambda: back_up(str(used), tmp_path / "copy.db"), lambda: check(str(used))):
        with pytest.raises(StoreError, match="damaged"):
            attempt()


def test_a_blanked_part_of_a_value_is_damage(used):
    run_sql(used, f"INSERT INTO tallies VALUES ('a', 'set', '\"{'x' * 50}\"')")
    used.write_bytes(used.read_bytes().replace(b"x" * 50, bytes(50)))
    with pytest.raises(StoreError, match="tallies is blank"):
        check(str(used))


def test_a_sound_database_is_set_aside_only_on_request(used):
    backup = Backups(str(used)).make_daily(EVENING, 7)
    with pytest.raises(StoreError, match="--replace"):
        restore(backup, str(used))
    assert (restore(backup, str(used), replace=True) / used.name).exists()


def test_a_new_database_needs_no_backup(migrated_sqlite, tmp_path):
    file = shutil.copy(migrated_sqlite, tmp_path)
    assert daily(file).back_up_if_due(EVENING)
    assert not (tmp_path / "backups").exists()


def test_each_evening_gets_one_backup_however_far_apart_and_only_the_last_are_kept(used):
    upgrade = Backups(str(used)).make_before_upgrade(EVENING, "0005")
    (notes := upgrade.with_name("notes.db")).touch()
    (upgrade.with_name(".tercet.db-unfinished-1")).mkdir()
    for hours in (0, 22, 22.5, 24 * 7, 24 * 7 + 1, 24 * 7 + 2, 24 * 14):
        assert daily(used, days_kept=3).back_up_if_due(EVENING + timedelta(hours=hours))
    assert days_held(used) == [28, 21, 15]
    files = backups_of(used)
    assert [file.name[-15:-9] for file in files[:3]] == ["190000", "210000", "170000"]
    assert set(upgrade.parent.iterdir()) == {*files[:3], upgrade, notes}
    assert {file.stat().st_mode & 0o777 for file in files} == {0o600}


def test_a_clock_that_was_wrong_stops_no_backup(used):
    for moment in (EVENING.replace(year=2090, day=1), EVENING):
        daily(used, days_kept=1).back_up_if_due(moment)
    assert days_held(used) == [14]


def test_a_database_that_has_lost_most_of_itself_leaves_the_largest_backup(used):
    add_ballast(used, 1)
    for day in range(4):
        daily(used, days_kept=1).back_up_if_due(EVENING + timedelta(days=day))
        run_sql(used, "DROP TABLE IF EXISTS ballast")
    assert days_held(used) == [17, 14]


@pytest.mark.long
def test_a_disk_that_fills_during_a_backup_harms_neither_play_nor_older_backups(used):
    older = Backups(str(used)).make_daily(EVENING, 1)
    content = older.read_bytes()
    add_ballast(used, 4)

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (3 << 20, 3 << 20))

    options = {"preexec_fn": limit_files, "stderr": subprocess.PIPE}
    with Server(used, "--backups=1", *UNLIMITED, **options) as server:
        (place,) = server.table(people=1)
        warning = next(line for line in server.process.stderr if "back" in line.lower())
        assert "Cannot back up" in warning
        assert "--backup-folder" in warning
        assert play_out(place)["status"] == "finished"
    assert list(older.parent.iterdir()) == [older]
    assert older.read_bytes() == content
    check(str(used))


def test_the_first_releases_database_is_backed_up_before_it_is_migrated(old, tmp_path):
    stored, folder = dump(old), tmp_path / "other disk"
    with Server(old, "--backup-folder", folder):
        (backup,) = folder.glob("*-schema-0005.db")
    assert dump(backup) == stored != dump(old)


def test_without_its_backup_a_migration_does_not_run(old, tmp_path):
    stored = dump(old)
    (tmp_path / "backups").write_text("not a folder")
    assert "--backup-folder" in refusal_to_serve("--port", "0", "--db", old)
    assert dump(old) == stored
    with Server(old, "--backups=0"):
        assert dump(old) != stored


@pytest.fixture
def old_postgresql(postgres):
    """With the last release's schema, and one player."""
    with opened(url := postgres.new_database(), migrate=False) as engine:
        migrate_to("0021", engine)
        with engine.begin() as connection:
            connection.execute(text("INSERT INTO players (id, name) VALUES ('a', 'Ann')"))
    return url


def test_postgresql_is_backed_up_in_its_old_schema_or_else_not_migrated(old_postgresql, tmp_path):
    (tmp_path / "a file").touch()
    options = ("--port=0", "--db", old_postgresql, "--backup-folder", tmp_path / "a file")
    assert "left as it is" in refusal_to_serve(*options)
    assert outdated_revision(old_postgresql) == "0021"
    with Server(old_postgresql):
        (backup,) = (each for each in backups_of(old_postgresql) if "schema-0021" in each.name)
    assert (outdated_revision(str(backup)), outdated_revision(old_postgresql)) == ("0021", None)
    assert any("'Ann'" in line for line in dump(backup))


def test_processes_that_share_postgresql_make_one_backup_a_day_between_them(old_postgresql, caplog):
    caplog.set_level("INFO", "tercet")
    with ThreadPoolExecutor(2) as both:
        for day in (EVENING, EVENING + timedelta(days=1)):
            assert all(both.map(daily(old_postgresql).back_up_if_due, [day, day]))
    assert (days_held(old_postgresql), caplog.text.count("Backed up")) == ([15, 14], 2)


def test_a_folder_on_a_disk_that_is_not_mounted_is_not_made(used, tmp_path):
    (mount_point := tmp_path / "usb").mkdir()
    for folder in (mount_point / "tercet", tmp_path / "media/usb/tercet"):
        assert "Mount" in refusal_to_serve("--port=0", "--db", used, "--backup-folder", folder)
        assert not DailyBackups(Backups(str(used), folder), 7).back_up_if_due(EVENING)
        assert not folder.exists()


def test_no_backup_goes_in_the_place_of_a_disk_that_was_taken_out(used, tmp_path, monkeypatch):
    (disk := tmp_path / "usb").mkdir()
    backups = Backups(str(used), disk)
    with monkeypatch.context() as mounted:
        mounted.setattr(os.path, "ismount", lambda path: path in (disk, Path("/")))
        backups.make_daily(EVENING, 7).unlink()
    with pytest.raises(StoreError, match="no disk is mounted"):
        backups.make_daily(EVENING, 7)
    assert list(disk.iterdir()) == []


def test_an_upgrade_that_keeps_failing_pushes_out_no_earlier_upgrades_backup(used):
    backups = Backups(str(used))
    for minute, revision in enumerate("1234444"):
        backups.make_before_upgrade(EVENING + timedelta(minutes=minute), revision)
    assert [each.kind[-1] for each in backups.newest_first()] == ["4", "3", "2"]
